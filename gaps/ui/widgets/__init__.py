"""Parts that several scenes draw."""
