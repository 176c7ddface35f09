"""The dialog in which phones join, and the questions that they put to the screen."""
