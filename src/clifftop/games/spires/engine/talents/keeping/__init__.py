"""Talents that keep a token or a count from turn to turn."""
