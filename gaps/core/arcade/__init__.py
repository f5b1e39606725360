"""The arcade: a run of growing tables against one clock. See docs/guide/arcade.md."""
