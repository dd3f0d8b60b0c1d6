"""The web server: routes, then tables (one game's life), then the store; and bot processes."""
