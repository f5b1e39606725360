"""Playing by ear. Scenes say what they read out; this follows them, and speaks what has changed."""
