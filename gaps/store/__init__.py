"""What a player keeps: games, statistics and settings."""
