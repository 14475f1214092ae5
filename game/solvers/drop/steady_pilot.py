"""Plays a world whose keys have fixed timing, no faster than a person's hands."""

from collections import deque

from game.components.drop.modern import AutoShift, EntryDelay
from game.components.drop.state import ActivePiece, Queue
from game.components.drop.well import Well
from game.engine.clock import TICK
from game.engine.commands import Command, tap
from game.engine.world import World
from game.solvers.drop.bot import Bot, Forfeit, Player
from game.solvers.drop.flight import commands_of, moment_of
from game.solvers.drop.hands import HALF_WAY, Hands, Way, offering
from game.solvers.drop.pilot import NODES_PER_TICK, Pilot
from game.solvers.drop.position import Position
from game.solvers.drop.reading import board_of, position_of, rules_of
from game.solvers.drop.ruleset import Placement, Ruleset
from game.solvers.slices import Job, Work

ENTRY_TURNS = {"": 0, "cw": 1, "ccw": -1}
# The piece falls while its player thinks, so all the thinking is done in the tick after it enters.
ALL_NODES = 1_000_000


class SteadyPilot:
    """Asks a player where each piece goes, among the places in reach, and presses the way there."""

    def __init__(self, world: World, player: Player, seat: int = 0) -> None:
        self.world, self.player, self.seat = world, player, seat
        self.forfeit = ""
        self.nodes_per_tick = NODES_PER_TICK
        self._turn: tuple[int, int] | None = None
        self._entry: Job[str] | None = None
        self._job: Job[Placement | None] | None = None
        self._ways: dict[int, Way] = {}
        self._words: deque[str] = deque()
        self._age = self._steering = 0

    def __call__(self) -> list[Command]:
        world, pieces = self.world, self.world.all(ActivePiece)
        if self.forfeit or world.over or world.elapsed < 0:
            return []
        turn = (pieces[0][0], world.one(Well).board.revision) if pieces else None
        commands = []
        if turn != self._turn:
            commands = [Command(action, False) for action in sorted(world.held)]
            self._turn, self._entry, self._job, self._age = turn, None, None, 0
            self._words.clear()
        try:
            commands += self._steer(pieces[0][1].kind) if pieces else self._await_piece()
        except Forfeit as forfeit:
            self.forfeit = str(forfeit)
        return [command._replace(seat=self.seat) for command in commands]

    def _rules(self) -> Ruleset:
        rules = rules_of(self.world, gravity=True)
        if isinstance(self.player, Bot):
            self.player.play_under(rules)
        return rules

    def _steer(self, kind: str) -> list[Command]:
        world, self._age = self.world, self._age + 1
        if self._job is None or not self._job.done:
            rules = self._rules()
            hands, now = Hands.of(world, rules, kind), moment_of(world, rules)
            if (is_fresh := self._job is None) and (position := position_of(world, rules)):
                self._ways = hands.ways(now)
                self._job = Job(self.player.think(offering(position, self._ways)))
            if not (self._job and self._job.advance(ALL_NODES)):
                return []
            goal = self._job.result.cells if self._job.result else 0
            way = self._ways.get(goal) if is_fresh else None
            way = way or hands.ways(now, HALF_WAY, goal).get(goal) or Way(now)
            self._words = deque(hands.words(way))
            self._steering = len(way.moment.keys)
        if not self._words or (self._steering <= 0 and self._age < self.player.pace):
            return []
        self._steering -= 1
        return commands_of(self._words.popleft())

    def _await_piece(self) -> list[Command]:
        """Our bot works out whether the next piece should enter turned."""
        world = self.world
        if self._entry is None and isinstance(self.player, Bot) and world.one(AutoShift).turns_on_entry:
            self._entry = Job(self._choose_entry(self._rules()))
        is_due = world.one(EntryDelay).left <= TICK
        if self._entry and self._entry.advance(ALL_NODES if is_due else self.nodes_per_tick) and is_due:
            return list(tap(self._entry.result)) if self._entry.result else []
        return []

    def _choose_entry(self, rules: Ruleset) -> Work[str]:
        queue = "".join(self.world.one(Queue).upcoming[: self.world.rules.previews])
        if not (queue and rules.instant):
            return ""
        hands, keys = Hands.of(self.world, rules, queue[0]), dict[int, tuple[int, str]]()
        for key, turns in ENTRY_TURNS.items():
            entry = hands.entry(turns) if not key or key in self.world.actions else None
            for cells, way in hands.ways(entry).items() if entry else ():
                keys[cells] = min(keys.get(cells, (ALL_NODES, "")), (len(way.presses), key))
            yield NODES_PER_TICK
        chosen = yield from self.player.think(offering(Position(board_of(self.world, rules), queue), keys))
        return keys[chosen.cells][1] if chosen else ""


def pilot_for(world: World, rules: Ruleset, player: Player, *, hurry: bool = False) -> Pilot | SteadyPilot:
    """The pilot that suits a world's keys."""
    if world.first(AutoShift):
        return SteadyPilot(world, player, world.seat)
    return Pilot(world, rules, player, world.seat, hurry=hurry)
