"""Matches, ratings and training, on one machine or many."""
