"""A module of hooks for each talent of the rules' roster, under the same family and name."""
