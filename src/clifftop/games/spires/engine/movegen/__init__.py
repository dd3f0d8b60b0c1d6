"""Move generation on bitboards: positions, turns, and the hooks by which talents change them."""
