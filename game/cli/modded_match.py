"""`blockdrop match --mod`: games through the real systems, since a mod's bots and rules need a world."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.cli.common import registry_with, reporting
from game.engine.clock import TICKS_PER_SECOND
from game.engine.errors import BadInput
from game.engine.match import Match
from game.engine.registry import Blueprint
from game.engine.schema import pick
from game.engine.scripted import Scripted
from game.solvers.drop.arena import Tally
from game.solvers.drop.bot import find_level
from game.solvers.workers import shared_out

# Under rules with no gravity, two bots that press nothing would never reach the limit of pieces.
MOST_TICKS_A_PIECE = 10 * TICKS_PER_SECOND

_registry = cache(registry_with)


@dataclass(frozen=True)
class ModdedContest:
    """Each entrant is one of our levels or a mod's bot. Every process loads the mods for itself."""

    entrants: tuple[str, str]
    seed: int
    most_pieces: int
    mods: tuple[str, ...]
    pps: float | None

    def check(self) -> None:
        """Raises `BadInput` if the games cannot start."""
        self._blueprint(0)

    def game(self, number: int) -> list[Tally]:
        """Plays one round. Each seed is played twice, with the seats swapped."""
        try:
            return self._played(number)
        except BadInput as error:  # Its subclasses cannot be unpickled, which would hang the pool.
            raise BadInput(str(error)) from None

    def _played(self, number: int) -> list[Tally]:
        with reporting(""), closing(Scripted(self._blueprint(number), most_keyframes=2)) as timeline:
            match = timeline.match
            while not match.over and timeline.now < self.most_pieces * MOST_TICKS_A_PIECE:
                timeline.wait(TICKS_PER_SECOND // 6)
                if max(side["pieces"] for side in _sides(match)) >= self.most_pieces:
                    break
            sides = _sides(match)
        is_decided = any(side["won"] for side in sides)
        tallies = [
            Tally(side["pieces"], side["lines"], side["sent"], is_decided and not side["won"])
            for side in sides
        ]
        return tallies[:: -1 if number % 2 else 1]

    def games(self, count: int, jobs: int = 1) -> Generator[list[Tally], None, None]:
        """Plays games in order."""
        yield from shared_out(self.game, range(count), jobs) if jobs > 1 else map(self.game, range(count))

    def _blueprint(self, number: int) -> Blueprint:
        registry = _registry(self.mods)
        scenario = {
            "game": "drop",
            "mode": "versus",
            "seed": self.seed + number // 2,
            "rules": {"first_to": 1},
        }
        plain = registry.blueprint(scenario)
        known = [part.name for part in plain.game.parts_of("bot", plain.mode) if part.name != "guest"]
        try:
            names = [
                level.name if (level := find_level(each)) else pick("bot", each, known)
                for each in self.entrants
            ]
        except BadInput as error:
            raise BadInput(f"{error.cause}. An outside command cannot play with --mod") from None
        seats = [{"bot": name} for name in names[:: -1 if number % 2 else 1]]
        return registry.blueprint({**scenario, "seats": seats, **({"pps": self.pps} if self.pps else {})})


def _sides(match: Match) -> list[dict[str, Any]]:
    first = match.result()
    return [first, *first["rivals"]]
