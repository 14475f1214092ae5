"""Between games of `drop` and fumen pages."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from game.components.drop.events import PieceLocked
from game.components.drop.modern import Hold
from game.components.drop.modern_events import Held
from game.components.drop.state import ActivePiece, Queue
from game.components.drop.well import LockedCell, Well
from game.engine.errors import BadInput
from game.engine.timeline import Timeline
from game.engine.world import World
from game.rules.drop.pieces import EMPTY, GARBAGE, TETROMINOES
from game.rules.fumen.comments import Commentary, Quiz
from game.rules.fumen.page import HEIGHT, LETTERS, WIDTH, Page, Placed, trimmed

LONGEST_QUIZ = 4000


def page_of(world: World) -> Page:
    """The present stack, with the hold and the visible queue as a quiz comment."""
    return Page(_rows(world), _quiz(world, _held(world), _coming(world)))


def pages_of(timeline: Timeline) -> list[Page]:
    """A page for each piece of a recorded game, and one for how it ended. The timeline is left where it was."""
    walk = PageWalk(timeline)
    for _ in walk:
        pass
    return walk.pages


class PageWalk:
    """`pages_of` in steps, for a window that must not freeze. Iterating yields the tick of each lock."""

    def __init__(self, timeline: Timeline) -> None:
        self.pages: list[Page] = []
        self._copy = Timeline(timeline.blueprint)
        self._copy.batches, self._copy.length = dict(timeline.batches), timeline.length
        _rows(self._copy.world)  # A game that no fumen can hold is refused at once.

    def __iter__(self) -> Iterator[int]:
        copy, world = self._copy, self._copy.world
        first_held = _held(world)
        held, from_hold = bool(first_held), False
        dealt, pages = "", []
        revision, rows = -1, tuple[str, ...]()
        while copy.now < copy.length and not copy.match.over:
            if revision != (revision := world.one(Well).board.revision):
                rows = _rows(world)
            copy.advance()
            for event in world.emitted:
                if isinstance(event, Held):
                    dealt += event.kind
                    from_hold, held = held, True
                elif isinstance(event, PieceLocked):
                    dealt += "" if from_hold else event.kind
                    from_hold, piece = False, _placed(event, world.rules.height)
                    pages.append(Page(rows, piece=piece, lock=piece is not None))
                    yield copy.now
        dealt += _coming(world)[from_hold and world.first(ActivePiece) is not None :]
        self.pages = list(_with_quiz([*pages, Page(_rows(world))], _quiz(world, first_held, dealt)))


def scenario_keys(page: Page) -> dict[str, Any]:
    """The `board`, `queue` and `hold` that a page describes. With no quiz, its piece is the one to play."""
    quiz = Quiz.read(page.comment)
    queue = quiz.queue if quiz else page.piece.kind if page.piece else ""
    return {"board": list(page.board), "queue": queue, "hold": quiz.hold.upper() if quiz else ""}


def _rows(world: World) -> tuple[str, ...]:
    well = world.first(Well)
    if well is None:
        raise BadInput(f"a fumen holds boards of drop, not of {world.blueprint.game.name}")
    if well.board.cols != WIDTH:
        raise BadInput(f"the well is {well.board.cols} wide, but a fumen is {WIDTH} wide")
    letters = {
        entity: cell.kind if cell.kind in LETTERS else GARBAGE for entity, cell in world.all(LockedCell)
    }
    rows = range(-well.board.hidden_rows, well.board.rows)[-HEIGHT:]
    return trimmed(
        "".join(letters.get(entity or 0, EMPTY) for entity in well.board.row_values(row)) for row in rows
    )


def _placed(locked: PieceLocked, height: int) -> Placed | None:
    cells = [(col, height - 1 - row) for col, row in locked.cells]
    return next(filter(None, (Placed.covering(locked.kind, cells, turns) for turns in range(4))), None)


def _held(world: World) -> str:
    hold = world.first(Hold)
    return (hold and hold.kind) or ""


def _coming(world: World) -> str:
    piece = world.first(ActivePiece)
    return (piece.kind if piece else "") + "".join(world.one(Queue).upcoming[: world.rules.previews])


def _quiz(world: World, held: str, pieces: str) -> str:
    return str(Quiz(held, pieces[:1], pieces[1:LONGEST_QUIZ])) if world.rules.pieces is TETROMINOES else ""


def _with_quiz(pages: Iterable[Page], quiz: str) -> Iterator[Page]:
    """One quiz on the first page gives every page its queue at no further cost."""
    commentary = Commentary()
    commentary.set(quiz)
    for page in pages:
        yield msgspec.structs.replace(page, comment=commentary.inherited())
        commentary.turn(page)
