"""What the compiled engines share. Every module but `timer` loads Numba."""
