"""The components and events of the falling-block game."""
