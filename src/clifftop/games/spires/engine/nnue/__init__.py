"""Spires' side of the shared NNUE: the network's shape, its features and its samples."""
