"""The page on which a table of real cards is entered."""
