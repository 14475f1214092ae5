"""Puzzles: a board and a swap limit."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from msgspec import Struct, structs

from game.engine import reader
from game.engine.folders import RESOURCES
from game.engine.schema import convert
from game.rules.swap.formats import Block, Moves, Version, checked_board


class Puzzle(Struct, frozen=True):
    """A `board` and a limit of `moves`, with any other `keys` of its scenario. `tip` is shown beside it."""

    board: tuple[str, ...]
    moves: Moves
    name: str = ""
    tip: str = ""
    keys: dict[str, Any] = {}

    def __post_init__(self) -> None:
        structs.force_setattr(self, "board", checked_board(self.board))

    @property
    def one_chain(self) -> bool:
        """Whether it must be cleared in one chain."""
        return bool(self.keys.get("rules", {}).get("one_chain"))

    @property
    def blocks(self) -> tuple[Block, ...]:
        """The garbage that it starts with."""
        return convert(self.keys.get("garbage", ()), tuple[Block, ...])

    def scenario(self) -> dict[str, Any]:
        """The puzzle in the scenario format."""
        plain = {"game": "swap", "mode": "puzzle", "board": list(self.board), "moves": self.moves}
        return {**plain, **self.keys, "name": self.name}


@dataclass(frozen=True, slots=True)
class PuzzleSet:
    """Puzzles that are listed together."""

    name: str
    puzzles: tuple[Puzzle, ...]


class PuzzleFile(Struct):
    """The format of the shipped puzzles."""

    version: Version
    puzzles: tuple[Puzzle, ...]


@cache
def shipped_puzzles() -> PuzzleSet:
    """The thirty puzzles that come with the game, easiest first."""
    return PuzzleSet("Pal Puzzles", reader.load(RESOURCES / "swap" / "puzzles.json", PuzzleFile).puzzles)


def split_number(name: str) -> tuple[str, int | None]:
    """An imported puzzle's name as that of its set, and its number there."""
    title, _, number = name.rpartition(" ")
    return (title, int(number)) if title and number.isdecimal() and len(number) < 7 else (name, None)
