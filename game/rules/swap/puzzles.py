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
    one_chain: bool = False

    def __post_init__(self) -> None:
        checked_board(self.board)

    def scenario(self) -> dict[str, Any]:
        """The puzzle in the scenario format."""
        keys: dict[str, Any] = {
            "game": "swap",
            "mode": "puzzle",
            "board": list(self.board),
            "moves": self.moves,
        }
        if self.cursor:
            keys["cursor"] = list(self.cursor)
        if self.one_chain:
            keys["rules"] = {"one_chain": True}
        return {**keys, "name": self.name}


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


def split_number(name: str) -> tuple[str, int | None]:
    """An imported puzzle's name as that of its set, and its number there."""
    title, _, number = name.rpartition(" ")
    return (title, int(number)) if title and number.isdecimal() and len(number) < 7 else (name, None)
