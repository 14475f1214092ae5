"""Patterns for queues in solution-finder's notation, such as `I,*p4` or `[SZ]!,[^T]p2`."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from math import log10, perm, prod
from typing import NamedTuple

from game.engine.errors import BadInput, quote
from game.engine.rng import Rng
from game.rules.drop.pieces import TETROMINOES, kinds_named

LONGEST_QUEUE = 1000
MOST_DIGITS = 30
_PART = re.compile(
    r"(?:\[(?P<but>\^?)(?P<listed>[^\[\]]*)\]|(?P<one>[^\[\]]))(?:[pP](?P<count>[0-9]+)|(?P<all>!))?"
)


class Draw(NamedTuple):
    """So many different pieces out of some kinds, in every order."""

    kinds: str
    taken: int


class Pattern(NamedTuple):
    """Draws, one after another."""

    draws: tuple[Draw, ...]

    @classmethod
    def read(cls, text: str, kinds: Sequence[str] = TETROMINOES.kinds) -> "Pattern":
        """Commas, spaces and case do not matter. Raises `BadInput`, whose place is the part at fault."""
        draws: list[Draw] = []
        rest, length = "".join(text.split()).strip("'\""), 0
        while rest := rest.lstrip(","):
            part = _PART.match(rest)
            place = f"part {len(draws) + 1}"
            if part is None:
                raise BadInput("a [ and a ] must go in pairs, as in [SZ]", place=place)
            try:
                draws.append(_draw(part, kinds))
            except BadInput as error:
                raise error.within(place=place) from None
            rest, length = rest[part.end() :], length + draws[-1].taken
            if length > LONGEST_QUEUE:
                raise BadInput(f"is longer than the limit of {LONGEST_QUEUE} pieces")
        if not draws:
            raise BadInput("is empty; write one such as *p4 or I,[SZ]!")
        return cls(tuple(draws))

    @property
    def size(self) -> int:
        """How many queues there are."""
        return prod(perm(len(kinds), count) for kinds, count in self.draws)

    @property
    def length(self) -> int:
        """The pieces in each queue."""
        return sum(draw.taken for draw in self.draws)

    def queues(self) -> Iterator[str]:
        """Every queue."""
        orders = (["".join(order) for order in permutations(*draw)] for draw in self.draws)
        return map("".join, product(*orders))

    def pick(self, rng: Rng) -> str:
        """One queue, each as likely as any other."""
        queue = ""
        for kinds, count in self.draws:
            order = list(kinds)
            rng.shuffle(order)
            queue += "".join(order[:count])
        return queue

    def first(self, length: int) -> "Pattern":
        """The pattern of the first pieces. Each of its queues begins equally many of the whole pattern's."""
        draws = []
        for kinds, count in self.draws:
            if length > 0:
                draws.append(Draw(kinds, min(count, length)))
            length -= count
        return Pattern(tuple(draws))

    def after(self, dealt: str) -> "Pattern":
        """What may still come once a queue has begun with these pieces."""
        draws = []
        for kinds, count in self.draws:
            gone, dealt = dealt[:count], dealt[count:]
            if len(gone) < count:
                draws.append(Draw("".join(kind for kind in kinds if kind not in gone), count - len(gone)))
        return Pattern(tuple(draws))

    def spelled(self, every: Sequence[str] = TETROMINOES.kinds) -> str:
        """The shortest way to write it."""
        parts = []
        for kinds, count in self.draws:
            lacking = "".join(kind for kind in every if kind not in kinds)
            choice = min(f"[{kinds}]", f"[^{lacking}]", key=len) if lacking else "*"
            how_many = "" if count == 1 else "!" if count == len(kinds) else f"p{count}"
            parts.append(kinds if len(kinds) == 1 else choice + how_many)
        return ",".join(parts)


def size_text(size: int) -> str:
    """A number of queues, which may have too many digits to print."""
    return str(size) if size < 10**MOST_DIGITS else f"about 10^{log10(size):.0f}"


def _draw(part: re.Match[str], every: Sequence[str]) -> Draw:
    letters = part["one"] or part["listed"].replace(",", "")
    if part["one"] == "*":
        kinds = list(every)
    else:
        if stray := next((letter for letter in letters if not kinds_named(letter, every)), None):
            hint = "write p and a number after a choice, as in *p4" if stray in "pP0123456789" else ""
            hint = hint or f"a part is one of {''.join(every)}, or *, [SZ] or [^T], then perhaps pN or !"
            raise BadInput(f"{quote(stray)} is not a piece; {hint}")
        named = kinds_named(letters, every)
        if len(set(named)) < len(named):
            raise BadInput(f"{quote(part[0])} names a piece twice")
        kinds = [kind for kind in every if kind not in named] if part["but"] else named
    if not kinds:
        raise BadInput(f"{quote(part[0])} leaves no piece to choose")
    count = len(kinds) if part["all"] else int((part["count"] or "1").lstrip("0")[:9] or 0)
    if not 1 <= count <= len(kinds):
        raise BadInput(f"{quote(part[0])} can draw from 1 to {len(kinds)} different pieces")
    return Draw("".join(kinds), count)
