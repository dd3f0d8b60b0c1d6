"""Round robins and Swiss tournaments, for any game at two seats."""
