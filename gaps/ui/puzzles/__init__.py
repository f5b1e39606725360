"""What a puzzle shows besides its table."""
