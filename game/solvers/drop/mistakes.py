"""A mistake as a puzzle of one piece, which any placement as good as the better one wins."""

import hashlib
from dataclasses import dataclass, field
from math import inf
from typing import Any

from game.engine.errors import counted
from game.engine.timeline import Timeline
from game.rules.drop.pieces import EMPTY, GARBAGE, TETROMINOES
from game.rules.drop.rotation import SRS
from game.rules.drop.values import DropRules
from game.solvers.drop.coach import SMALLEST_MISTAKE, Mistake, cost_of, score_after
from game.solvers.drop.movegen import placements, spawn_pose
from game.solvers.drop.position import options
from game.solvers.drop.ruleset import NONE, Placement, Ruleset
from game.solvers.drop.school.notation import placements_of, school_rules, text_of
from game.solvers.drop.school.recital import make
from game.solvers.drop.school.shapes import ways_to
from game.solvers.drop.search import Searcher
from game.solvers.slices import Work

MOST_ANSWERS, HIDDEN_ROWS = 200, 20
# An answer may cost this share of what the mistake did, since the search's scores are not exact.
LEEWAY = 1 / 3


@dataclass
class Puzzle:
    """All that is stored of one. `answers` start with the best, and `aside` is what the board cannot show."""

    name: str = ""
    board: list[str] = field(default_factory=list)
    queue: str = ""
    hold: str = ""
    rules: dict[str, Any] = field(default_factory=dict)
    answers: list[str] = field(default_factory=list)
    reason: str = ""
    cost: float = 0.0
    aside: str = ""

    @property
    def key(self) -> str:
        """The same for the same position, whichever game it came from."""
        return hashlib.sha256(f"{self.board} {self.queue} {self.hold}".encode()).hexdigest()[:16]

    @property
    def text(self) -> str:
        """What the player is told."""
        return f"Your move here was costly. Any move as good as the coach's wins. {self.aside}".strip()

    def scenario(self) -> dict[str, Any]:
        """The puzzle as a lesson's scenario, with no script."""
        aim = {"do": {"answer": 1}, "within": {"piece": 1}}
        start = {"board": self.board, "queue": self.queue, "hold": self.hold}
        return {
            "game": "drop",
            "mode": "lesson",
            **start,
            "rules": {**self.rules, "aim": aim, "answers": self.answers},
        }


def puzzle_of(searcher: Searcher, mistake: Mistake, rows: list[str], name: str) -> Work[Puzzle | None]:
    """None if a lesson's pieces cannot make a good move there, or would do so with no steering."""
    judged, position = searcher.rules, mistake.turn.position
    well = {"width": judged.grid.width, "height": judged.rows}
    rules = school_rules(
        DropRules(width=well["width"], height=well["height"], hidden_rows=HIDDEN_ROWS, rotation=SRS)
    )
    board = rules.grid.parse(rows)
    if set(judged.pieces) != set(rules.pieces) or rules.sticks_out(board) or rules.grid.clear(board)[1]:
        return None
    costs = yield from _costs(searcher, mistake, rules, board)
    most = min(mistake.cost * LEEWAY, SMALLEST_MISTAKE)
    idle = next((costs[move] for move in _dropped(rules, board, position.queue[0]) if move in costs), inf)
    answers = sorted(
        (move for move in costs if costs[move] <= most and costs[move] < idle), key=costs.__getitem__
    )
    shown = next((move for move in answers if ways_to(rules, board, move) == [move]), None)
    if shown is None or idle <= 0:
        return None
    known = {*TETROMINOES.kinds, EMPTY}
    has_hold = position.can_hold and "hold" in judged.actions
    changed = {name: size for name, size in well.items() if size != getattr(DropRules(), name)}
    asides = ["Back-to-back is on."] * (position.back_to_back and judged.spins)
    asides += [f"Your combo stands at {position.combo}."] * (position.combo > 1)
    asides += [f"Garbage is coming: {counted(position.incoming, 'row')}."] * bool(position.incoming)
    asides += ["Only clean stacking counts."] * (not judged.spins)
    return Puzzle(
        name,
        ["".join(mark if mark in known else GARBAGE for mark in row) for row in rows],
        position.queue,
        position.hold * has_hold,
        changed | ({} if has_hold else {"hold": False}),
        [text_of(rules, move) for move in dict.fromkeys((shown, *answers))][:MOST_ANSWERS],
        mistake.reason,
        round(mistake.cost, 2),
        " ".join(asides),
    )


def winning_script(timeline: Timeline) -> str:
    """Plays the best answer on the fresh timeline of a puzzle. The script is empty if that does not win."""
    rules = school_rules(timeline.world.rules)
    make(timeline, placements_of(rules, timeline.world.rules.answers, "answers")[0])
    return timeline.as_script() * timeline.world.won


def _costs(searcher: Searcher, mistake: Mistake, rules: Ruleset, board: int) -> Work[dict[Placement, float]]:
    """What each placement that a lesson's rules allow costs beside the better one, but for the one played."""
    judged, position, played = searcher.rules, mistake.turn.position, mistake.turn.played
    best, costs = (yield from score_after(searcher, position, mistake.better)), {}
    for move in (
        each for piece, _, _ in options(judged, position) for each in placements(rules, board, piece)
    ):
        for spin in dict.fromkeys((move.spin * judged.spins, NONE)) if move.cells <= rules.visible else ():
            same = Placement(move.piece, judged.grid.mask(rules.grid.cells(move.cells)), spin)
            if same[:2] != played[:2] or spin > played.spin:
                score = yield from score_after(searcher, position, same)
                costs[move._replace(spin=spin)] = cost_of(searcher, score, best)
    return costs


def _dropped(rules: Ruleset, board: int, kind: str) -> list[Placement]:
    """Where a hard drop alone puts a piece, if it can enter."""
    if (pose := spawn_pose(rules, board, kind)) is None:
        return []
    cells, stride = rules.pieces[kind].shapes[0].cells << pose.place, rules.grid.stride
    while not (cells & rules.grid.row or cells >> stride & board):
        cells >>= stride
    return [Placement(kind, cells)]
