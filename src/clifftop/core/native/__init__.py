"""What the compiled engines share. `jit` and `bits` load Numba; `timer` does not."""
