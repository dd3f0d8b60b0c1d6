"""What the compiled engines share. Every module but `grid` and `timer` loads Numba."""
