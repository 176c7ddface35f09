"""Learns the opponents' weights by self-play. Run it as `python -m tools.opponents`."""
