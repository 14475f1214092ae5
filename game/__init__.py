"""Block Drop, a puzzle arcade.

`game.api`, `game.toolkit`, `game.testing` and the command line are public. Everything else is internal.
"""

__version__ = "1.0.0"
