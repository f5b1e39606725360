"""The page of progress, and what lies behind it: feats and statistics."""
