"""What teaches any game: its lessons and its manual."""
