"""The cards on screen, and what is drawn over them."""
