"""The puzzle sets that can be played: ours, and the Panel Attack files in the player's folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.engine.errors import BadInput, printable
from game.rules.swap.artwork import pack_folder
from game.rules.swap.panel_attack import read_puzzles
from game.rules.swap.puzzles import PuzzleSet, shipped_puzzles

MOST_FILES = 200
SUFFIXES = (".json", ".txt")


@dataclass(frozen=True)
class Shelf:
    """The sets, ours first, and a line for each thing that was left out."""

    sets: tuple[PuzzleSet, ...]
    notes: tuple[str, ...]


def puzzle_folder() -> Path:
    """Where the player's puzzle files go."""
    return pack_folder() / "puzzles"


def read_shelf() -> Shelf:
    """Reads every puzzle file. One that is at fault costs only itself."""
    sets, notes = [shipped_puzzles()], []
    try:
        files = sorted(
            path for path in puzzle_folder().iterdir() if path.suffix.lower() in SUFFIXES and path.is_file()
        )
    except OSError:
        files = []
    if len(files) > MOST_FILES:
        notes.append(f"only the first {MOST_FILES} of {len(files)} files were read")
    for path in files[:MOST_FILES]:
        try:
            found = read_puzzles(path)
        except BadInput as error:
            notes.append(str(BadInput(error.cause, source=path.name, place=error.place)))
        else:
            sets += found.sets
            notes += (f"{printable(path.name)}: {note}" for note in found.notes)
    return Shelf(tuple(sets), tuple(notes))


def find_on_shelf(board: Sequence[str], name: str, index: int) -> tuple[PuzzleSet, int] | None:
    """The set that has this puzzle at that index, with the index. Files are read only if it is not one of ours."""

    def holds(each: PuzzleSet) -> bool:
        return any(
            found.board == board and name in ("", found.name) for found in each.puzzles[index : index + 1]
        )

    sets = [shipped_puzzles()] if holds(shipped_puzzles()) else filter(holds, read_shelf().sets)
    return next(((each, index) for each in sets), None)


def puzzle_request(chosen: PuzzleSet, index: int) -> dict[str, Any]:
    """A puzzle as a scenario. Its number chooses the friend who watches."""
    return {**chosen.puzzles[index].scenario(), "puzzle": index + 1}
