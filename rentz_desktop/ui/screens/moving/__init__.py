"""The dialogs for moving to a new computer."""
