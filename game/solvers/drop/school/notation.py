"""Placements as a lesson writes them, such as `T 3,1 4,1 5,1 4,0 full`: columns, and heights above the floor."""

import re
from collections.abc import Iterable

from game.engine.errors import BadInput, quote
from game.rules.drop.pieces import TETROMINOES
from game.rules.drop.rotation import SRS
from game.rules.drop.values import DropRules
from game.solvers.drop.ruleset import NONE, SPIN_NAMES, Placement, Ruleset, guideline

_PLACEMENT = re.compile(r"\s*(\S)((?:\s+\d{1,3}\s*,\s*\d{1,3})+)(?:\s+(none|mini|full))?\s*", re.IGNORECASE)
_EXAMPLE = "T 3,1 4,1 5,1 4,0 full"


def school_rules(values: DropRules) -> Ruleset:
    """How pieces move in a lesson. No answer needs a half turn, which many players have no key for."""
    well = (values.width, values.height, values.hidden_rows)
    if well == (10, 20, 20) and values.pieces is TETROMINOES and values.rotation is SRS:
        return guideline()
    return Ruleset(values.pieces, values.rotation, width=well[0], rows=well[1], hidden_rows=well[2])


def text_of(rules: Ruleset, placement: Placement) -> str:
    """A placement, written."""
    cells = " ".join(f"{x},{y}" for x, y in rules.grid.cells(placement.cells))
    return f"{placement.piece} {cells} {SPIN_NAMES[placement.spin]}".removesuffix(" none")


def placements_of(rules: Ruleset, texts: Iterable[str], rule: str) -> list[Placement]:
    """The placements of a rule such as `plan`."""
    return [_read(rules, text, f"rules.{rule}[{number}]") for number, text in enumerate(texts)]


def checked(rules: Ruleset, letter: str, cells: Iterable[tuple[int, int]], place: str) -> Placement:
    """The placement of some cells, which must form the piece of that letter."""
    kind, cells = letter if letter in rules.pieces else letter.swapcase(), list(cells)
    if kind not in rules.pieces:
        raise BadInput(f"{quote(letter)} is not one of {''.join(rules.pieces)}", place=place)
    left, bottom = min(x for x, _ in cells), min(y for _, y in cells)
    is_inside = all(x < rules.grid.width and y < rules.rows for x, y in cells)
    shape = rules.grid.mask((x - left, y - bottom) for x, y in cells)
    if not is_inside or all(shape != each.cells for each in rules.pieces[kind].shapes):
        raise BadInput(f"the cells of {quote(letter)} do not form that piece inside the well", place=place)
    return Placement(kind, rules.grid.mask(cells), NONE)


def _read(rules: Ruleset, text: str, place: str) -> Placement:
    found = _PLACEMENT.fullmatch(text)
    if found is None:
        raise BadInput(f"{quote(text)} is not a placement such as '{_EXAMPLE}'", place=place)
    numbers = [int(each) for each in re.findall(r"\d+", found[2])]
    placement = checked(rules, found[1], zip(numbers[::2], numbers[1::2], strict=True), place)
    return placement._replace(spin=SPIN_NAMES.index((found[3] or "none").lower()))
