"""Entering a table of real cards, without the window."""
