"""The machine that we run on: its files, its processes and our command’s name."""
