"""Plays a world with the same presses that a person sends."""

from game.components.drop.state import ActivePiece, Progress
from game.components.drop.well import Well
from game.engine.commands import Command, tap
from game.engine.world import World
from game.rules.drop.locking import MOVE_RESET
from game.solvers.drop.bot import Forfeit, Player
from game.solvers.drop.movegen import spawn_pose
from game.solvers.drop.paths import Step, route
from game.solvers.drop.reading import board_of, pose_of, position_of, rows_per_tick
from game.solvers.drop.ruleset import NONE, Placement, Pose, Ruleset
from game.solvers.slices import Job

# A millisecond or two, so thinking never holds up a frame.
NODES_PER_TICK = 125
# A slow player also presses slowly: a tick between presses for each this many ticks of its pace.
PACE_PER_GAP = 12
# Falling faster than this, a piece may pass a ledge between two presses, so all are sent in one tick.
HURRY_ROWS_PER_TICK = 0.15
# At a quicker pace than this, presses that would come too late are all sent in one tick.
FASTEST_UNHURRIED_PACE = 25
# Rows of air that a piece must have to spare before its player dawdles.
SPARE_ROWS = 3


class Pilot:
    """Asks a player where each piece goes and steers it there. Call it once before every tick.

    It watches the piece as it goes, and finds a new path, or a new placement, if gravity spoils the plan.
    `forfeit` says why, once the player has given up.
    """

    def __init__(
        self, world: World, rules: Ruleset, player: Player, seat: int = 0, *, hurry: bool = False
    ) -> None:
        self.world = world
        self.rules = rules
        self.player = player
        self.seat = seat
        self.forfeit = ""
        # Under another lock rule, a soft drop may lock the piece before its last move.
        self._always_hurry = hurry or world.rules.lock_rule != MOVE_RESET
        self.nodes_per_tick = NODES_PER_TICK
        self._turn: tuple[int, int] | None = None
        self._job: Job[Placement | None] | None = None
        self._steps: list[Step] = []
        self._age = self._next_press = 0
        self._is_second_try = self._is_dropping = False

    def __call__(self) -> list[Command]:
        world = self.world
        if self.forfeit:
            can_say_so = "forfeit" in world.actions and world.elapsed >= 0
            return list(tap("forfeit", "bot", seat=self.seat)) if can_say_so else []
        piece = world.first(ActivePiece)
        if piece is None or world.over:
            self._turn = None
            return []
        turn = (world.one(Progress).pieces, world.one(Well).board.revision)
        if turn != self._turn:
            self._turn, self._age, self._next_press = turn, 0, 0
            self._is_second_try = self._is_dropping = False
            self._ask(None)
        self._age += world.elapsed >= 0
        try:
            has_chosen = self._job is not None and self._job.advance(self.nodes_per_tick)
        except Forfeit as forfeit:
            self.forfeit = str(forfeit)
            return []
        if not has_chosen or world.elapsed < 0:
            return []
        actions = ["hard"] if self._is_dropping else self._steer(piece)
        if actions[-1:] == ["hard"] and not self.rules.has_hard_drop:
            self._is_dropping = True
            actions[-1:] = ["soft"] * ("soft" in world.actions)
        return [command for action in actions for command in tap(action, seat=self.seat)]

    def _ask(self, pose: Pose | None) -> None:
        position = position_of(self.world, self.rules)
        self._job = Job(self.player.think(position._replace(pose=pose))) if position else None
        self._steps = []

    def _steer(self, piece: ActivePiece) -> list[str]:
        """This tick's presses."""
        goal, pose = self._job.result if self._job else None, pose_of(piece, self.rules)
        if goal is None:
            return ["hard"]
        if not self._steps or self._steps[0].pose != pose:
            self._steps = self._plan(goal, piece, pose)
        if not self._steps and self._is_second_try:
            return ["hard"]
        if not self._steps:
            self._is_second_try = True
            self._ask(pose)
            return []

        pace, speed = self.player.pace, rows_per_tick(self.world)
        gap = max(pace // PACE_PER_GAP, 1)
        ticks_left = pace - self._age
        is_late = 0 < pace < FASTEST_UNHURRIED_PACE and ticks_left < len(self._steps) - 1
        if self._always_hurry or self._is_second_try or is_late or speed > HURRY_ROWS_PER_TICK:
            count = len(self._steps) - (ticks_left > 0)
        elif self._steps[0].action == "hard":
            count = ticks_left <= 0
        else:
            air = pose.place // self.rules.grid.stride - self.rules.grid.top(board_of(self.world, self.rules))
            can_dawdle = ticks_left > gap * len(self._steps) and air - speed * ticks_left > SPARE_ROWS
            count = self._age >= self._next_press and not can_dawdle
        return self._take(count, gap)

    def _take(self, count: int, gap: int) -> list[str]:
        actions: list[str] = []
        while len(actions) < count:
            action = self._steps[0].action
            if action == "soft" and action not in self.rules.actions:
                break  # Soft drop is instant here, so one row is gravity's to give.
            actions.append(self._steps.pop(0).action)
            # Rows of a soft drop follow each other at once, as if the key were held.
            self._next_press = self._age + (1 if action == "soft" else gap)
        return actions

    def _plan(self, goal: Placement, piece: ActivePiece, pose: Pose) -> list[Step]:
        """The presses from here, or none if the goal is out of reach."""
        board = board_of(self.world, self.rules)
        holds = goal.piece != piece.kind
        start = spawn_pose(self.rules, board, goal.piece) if holds else pose
        if start is None:
            return []
        unspun = goal._replace(spin=NONE)
        steps = route(self.rules, board, goal, start) or route(self.rules, board, unspun, start)
        return [Step("hold", pose)] * holds + steps if steps else []
