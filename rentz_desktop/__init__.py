"""Rentz, the Romanian card game for 3 to 6 players."""

__version__ = "0.1.0"
