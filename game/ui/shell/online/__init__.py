"""Finding, hosting and sitting in a room. Nothing imports this until the player asks for it."""
