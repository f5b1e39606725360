"""Tables to win without a redeal: chapters that each teach one idea, and rated puzzles."""
