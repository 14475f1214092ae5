"""The real window, speaker and controllers: all that imports arcade or pyglet."""
