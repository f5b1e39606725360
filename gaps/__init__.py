"""Gaps (Montana) solitaire."""

__version__ = "1.0.0"
