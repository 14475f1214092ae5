"""The puzzle sets that can be played: ours, and the files in the player's folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from game.engine import reader
from game.engine.errors import BadInput, printable, quote
from game.engine.scenario import SCENARIO_VERSION, check_version
from game.engine.schema import convert, fold
from game.rules.swap.artwork import pack_folder
from game.rules.swap.panel_attack import Imported, import_puzzles, is_puzzle_file, readable
from game.rules.swap.puzzles import Puzzle, PuzzleFile, PuzzleSet, shipped_puzzles
from game.rules.swap.scenario import SwapScenario, index_of

MOST_FILES = 200
SUFFIXES = (".json", ".txt")
_NOT_KEPT = ("game", "version", "board", "moves", "name", "note", "puzzle", "script", "expect")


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
            sets += (each for each in found.sets if each.puzzles)
            notes += (f"{printable(path.name)}: {note}" for note in found.notes)
    return Shelf(tuple(sets), tuple(notes))


def read_puzzles(path: Path) -> Imported:
    """The puzzles in a file of Panel Attack's, in one like our own, or in a scenario or a list of them."""
    data, source, name = reader.read_json(path), reader.name_of(path), readable(path.stem)
    if is_puzzle_file(data):
        return import_puzzles(data, source)
    if isinstance(data, dict) and "puzzles" in map(fold, data):
        return Imported([PuzzleSet(name, convert(data, PuzzleFile, source=source).puzzles)])
    found, puzzles = Imported(), []
    for number, entry in enumerate(data if isinstance(data, list) else [data], 1):
        try:
            puzzles.append(_from_scenario(entry, f"{name} {number}"))
        except BadInput as error:
            found.faults.append(str(error.within(place=f"scenario {number}" * isinstance(data, list))))
    if not puzzles:
        raise BadInput("; ".join(found.faults[:3]) or "is an empty list", source=source)
    found.sets.append(PuzzleSet(name, tuple(puzzles)))
    return found


def _from_scenario(data: Any, name: str) -> Puzzle:
    """Its script is not played, but is kept as its solution."""
    given = {fold(key): value for key, value in data.items()} if isinstance(data, dict) else {}
    if fold(str(given.get("game"))) != "swap":
        raise BadInput("""is neither a scenario with "game": "swap" nor a Panel Attack puzzle file""")
    check_version("scenario", given.get("version"), SCENARIO_VERSION)
    scenario, shipped = convert(data, SwapScenario), shipped_puzzles().puzzles
    if (mode := fold(scenario.mode)) not in ("puzzle", "clear") or (mode == "clear" and not scenario.board):
        cause = (
            f"is a game of {quote(mode or 'endless')}, not a puzzle; open it with `blockdrop play --scenario`"
        )
        raise BadInput(cause)
    base = (
        Puzzle(scenario.board, 0)
        if scenario.board
        else shipped[index_of(scenario.puzzle, len(shipped), "puzzle")]
    )
    keys = {key: value for key, value in to_builtins(scenario).items() if key not in _NOT_KEPT} | {
        "mode": mode
    }
    keys |= {"solution": scenario.script} if scenario.script and not scenario.solution else {}
    moves = base.moves if scenario.moves is None else scenario.moves
    return Puzzle(base.board, moves, readable(scenario.name) or name, scenario.note or base.tip, keys)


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
