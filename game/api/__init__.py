"""Everything that a game or a mod imports to play. These names keep working in every later release.

A mod is a file with a `register(api)` function, which is given a `ModApi`. What draws is in `game.view`.
"""

from typing import TYPE_CHECKING

from game.api import coffee, core, drop, lessons, seats, swap
from game.api.coffee import *  # noqa: F403
from game.api.core import *  # noqa: F403
from game.api.drop import *  # noqa: F403
from game.api.lessons import *  # noqa: F403
from game.api.seats import *  # noqa: F403
from game.api.swap import *  # noqa: F403

if not TYPE_CHECKING:  # A type checker follows the imports above, but cannot add lists.
    __all__ = [name for part in (core, seats, lessons, drop, coffee, swap) for name in part.__all__]
