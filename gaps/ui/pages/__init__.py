"""The pages that lie off the title and the pause menu."""
