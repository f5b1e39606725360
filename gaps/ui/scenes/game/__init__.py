"""The scenes that a game passes through."""
