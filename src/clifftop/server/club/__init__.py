"""Players, ratings, the lobby, tournaments and notifications, as functions of a connection."""
