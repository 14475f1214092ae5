"""Hints for a world: the hinter's, once the mods that are loaded have been seen to accept them."""

from collections.abc import Sequence

from game.components.coffee import History, position
from game.engine.world import World
from game.rules.coffee.level import Move
from game.solvers.coffee.hints import BUDGET, PATIENCE, Hinter
from game.solvers.coffee.modded import blaming_mods, has_guests, is_refereed, unless_it_faults
from game.solvers.coffee.rehearsal import RealMaze, goes_by_the_book
from game.solvers.coffee.start import start_of
from game.solvers.coffee.wide_search import WideSearch
from game.solvers.slices import Job, Work

NO_WAY = "No way through was found"
DEAD_END = "There is no way through from here"
CANNOT_FOLLOW = "No hint can be given with this mod"


class Adviser:
    """Keep one for as long as a level lasts. Call `ask`, then `think` until it returns True, then read `move`.

    A move is offered only as the start of a whole solution. Without one, `excuse` says why, and no saw is due.
    """

    def __init__(self, world: World) -> None:
        self.move: Move | None = None
        self.excuse = ""
        self._world = world
        self._hinter = Hinter(position(world.all))
        self._plan: Sequence[Move] = ()
        self._waited = 0.0
        self._asked: object = None
        self._job: Job[Sequence[Move] | None] | None = None
        start = start_of(world.scenario, world.rules)
        if start.solution:
            self._hinter.learn(start.level, start.solution, optimal=True)

    def ask(self) -> None:
        """Starts on the world's present position."""
        self.move, self.excuse, self._asked = None, CANNOT_FOLLOW, self._moment()
        self._job = Job(blaming_mods(self._world, unless_it_faults(self._advise())))

    def think(self, waited: float) -> bool:
        """Works for a slice, afresh if the board has changed. `waited` is the seconds since `ask`."""
        if self._job is None or self._asked != self._moment():
            self.ask()
        assert self._job is not None
        self._waited = waited
        if self._job.advance(1) and self._job.result:
            self._plan = self._job.result
            self.move, self.excuse = self._plan[0], ""
        return self._job.done

    def _moment(self) -> object:
        return position(self._world.all), len(self._world.one(History).steps)

    def _advise(self) -> Work[Sequence[Move]]:
        world, hinter = self._world, self._hinter
        hinter.ask(position(world.all))
        while not hinter.think(self._waited):
            yield 1
        if not is_refereed(world):
            if not hinter.move:
                self.excuse = DEAD_END if hinter.is_stuck else NO_WAY
                return ()
            if not has_guests(world):
                return [hinter.move]
            if (yield from goes_by_the_book(world, plan := hinter.plan)):
                return plan
        return (yield from self._rehearse())

    def _rehearse(self) -> Work[Sequence[Move]]:
        """Only ever improves on what is left of the last plan, so that hints never go round in a circle."""
        maze = RealMaze(self._world)
        known: Sequence[Move] = ()
        for plan in sorted(filter(None, (self._plan[1:], self._plan, self._hinter.plan)), key=len):
            if (yield from maze.wins(plan)):
                known = plan
                break
        search = WideSearch(maze, BUDGET, known)
        while not (search.done or (search.plan and self._waited >= PATIENCE)):
            search.step()
            yield 1
        if search.solvable is False:
            self.excuse = DEAD_END
        return search.plan or ()
