"""Clifftop for other libraries: `pettingzoo`, `openspiel`, and `batch` for learning at speed."""
