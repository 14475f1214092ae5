"""The tables and pure functions of the falling-block game."""
