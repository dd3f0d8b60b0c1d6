"""Several best lines of a position, from a search that can be taken up again."""
