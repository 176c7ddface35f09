"""Everything that the game says, in the user's language."""
