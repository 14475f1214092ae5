"""Puzzles: a board and a swap limit."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from msgspec import Struct

from game.engine import reader
from game.engine.folders import RESOURCES
from game.rules.swap.formats import Moves, Version, checked_board
from game.rules.swap.panels import Cell


class Puzzle(Struct, frozen=True):
    """Clear every coloured panel of `board` within `moves` swaps. `tip` is shown beside it."""

    board: tuple[str, ...]
    moves: Moves
    name: str = ""
    tip: str = ""
    cursor: Cell | None = None

    def __post_init__(self) -> None:
        checked_board(self.board)

    def scenario(self) -> dict[str, Any]:
        """The puzzle in the scenario format."""
        keys = {"game": "swap", "mode": "puzzle", "board": list(self.board), "moves": self.moves}
        keys["name"] = self.name
        return keys if self.cursor is None else {**keys, "cursor": list(self.cursor)}


@dataclass(frozen=True, slots=True)
class PuzzleSet:
    """Puzzles that are listed together."""

    name: str
    puzzles: tuple[Puzzle, ...]


class _PuzzleFile(Struct):
    version: Version
    puzzles: tuple[Puzzle, ...]


@cache
def shipped_puzzles() -> PuzzleSet:
    """The thirty puzzles that come with the game, easiest first."""
    return PuzzleSet("Pal Puzzles", reader.load(RESOURCES / "swap" / "puzzles.json", _PuzzleFile).puzzles)
