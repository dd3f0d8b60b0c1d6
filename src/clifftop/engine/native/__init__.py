"""Helpers for writing compiled code. Every module but `grid`, `target` and `timer` loads Numba."""
