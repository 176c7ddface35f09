"""The score pad, for a match with real cards."""
