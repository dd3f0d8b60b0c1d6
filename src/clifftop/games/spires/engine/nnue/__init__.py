"""Spires' side of the shared NNUE: the network's shape and features, and self-play."""
