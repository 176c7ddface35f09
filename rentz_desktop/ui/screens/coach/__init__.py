"""Lessons, review, the match report and statistics."""
