"""Many arena games between two named players, on several cores, and what the results show."""

import _thread
import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import NamedTuple

from game.solvers.drop.arena import Tally, play_game
from game.solvers.drop.bot import Bot, Player, find_level
from game.solvers.drop.outside import ANSWER_SECONDS, OutsideBot
from game.solvers.drop.ruleset import guideline

Z_95 = 1.96
UNWIND_SECONDS = 1.0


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
            return
        with multiprocessing.get_context("spawn").Pool(min(jobs, count), _start_worker) as pool:
            yield from pool.imap(self.game, range(count))
            pool.close()
            pool.join()  # A worker that is terminated on its way out may complain.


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


def unwind_when_terminated() -> None:
    """Makes SIGTERM and a hang-up run `finally` blocks, so that outside bots end with this process."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl+C and terminates its workers.
    unwind_when_terminated()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _thread.interrupt_main(signal.SIGTERM)
        time.sleep(UNWIND_SECONDS)
        os._exit(1)  # It was waiting for work, so there was nothing to unwind.
