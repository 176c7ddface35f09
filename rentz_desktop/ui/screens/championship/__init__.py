"""The championship in Statistics: the standings, their export, and the groups' dialogs."""
