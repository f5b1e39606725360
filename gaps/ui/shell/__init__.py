"""Scenes, the stack that they lie in, and the ways from one to another."""
