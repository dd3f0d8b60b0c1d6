"""What a table shows to those who are choosing or learning a game, rather than playing it."""
