"""The ASGI application: it turns requests into calls on a table, and answers in JSON."""
