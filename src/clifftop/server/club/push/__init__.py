"""Web Push: an outbox that a game's transaction writes to, and the sender that empties it."""
