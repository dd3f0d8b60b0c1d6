"""`make site`: builds the folder that plays on any static host."""
