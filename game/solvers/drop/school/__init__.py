"""The searches behind lessons, openers, puzzles and drills.

The school's systems are registered at every start, so they reach these modules as attributes, which load on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["aims", "blame", "exercises", "notation", "shapes"]

if TYPE_CHECKING:
    from game.solvers.drop.school import aims, blame, exercises, notation, shapes
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.{name}")
