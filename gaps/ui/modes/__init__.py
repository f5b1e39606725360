"""The ways of playing, each a value that the play scene takes."""
