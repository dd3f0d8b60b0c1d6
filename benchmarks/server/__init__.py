"""One server worker on SQLite, loaded on loopback through its public routes."""
