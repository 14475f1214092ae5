"""Many arena games between two named players, on several cores, and what the results show."""

import math
from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import NamedTuple

from game.solvers.drop.arena import Tally, play_game
from game.solvers.drop.bot import Bot, Player, find_level
from game.solvers.drop.outside import ANSWER_SECONDS, OutsideBot
from game.solvers.drop.ruleset import guideline
from game.solvers.workers import shared_out

Z_95 = 1.96


class Standing(NamedTuple):
    """One player's results. `score` counts a draw as half a win; `interval` is its 95% interval."""

    wins: int
    draws: int
    forfeits: int
    score: float
    interval: tuple[float, float]
    attack_per_piece: float


@dataclass(frozen=True)
class Contest:
    """Each entrant is one of our levels or the command of an outside bot. `pace` makes both equally fast."""

    entrants: tuple[str, str]
    seed: int = 0
    most_pieces: int = 1000
    pace: int | None = None
    timeout: float = ANSWER_SECONDS
    ponder: float = 0.0

    def player(self, entrant: str, seed: int = 0) -> Player:
        """The player that an entrant names. Raises `BadInput` if it names nothing."""
        level = find_level(entrant)
        player: Player
        if level:
            player = Bot(guideline(), level, seed)
        else:
            player = OutsideBot(guideline(), entrant, timeout=self.timeout, ponder=self.ponder, blocking=True)
        player.pace = self.pace or player.pace
        return player

    def game(self, number: int) -> list[Tally]:
        """Plays one game. Each seed is played twice, with the seats swapped."""
        seed = self.seed + number // 2
        order = -1 if number % 2 else 1
        with ExitStack() as stack:
            players = [stack.enter_context(closing(self.player(each, seed))) for each in self.entrants]
            return play_game(guideline(), players[::order], seed, self.most_pieces)[::order]

    def games(self, count: int, jobs: int = 1) -> Generator[list[Tally], None, None]:
        """Plays games in order. The number of jobs never changes a result."""
        # An outside bot needs a worker to end it, should this process be killed outright.
        if jobs <= 1 and all(map(find_level, self.entrants)):
            yield from map(self.game, range(count))
        else:
            yield from shared_out(self.game, range(count), jobs)


def standing(games: Sequence[Sequence[Tally]], side: int) -> Standing:
    """Sums up one side of these games."""
    own = [game[side] for game in games]
    wins = sum(game[1 - side].lost for game in games)
    draws = len(games) - wins - sum(tally.lost for tally in own)
    score = (wins + draws / 2) / len(games)
    return Standing(
        wins=wins,
        draws=draws,
        forfeits=sum(bool(tally.forfeit) for tally in own),
        score=score,
        interval=wilson_interval(score, len(games)),
        attack_per_piece=sum(tally.attack for tally in own) / max(sum(tally.pieces for tally in own), 1),
    )


def wilson_interval(share: float, trials: int) -> tuple[float, float]:
    """Where the true share lies, 95 times in 100. Unlike the usual formula it holds near 0 and 1."""
    weight = Z_95**2 / trials
    middle = (share + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(middle - reach, 0.0), min(middle + reach, 1.0)
