"""The player's own teams: the list, the editor, its forms, and importing a table."""
