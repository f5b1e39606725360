"""The middle layer: what is open, and how each kind of play starts, is saved and is left."""
