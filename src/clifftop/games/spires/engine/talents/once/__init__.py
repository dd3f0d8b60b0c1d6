"""Talents that work once a game."""
