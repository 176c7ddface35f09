"""Hints, review, lessons and statistics. Nothing here imports Qt."""
