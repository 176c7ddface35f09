"""Matches and settings on disk. Internal."""
