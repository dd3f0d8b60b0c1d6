"""Talents whose builders are added, removed or special."""
