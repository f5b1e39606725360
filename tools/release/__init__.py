"""Building and proving the standalone app."""
