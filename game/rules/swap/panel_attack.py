"""Reads Panel Attack's puzzle files, versions 1 to 3. A puzzle that cannot be played costs only itself."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from game.engine.errors import BadInput, counted, printable, quote
from game.engine.schema import NOTE_KEY_STARTS, convert, fold, pick
from game.rules.swap.formats import Allowance, Moves
from game.rules.swap.notation import Digits, read_inputs, read_panels, read_stack
from game.rules.swap.panels import COLUMNS, EMPTY, GARBAGE, GREY, ROWS
from game.rules.swap.puzzles import Puzzle, PuzzleSet

NEWEST_VERSION = 3
LONGEST_NAME = 60
# The solutions in version 3 files were played at this level, and after a countdown of this length.
LEVEL_OF_VERSION_3 = 10
COUNTDOWN = 188
_STARTS = {"firstInput": "input", "firstSwap": "swap"}


class _Cursor(Struct):
    row: Annotated[int, Meta(ge=1, le=ROWS)]
    column: Annotated[int, Meta(ge=1, le=COLUMNS - 1)]


class _Entry(Struct):
    stack: Digits
    moves: Moves = 0
    puzzle_type: str = "moves"
    help_description: str = ""
    cursor_start_left: _Cursor | None = None
    do_countdown: bool = False
    start_timing: str = ""
    stop: Allowance = 0
    shake: Allowance = 0
    panel_buffer: Digits = ""
    garbage_panel_buffer: Digits = ""
    solution: str = ""


class _Set(Struct):
    set_name: str | int = ""
    puzzles: list[Any] = []
    puzzle_sets: list[Any] = []


class _Header(Struct):
    version: int = 2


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
        _add_set(data, "", found, version)
    else:
        for name, entries in data.items():
            if fold(name) != "version" and (
                isinstance(entries, list) or not name.startswith(NOTE_KEY_STARTS)
            ):
                _add_set({"Set Name": name, "Puzzles": entries}, name, found, 1)
    if not found.sets:
        raise BadInput("; ".join(["has no puzzle that can be played", *found.notes[:3]]), source=source)
    return found


def _add_set(data: Any, fallback_name: str, found: Imported, version: int) -> None:
    try:
        given = convert(data, _Set, ignore_unknown=True)
    except BadInput as error:
        found.faults.append(str(error.within(place=f"set {quote(fallback_name)}")))
        return
    name = readable(str(given.set_name)) or fallback_name or "Puzzles"
    puzzles = []
    for number, entry in enumerate(given.puzzles, start=1):
        try:
            puzzles.append(_puzzle(entry, f"{name} {number}", version))
        except _Unplayable as kind:
            found.skipped[str(kind)] += 1
        except BadInput as error:
            found.faults.append(str(error.within(place=f"set {quote(name)}, puzzle {number}")))
    if puzzles:
        found.sets.append(PuzzleSet(name, tuple(puzzles)))
    for number, inner in enumerate(given.puzzle_sets, start=1):
        _add_set(inner, f"{name} {number}", found, version)


def readable(name: str) -> str:
    """A name that is fit to show. Stock sets are named by translation keys such as `puzzle_set_name_novice_chains`."""
    if name.startswith("puzzle_set_name_"):
        name = name.removeprefix("puzzle_set_name_").replace("_", " ").capitalize()
    return printable(" ".join(name.split())[:LONGEST_NAME])


def _puzzle(data: Any, name: str, version: int) -> Puzzle:
    if isinstance(data, list):
        data = {"doCountdown": True, **dict(zip(("stack", "moves"), data, strict=False))}
    entry = convert(data, _Entry, ignore_unknown=True)
    kind = fold(entry.puzzle_type) or "moves"
    if kind not in ("moves", "chain", "clear"):
        raise _Unplayable(printable(quote(kind)))
    board, blocks = read_stack(entry.stack, keeps_empty_rows=kind == "clear")
    reveal, cursor = read_panels(entry.garbage_panel_buffer, "GarbagePanelBuffer"), entry.cursor_start_left
    if not "".join(board).strip(EMPTY + GREY + GARBAGE):
        raise BadInput("has no panel to clear", place="Stack")
    start = _start(entry, kind)
    rules = {"one_chain": kind == "chain", "level": LEVEL_OF_VERSION_3 * (version >= 3)}
    keys = {
        "mode": "clear" * (kind == "clear"),
        "garbage": to_builtins(blocks),
        "reveal": reveal,
        "rows": read_panels(entry.panel_buffer, "PanelBuffer"),
        "cursor": cursor and [cursor.column - 1, ROWS - cursor.row],
        "rules": {rule: value for rule, value in rules.items() if value},
        "countdown": COUNTDOWN * (start == "countdown"),
        "start": _STARTS.get(start),
        "stop": entry.stop,
        "shake": entry.shake,
        "solution": read_inputs(entry.solution),
    }
    tip = "" if entry.help_description.startswith("puzzle_") else " ".join(entry.help_description.split())
    return Puzzle(board, entry.moves, name, tip, {key: value for key, value in keys.items() if value})


def _start(entry: _Entry, kind: str) -> str:
    if entry.start_timing:
        return pick("value", entry.start_timing, ["immediately", "countdown", *_STARTS], "StartTiming")
    if entry.do_countdown:
        return "countdown"
    return "immediately" if kind == "moves" else "firstInput" if entry.cursor_start_left else "firstSwap"
