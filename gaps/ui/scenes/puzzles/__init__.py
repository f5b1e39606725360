"""The puzzles: their map, their mode, and the stars that they earn."""
