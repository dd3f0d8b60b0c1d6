"""Helpers for writing compiled code. Every module but `grid` and `timer` loads Numba."""
