"""The screen of a match in play, with its menu."""
