"""What teaches any game: lessons, hints and reviews."""
