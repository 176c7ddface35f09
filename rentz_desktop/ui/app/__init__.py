"""Starting the program, the main window, and which screen leads to which."""
