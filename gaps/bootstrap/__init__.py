"""From a double-click on `main.py` to the running game, with the standard library alone."""
