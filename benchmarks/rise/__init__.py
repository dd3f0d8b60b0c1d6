"""The benchmarks of Rise."""
