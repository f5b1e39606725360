"""Self-play and gradient descent for the solver's data files. Needs a C compiler; the game does not."""
