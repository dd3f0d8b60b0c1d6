"""The server. Imports point one way: hosting → http → live → bots, store."""
