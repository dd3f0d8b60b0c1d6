"""Talents with another way to win."""
