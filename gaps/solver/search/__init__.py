"""The search itself. It needs numpy, so the window never imports it."""
