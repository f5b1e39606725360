"""Going over a game: where each round was lost, and what would have been better."""
