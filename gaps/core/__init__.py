"""The rules of the game. Standard library only."""
