"""What a position offers: its perfect clears, and the share of the queues that might have come which allow one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.rng import Rng
from game.rules.drop.patterns import Draw, Pattern
from game.rules.drop.randomizers import bag
from game.solvers.drop.clears import Clear, Clears
from game.solvers.drop.perfect import USUAL_HEIGHT
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import Ruleset
from game.solvers.slices import Work

MOST_PIECES = 10
MOST_COUNTED, SAMPLES = 5040, 400
MOST_CLEARS = 99
# For a search beside a game: small enough that growing the memory makes no frame late.
MOST_REMEMBERED = 600_000
# A prime above any count, so that stepping by it visits every queue once.
STRIDE = 7_368_787


class Deal(NamedTuple):
    """A queue that was picked from a pattern. `drawn` is how many pieces had been locked or held by then."""

    pattern: Pattern
    queue: str
    drawn: int

    def rest(self, drawn: int, coming: str) -> Pattern | None:
        """What is left of the pattern, if the `coming` pieces are still those of this deal."""
        used = drawn - self.drawn
        is_in_force = 0 <= used < len(self.queue) and coming.startswith(self.queue[used:])
        return self.pattern.after(self.queue[:used]) if is_in_force else None


class Odds:
    """Fills in as `run` goes. The position's queue is all that has been dealt, in view or not.

    The rate takes the held piece as known, and the falling one too once hold is spent. The others are any of
    `dealt`, the pattern that they were picked from, or else any that the randomizer could have given.
    """

    def __init__(self, clears: Clears, position: Position, dealt: Pattern | None = None) -> None:
        self._clears, self.position = clears, position
        self.found: list[Clear] = []
        self.has_all_clears = False
        self.solved = self.tried = 0
        board, rules = position.board, clears.rules
        self.height = max(rules.grid.top(board), USUAL_HEIGHT)
        self.height += clears.fewest(board, self.height) is None
        self.needed = clears.fewest(board, self.height)
        self.known = position.hold + position.queue[: not position.can_hold]
        self.most_pieces = min(clears.reach(board, self.height), MOST_PIECES + 1)
        wanted = self.most_pieces - len(self.known)
        if dealt is None:
            dealt = _from_randomizer(rules, position.queue[not position.can_hold :], wanted)
        elif len(self.known) + dealt.length < (self.needed or 0):
            dealt = Pattern(dealt.draws + _from_randomizer(rules, "", wanted).draws)
        self.pattern = dealt.first(wanted)

    @property
    def is_in_range(self) -> bool:
        """Whether the empty cells allow a clear, in few enough pieces to search."""
        return self.needed is not None and self.needed <= MOST_PIECES

    @property
    def is_exact(self) -> bool:
        """Whether every queue is tried, and not a sample."""
        return self.pattern.size <= MOST_COUNTED

    @property
    def total(self) -> int:
        """How many queues are tried in the end."""
        return self.pattern.size if self.is_exact else SAMPLES

    def run(self) -> Work[None]:
        """The clears of the real queue, and then the rate."""
        if not self.is_in_range:
            return
        yield from self._clears.each(self.position, self.height, self.keep)
        self.has_all_clears = True
        for queue in self._queues():
            self.solved += yield from self._clears.exists(
                self.position.board, self.known + queue, "", self.height
            )
            self.tried += 1

    def keep(self, clear: Clear) -> bool:
        """Adds a clear unless it is there already. Returns whether there is room for more."""
        if all(clear.layout != each.layout for each in self.found):
            self.found.append(clear)
        return len(self.found) < MOST_CLEARS

    def _queues(self) -> Iterable[str]:
        """In no order, so that the rate so far is a fair estimate."""
        rng = Rng(0)
        if not self.is_exact:
            return (self.pattern.pick(rng) for _ in range(SAMPLES))
        queues = list(self.pattern.queues())
        return (queues[turn * STRIDE % len(queues)] for turn in range(len(queues)))


def _from_randomizer(rules: Ruleset, coming: str, length: int) -> Pattern:
    """Bags are dealt whole, so the coming pieces show what is left of the present one, unless they were set."""
    kinds = "".join(rules.pieces)
    if rules.randomizer is not bag:
        return Pattern((Draw(kinds, 1),) * length)
    odd = len(coming) % len(kinds)
    bags: Sequence[str] = [
        coming[:odd],
        *(coming[at : at + len(kinds)] for at in range(odd, len(coming), len(kinds))),
    ]
    left = "".join(kind for kind in kinds if kind in bags[0]) * all(
        len(set(each)) == len(each) for each in bags
    )
    return Pattern(
        (Draw(left, len(left)),) * bool(left) + (Draw(kinds, len(kinds)),) * (length // len(kinds) + 1)
    )
