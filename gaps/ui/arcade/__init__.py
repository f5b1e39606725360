"""What the arcade's modes show besides the cards: the cabinet, and the scenes between and after tables."""
