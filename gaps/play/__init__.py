"""Playing, with no window: the playthrough, and what listens to it or proposes its steps."""
