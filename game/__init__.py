"""Block Drop, a puzzle arcade.

`game.api`, `game.view`, `game.toolkit`, `game.testing` and the command line are public. Everything else is internal.
"""

__version__ = "1.1.0"
