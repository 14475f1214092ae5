"""Finished games that wait to be analysed. The work is done only while no game is being played."""

from collections import Counter, deque
from datetime import date
from weakref import WeakKeyDictionary

from game.solvers.drop.analysis import Analysis
from game.solvers.drop.faults import kind_of
from game.solvers.slices import Job, Work
from game.ui.games.drop.training import history
from game.ui.games.drop.training.deck import Deck
from game.view import Shell, counted, theme, work_for

SECONDS_PER_FRAME = 0.008
MOST_WAITING = 20
# A few real mistakes from each game, and none of the slips on which good players would disagree.
PUZZLES_PER_GAME, LEAST_COST = 3, 1.2
HIGHEST_STACK = 3 / 4

_OF_SHELL: WeakKeyDictionary[Shell, "Backlog"] = WeakKeyDictionary()


class Backlog:
    """One for each running program. What has not been reached when the program ends is left unanalysed."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[Analysis, Job[None]]] = deque(maxlen=MOST_WAITING)

    @classmethod
    def of(cls, shell: Shell) -> "Backlog":
        """The program's own."""
        return _OF_SHELL.setdefault(shell, cls())

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def words(self) -> str:
        """How far it has got; empty when it is done."""
        return f"Analysing {counted(len(self), 'game')}: {self._waiting[0][0].progress:.0%}" if self else ""

    def add(self, shell: Shell, analysis: Analysis, mode: str) -> None:
        """Puts a game at the end."""
        self._waiting.append((analysis, Job(_study(shell, analysis, mode, history.today()))))

    def work(self) -> bool:
        """Does a frame's share. Returns whether that has finished a game."""
        if is_done := bool(self) and work_for(SECONDS_PER_FRAME, lambda: self._waiting[0][1].advance(1)):
            self._waiting.popleft()
        return is_done


def _study(shell: Shell, analysis: Analysis, mode: str, day: date) -> Work[None]:
    costliest = sorted((yield from analysis.run()), key=lambda mistake: -mistake.cost)
    kinds = Counter(kind_of(mistake.reason) for mistake in analysis.mistakes)
    history.add(shell, day, mode, {"analysed": analysis.placements, **kinds})
    # The last pieces of a lost game are costly whatever is done with them.
    grid, highest = analysis.rules.grid, analysis.rules.rows * HIGHEST_STACK
    worth = [each for each in costliest if each.cost >= LEAST_COST and kind_of(each.reason) != "height"]
    worth = [each for each in worth if grid.top(each.turn.position.board) <= highest]
    was_idle, made = not Deck.load(shell).due(history.today()), 0
    for mistake in worth:
        for puzzle in (yield from analysis.puzzles([mistake])) if made < PUZZLES_PER_GAME else ():
            deck, made = Deck.load(shell), made + 1
            deck.add(puzzle, day)
            deck.save(shell)
    if was_idle and (due := Deck.load(shell).due(history.today())):
        shell.toast(f"School → Daily review has {counted(len(due), 'puzzle')} from your play", theme.GOOD)
