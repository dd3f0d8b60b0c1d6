"""Bots that someone else wrote. Each runs in a process of its own, and none is imported here."""
