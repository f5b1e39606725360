"""What the window may import of the solver."""
