"""Benchmarks. Run them on a quiet machine."""
