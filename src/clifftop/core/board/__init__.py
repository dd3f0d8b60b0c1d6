"""What the games’ boards share: hexagonal cells, the pieces’ colours, and pictures."""
