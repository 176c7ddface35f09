"""The rule book and the list of keys."""
