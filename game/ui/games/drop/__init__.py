"""The look of the falling-block game."""
