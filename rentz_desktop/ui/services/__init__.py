"""What the screens share: stored data, settings, sound and the running match."""
