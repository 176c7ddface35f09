"""Trains the opponents' networks by self-play. Run it as `python -m tools.opponents`."""
