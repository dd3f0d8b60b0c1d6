"""Talents that change their own move."""
