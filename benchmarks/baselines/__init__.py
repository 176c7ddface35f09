"""Simple opponents, against which the levels are measured."""
