"""Reads Panel Attack's puzzle files, versions 1 to 3. A puzzle that cannot be played costs only itself."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.engine import reader
from game.engine.errors import BadInput, counted, printable, quote
from game.engine.schema import NOTE_KEY_STARTS, convert, fold
from game.rules.swap.formats import Moves
from game.rules.swap.panels import COLUMNS, EMPTY, GREY, ROWS
from game.rules.swap.puzzles import Puzzle, PuzzleSet

NEWEST_VERSION = 3
LONGEST_NAME = 60
# Panel Attack numbers the colours in another order than our sheets do.
_LETTER_OF = dict(zip("0123456789", ".RGCYPBO!X", strict=True))
_GARBAGE = frozenset("[]={}")


class _Cursor(Struct):
    row: Annotated[int, Meta(ge=1, le=ROWS)]
    column: Annotated[int, Meta(ge=1, le=COLUMNS - 1)]


class _Entry(Struct):
    stack: str | int | list[str]
    moves: Moves = 0
    puzzle_type: str = "moves"
    help_description: str = ""
    cursor_start_left: _Cursor | None = None


class _Set(Struct):
    set_name: str | int = ""
    puzzles: list[Any] = []
    puzzle_sets: list[Any] = []


class _Header(Struct):
    version: int = NEWEST_VERSION


class _Unplayable(Exception):
    """A sound puzzle of a kind that this game lacks."""


@dataclass(slots=True)
class Imported:
    """The playable sets, how many puzzles of each kind were skipped, and the faults in broken ones."""

    sets: list[PuzzleSet] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    @property
    def puzzles(self) -> list[Puzzle]:
        """Every playable puzzle, in the file's order."""
        return [puzzle for each in self.sets for puzzle in each.puzzles]

    @property
    def notes(self) -> list[str]:
        """One line for each thing that was left out."""
        kinds = [f"skipped {counted(count, kind + ' puzzle')}" for kind, count in self.skipped.items()]
        return kinds + [f"skipped {fault}" for fault in self.faults]


def is_puzzle_file(data: object) -> bool:
    """Whether parsed JSON looks like a Panel Attack file rather than a scenario."""
    if not isinstance(data, dict):
        return False
    keys = {fold(key) for key in data}
    if "game" in keys:
        return False
    return "puzzlesets" in keys or any(
        isinstance(value, list) and value and isinstance(value[0], list) for value in data.values()
    )


def read_puzzles(path: Path) -> Imported:
    """The puzzles in a file."""
    return import_puzzles(reader.read_json(path), reader.name_of(path))


def import_puzzles(data: Any, source: str = "") -> Imported:
    """The puzzles in parsed JSON. `BadInput` if not one of them can be played."""
    if not is_puzzle_file(data):
        raise BadInput("is not a Panel Attack puzzle file: it has no 'Puzzle Sets'", source=source)
    found = Imported()
    if any(fold(key) == "puzzlesets" for key in data):
        version = convert(data, _Header, source=source, ignore_unknown=True).version
        if version > NEWEST_VERSION:
            cause = f"version {quote(version)} is newer than {NEWEST_VERSION}, the newest that is known"
            raise BadInput(cause, source=source, place="Version")
        _add_set(data, "", found)
    else:
        for name, entries in data.items():
            if fold(name) != "version" and (
                isinstance(entries, list) or not name.startswith(NOTE_KEY_STARTS)
            ):
                _add_set({"Set Name": name, "Puzzles": entries}, name, found)
    if not found.sets:
        raise BadInput("; ".join(["has no puzzle that can be played", *found.notes[:3]]), source=source)
    return found


def _add_set(data: Any, fallback_name: str, found: Imported) -> None:
    try:
        given = convert(data, _Set, ignore_unknown=True)
    except BadInput as error:
        found.faults.append(str(error.within(place=f"set {quote(fallback_name)}")))
        return
    name = _readable(str(given.set_name)) or fallback_name or "Puzzles"
    puzzles = []
    for number, entry in enumerate(given.puzzles, start=1):
        try:
            puzzles.append(_puzzle(entry, f"{name} {number}"))
        except _Unplayable as kind:
            found.skipped[str(kind)] += 1
        except BadInput as error:
            found.faults.append(str(error.within(place=f"set {quote(name)}, puzzle {number}")))
    if puzzles:
        found.sets.append(PuzzleSet(name, tuple(puzzles)))
    for number, inner in enumerate(given.puzzle_sets, start=1):
        _add_set(inner, f"{name} {number}", found)


def _readable(name: str) -> str:
    """Stock sets are named by translation keys such as `puzzle_set_name_novice_chains`."""
    if name.startswith("puzzle_set_name_"):
        name = name.removeprefix("puzzle_set_name_").replace("_", " ").capitalize()
    return printable(" ".join(name.split())[:LONGEST_NAME])


def _puzzle(data: Any, name: str) -> Puzzle:
    if isinstance(data, list):
        data = dict(zip(("stack", "moves"), data, strict=False))
    entry = convert(data, _Entry, ignore_unknown=True)
    kind = fold(entry.puzzle_type)
    if kind not in ("moves", "chain", ""):
        raise _Unplayable(printable(quote(kind)))
    stack = "".join(entry.stack) if isinstance(entry.stack, list) else str(entry.stack)
    start = entry.cursor_start_left
    cursor = (start.column - 1, ROWS - start.row) if start else None
    tip = "" if entry.help_description.startswith("puzzle_") else " ".join(entry.help_description.split())
    return Puzzle(_board(stack), entry.moves, name, tip, cursor, one_chain=kind == "chain")


def _board(stack: str) -> tuple[str, ...]:
    digits = "".join(stack.split()).lstrip("0")
    if _GARBAGE.intersection(digits):
        raise _Unplayable("garbage")
    if stray := next((digit for digit in digits if digit not in _LETTER_OF), None):
        raise BadInput(f"{quote(stray)} is not a panel; use the digits 0 to 9", place="Stack")
    if len(digits) > ROWS * COLUMNS:
        raise BadInput(f"is taller than {ROWS} rows", place="Stack")
    letters = "".join(_LETTER_OF[digit] for digit in digits)
    if not letters.strip(EMPTY + GREY):
        raise BadInput("has no panel to clear", place="Stack")
    letters = EMPTY * (-len(letters) % COLUMNS) + letters
    return tuple(letters[start : start + COLUMNS] for start in range(0, len(letters), COLUMNS))
