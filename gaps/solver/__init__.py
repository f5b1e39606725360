"""The search behind the hint key."""
