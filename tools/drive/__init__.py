"""Playing the window by program."""
