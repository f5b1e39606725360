"""The arcade: its lobby, its two modes, and all that gives it a look of its own."""
