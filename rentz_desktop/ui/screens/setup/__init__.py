"""Setting up a match and its house rules."""
