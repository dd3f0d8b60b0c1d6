"""Talents that change their own build."""
