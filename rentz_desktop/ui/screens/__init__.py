"""The window's screens and dialogs."""
