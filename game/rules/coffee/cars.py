"""The 36-letter layouts in which sliding-car puzzles are published."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_letters
from typing import Any

from game.engine.errors import BadInput, quote
from game.rules.coffee.level import ALSO_FLOOR, FLOOR, WALL, Cell, shape_of, size_of

SIDE = 6
SERVED, SERVED_COLOR = "A", "red"
MARKS = {"o": FLOOR, FLOOR: FLOOR, ALSO_FLOOR: FLOOR, "x": WALL, WALL: WALL}

_PUNCTUATION = re.compile(r"""[\s,;"'`\[\]]+""")
_BETWEEN_QUOTED = re.compile(r'(?<=\D)",\s*"(?=\D)')
_COMMENT = re.compile(r"(?:^|\s)(?:#(?:\s|$)|//).*")
# A spreadsheet's first row, such as: moves,board,cluster size
_HEADER = re.compile(r"""\A(?:["A-Za-z _]{1,20}[,;\t]){1,5}["A-Za-z _]{1,20}(?=\r?\n"?\d)""")
_LOOKS_LIKE_ONE = re.compile(
    r"(?:\d+ )?(?:(?=\S*[A-Z])[\w.#?-]{30,42}|(?=\S*aa)[a-z.]{30,42})(?: \d+)?|(?:[A-Za-z._#] ?){6}"
)


def is_layout(rows: Sequence[str] | None) -> bool:
    """Whether a `board` is six rows of six, or all of them in one, with the car that is to be served."""
    lengths = [len(row.strip()) for row in rows or ()]
    return lengths in ([SIDE] * SIDE, [SIDE * SIDE]) and any(SERVED in row for row in rows or ())


def read_layout(text: str) -> dict[str, Any]:
    """A layout as scenario keys. It may have spaces and line breaks, or be a published line with its two numbers."""
    letters = "".join(word for word in text.split() if not word.isdigit())
    if len(letters) != SIDE * SIDE:
        raise BadInput(f"a sliding-car layout has {SIDE * SIDE} letters, not {len(letters)}")
    if letters.islower():
        letters = "".join(mark if mark in MARKS else mark.upper() for mark in letters)
    cars: dict[str, list[Cell]] = {}
    for index, mark in enumerate(letters):
        row, column = divmod(index, SIDE)
        if mark not in MARKS and mark not in ascii_letters:
            raise BadInput(f"letter {index + 1} is {quote(mark)}, not a car's letter, 'o', '.' or 'x'")
        if mark not in MARKS:
            cars.setdefault(mark, []).append((column, row))
    axis = {name: _axis_of(name, cells) for name, cells in sorted(cars.items())}
    if axis.get(SERVED) != "across":
        raise BadInput(f"car {SERVED} is served at the east wall, so there must be one, lying across")
    column, row = cars[SERVED][-1]
    if column == SIDE - 1:
        raise BadInput(f"car {SERVED} is already at the east wall")
    cells = "".join(MARKS.get(mark, mark) for mark in letters)
    return {
        "board": [cells[start : start + SIDE] for start in range(0, len(cells), SIDE)],
        "colors": {SERVED: SERVED_COLOR},
        "gates": [{"color": SERVED_COLOR, "side": "E", "start": row, "length": 1}],
        "axis": axis,
    }


def import_layouts(text: str) -> tuple[list[dict[str, Any]], list[str]] | None:
    """The scenarios in a file of layouts, each on one line or on six. None if it does not begin like one."""
    text = _HEADER.sub("", text)
    first = next(_lines(text), None)
    if "{" in text or first is None or not _LOOKS_LIKE_ONE.fullmatch(first[1]):
        return None
    if len(first[1]) < 30 and len(text.split()) < SIDE - 1:
        return None  # A word of six letters.
    scenarios, lines = [], _lines(text)
    for number, line in lines:
        try:
            if len(line.replace(" ", "")) <= 2 * SIDE:
                rows = [(number, line), *(each for _, each in zip(range(SIDE - 1), lines, strict=False))]
                line = "".join(_row(*each) for each in rows)
            scenarios.append({"game": "coffee", **read_layout(line)})
        except BadInput as error:
            raise error if error.place else error.within(place=f"line {number}") from None
    return scenarios, []


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that say something, by number, without the comments, quotes and commas of a list or a spreadsheet."""
    for number, line in enumerate(text.split("\n"), 1):
        for part in _BETWEEN_QUOTED.split(_COMMENT.sub("", line)):
            if words := _PUNCTUATION.sub(" ", part).strip():
                yield number, words


def _row(number: int, line: str) -> str:
    letters = line.replace(" ", "")
    if len(letters) != SIDE:
        raise BadInput(f"a row of a layout has {SIDE} letters, not {len(letters)}", place=f"line {number}")
    return letters


def _axis_of(name: str, cells: list[Cell]) -> str:
    size, length = size_of(shape_of(cells)), len(cells)
    if length > 1 and size in ((length, 1), (1, length)):
        return "across" if size[1] == 1 else "down"
    advice = "; an empty cell is 'o', and a wall 'x', in lower case" * (name in "OX")
    raise BadInput(f"car {name} must be one straight line of two cells or more{advice}")
