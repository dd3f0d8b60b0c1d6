"""Talents that bind the rival."""
