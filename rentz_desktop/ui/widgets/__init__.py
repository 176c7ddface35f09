"""Small widgets in the game's own look."""
