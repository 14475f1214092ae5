"""The systems of the falling-block game."""
