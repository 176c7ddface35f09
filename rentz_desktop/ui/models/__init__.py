"""Qt item models of a match's scores."""
