"""How the game puts things to a player: whole sentences, which are also what is spoken and translated."""
