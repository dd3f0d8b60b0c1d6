"""Games while a server runs them: in memory, watched, and moved on by clocks and computers."""
