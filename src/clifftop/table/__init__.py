"""A table: the life of one game at which people sit, from taking seats to the rematch.

Nothing here does I/O, or imports more than the standard library, the core and the games' rules.
The time, the date and randomness are handed in, so it runs under a server or in a browser alike.
"""
