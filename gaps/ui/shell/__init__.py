"""The loop, and the stack of scenes that it runs."""
