"""Colours, durations and places."""
