"""Gaps (Montana) solitaire."""

__version__ = "2.0.0"
