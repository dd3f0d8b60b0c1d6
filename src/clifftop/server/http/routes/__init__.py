"""The HTTP API. Routes check who may do what, and leave the doing to the site."""
