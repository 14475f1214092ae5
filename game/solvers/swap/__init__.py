"""Panel Pals: the puzzle solver and a bot, both on plain data."""
