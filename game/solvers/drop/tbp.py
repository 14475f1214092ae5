"""The messages of the Tetris Bot Protocol, and their translation to and from our positions.

Both ends use this. Unknown message types and fields are ignored, as the protocol requires.
"""

from collections.abc import Iterator
from typing import IO, Annotated, Any, Literal, TypeVar

import msgspec

from game.engine.errors import BadInput
from game.engine.schema import convert
from game.rules.drop.randomizers import BAG_COPIES, uniform
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import SPIN_NAMES, Placement, Ruleset

T = TypeVar("T")

WIDTH, ROWS = 10, 40
LONGEST_LINE = 1 << 18
ORIENTATIONS = ("north", "east", "south", "west")
# Each piece facing north, round the cell that the protocol calls its position. y grows up.
_NORTH = {
    "I": ((-1, 0), (0, 0), (1, 0), (2, 0)),
    "O": ((0, 0), (1, 0), (0, 1), (1, 1)),
    "T": ((-1, 0), (0, 0), (1, 0), (0, 1)),
    "L": ((-1, 0), (0, 0), (1, 0), (1, 1)),
    "J": ((-1, 0), (0, 0), (1, 0), (-1, 1)),
    "S": ((-1, 0), (0, 0), (0, 1), (1, 1)),
    "Z": ((-1, 1), (0, 1), (0, 0), (1, 0)),
}

Letter = Literal["I", "O", "T", "L", "J", "S", "Z"]
_Row = Annotated[list[str | None], msgspec.Meta(min_length=WIDTH, max_length=WIDTH)]


class Location(msgspec.Struct):
    """A piece and where it is."""

    type: Letter
    orientation: Literal["north", "east", "south", "west"]
    x: int
    y: int


class Move(msgspec.Struct):
    """A placement as the protocol writes it."""

    location: Location
    spin: Literal["none", "mini", "full"] = "none"


class Play(msgspec.Struct):
    """The frontend has made this move."""

    move: Move


class NewPiece(msgspec.Struct):
    """One more piece has come into view."""

    piece: Letter


class Start(msgspec.Struct):
    """A position to think about."""

    board: Annotated[list[_Row], msgspec.Meta(max_length=ROWS)]
    queue: list[Letter]
    hold: Letter | None = None
    combo: Annotated[int, msgspec.Meta(ge=0, le=10_000)] = 0
    back_to_back: bool = False


def fits_protocol(rules: Ruleset) -> bool:
    """Whether the protocol can describe these rules' board and pieces."""
    return (
        rules.grid.width == WIDTH
        and rules.rows <= ROWS
        and all(
            kind in _NORTH and piece.shapes[0].cells == rules.grid.mask(_anchored(kind, 0)[0])
            for kind, piece in rules.pieces.items()
        )
    )


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line of a stream. An overlong one is cut to one byte more than `LONGEST_LINE`."""
    while line := stream.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE)


def decode(line: bytes) -> dict[str, Any]:
    """One message. Raises `BadInput` if the line is not one."""
    if len(line) > LONGEST_LINE:
        raise BadInput(f"is longer than the limit of {LONGEST_LINE:,} bytes")
    try:
        message = msgspec.json.decode(line.removeprefix(b"\xef\xbb\xbf"))
    except (ValueError, RecursionError):
        raise BadInput("is not JSON") from None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise BadInput("is not an object with a 'type'")
    return message


def encode(kind: str, **fields: object) -> bytes:
    """One message as a line."""
    return msgspec.json.encode({"type": kind, **fields}) + b"\n"


def fields_of(message: object, shape: type[T]) -> T:
    """A message's fields, checked."""
    return convert(message, shape, ignore_unknown=True)


def to_position(rules: Ruleset, start: Start) -> Position:
    """The position in a `start` message."""
    board = rules.grid.mask((x, y) for y, row in enumerate(start.board) for x, cell in enumerate(row) if cell)
    queue = "".join(start.queue)
    return Position(board, queue, start.hold or "", combo=start.combo, back_to_back=start.back_to_back)


def randomizer_name(rules: Ruleset) -> str:
    """What the `rules` message calls the randomizer."""
    if copies := BAG_COPIES.get(rules.randomizer):
        return "seven_bag" if copies == 1 and len(rules.pieces) == len(_NORTH) else "general_bag"
    return "uniform" if rules.randomizer is uniform and len(rules.pieces) == len(_NORTH) else "unknown"


def _randomizer_state(rules: Ruleset, bag: str | None) -> dict[str, object]:
    """The randomizer as it stands after the last queued piece. A bag that has run out is a full one."""
    name = randomizer_name(rules)
    if not name.endswith("bag") or bag is None:
        return {"type": "uniform" if name == "uniform" else "unknown"}
    full = "".join(rules.pieces) * BAG_COPIES[rules.randomizer]
    if name == "seven_bag":
        return {"type": name, "bag_state": list(bag or full)}
    current, filled = ({kind: letters.count(kind) for kind in _NORTH} for letters in (bag or full, full))
    return {"type": name, "current_bag": current, "filled_bag": filled}


def start_message(rules: Ruleset, position: Position) -> bytes:
    """The `start` message for a position."""
    filled = set(rules.grid.cells(position.board))
    return encode(
        "start",
        hold=position.hold or None,
        queue=list(position.queue),
        combo=position.combo,
        back_to_back=position.back_to_back,
        board=[["G" if (x, y) in filled else None for x in range(WIDTH)] for y in range(ROWS)],
        randomizer=_randomizer_state(rules, position.bag),
    )


def to_placement(rules: Ruleset, move: Move) -> Placement | None:
    """A move's cells, or None if any is off the board."""
    at = move.location
    cells = [(at.x + x, at.y + y) for x, y in _turned(at.type, ORIENTATIONS.index(at.orientation))]
    if not all(0 <= x < WIDTH and 0 <= y < rules.grid.height for x, y in cells):
        return None
    return Placement(at.type, rules.grid.mask(cells), SPIN_NAMES.index(move.spin))


def to_move(rules: Ruleset, placement: Placement, state: int) -> dict[str, object]:
    """A placement that the piece reaches in this rotation state, as the protocol writes it."""
    cells = list(rules.grid.cells(placement.cells))
    _, (x, y) = _anchored(placement.piece, state)
    location = {
        "type": placement.piece,
        "orientation": ORIENTATIONS[state],
        "x": min(x for x, _ in cells) + x,
        "y": min(y for _, y in cells) + y,
    }
    return {"location": location, "spin": SPIN_NAMES[placement.spin]}


def _turned(kind: str, state: int) -> list[tuple[int, int]]:
    cells = list(_NORTH[kind])
    for _ in range(state):
        cells = [(y, -x) for x, y in cells]
    return cells


def _anchored(kind: str, state: int) -> tuple[list[tuple[int, int]], tuple[int, int]]:
    """A state's cells and its position cell, both counted from its bottom left corner."""
    cells = _turned(kind, state)
    left, bottom = min(x for x, _ in cells), min(y for _, y in cells)
    return [(x - left, y - bottom) for x, y in cells], (-left, -bottom)
