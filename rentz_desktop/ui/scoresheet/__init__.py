"""The item models of a score sheet, with their views."""
