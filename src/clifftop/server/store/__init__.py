"""Games on disk, in SQLite or PostgreSQL, and the feed of their changes."""
