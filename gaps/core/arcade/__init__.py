"""The arcade: a run of growing tables against one clock. See docs/arcade.md."""
