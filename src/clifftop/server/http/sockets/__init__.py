"""The WebSockets: one that follows a game and takes its moves, and those that tell of the club."""
