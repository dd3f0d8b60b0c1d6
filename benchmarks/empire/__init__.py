"""The benchmarks of Empire alone."""
