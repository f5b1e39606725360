"""Playing by ear. What is said is worked out from the scenes, which know nothing of it."""
