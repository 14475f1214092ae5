"""Pure functions and tables, per game."""
