"""Reads the rules and the position out of a running world."""

from functools import lru_cache

from game.components.drop.modern import Hold, Streaks
from game.components.drop.state import ActivePiece, Progress, Queue
from game.components.drop.well import Well
from game.components.versus import Incoming
from game.engine.world import World
from game.rules.drop.handling import INSTANT
from game.rules.drop.movement import ALL_THE_WAY, arrival, entry_pose
from game.rules.drop.speeds import ROW, fall_per_tick
from game.rules.drop.values import DropRules
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import Pose, Ruleset
from game.toolkit import BlockBoard

MOVES = frozenset({"cw", "ccw", "flip", "hold", "floor", "soft"})


def rules_of(
    world: World, *, without: frozenset[str] = frozenset(), spins: bool = True, gravity: bool = False
) -> Ruleset:
    """How pieces move in a world, if the actions `without` are never pressed.

    With `gravity`, instant gravity limits them as it limits a person. A pilot can press a whole path in a tick.
    """
    values: DropRules = world.rules
    is_modern = world.first(Hold) is not None
    switched_off = {
        "hold": not values.hold,
        "flip": not values.half_turns,
        "soft": is_modern and world.scenario.handling.sdf == INSTANT,
    }
    actions = frozenset(
        name for name in MOVES - without if name in world.blueprint.actions and not switched_off.get(name)
    )
    instant = gravity and rows_per_tick(world) >= ALL_THE_WAY
    return _compile(
        _Same(values), actions, is_modern, is_modern and spins and values.spins != "none", instant
    )


def rows_per_tick(world: World) -> float:
    """How fast a piece falls by itself."""
    return fall_per_tick(world.rules.gravity(world.one(Progress).level)) / ROW


def position_of(world: World, rules: Ruleset, previews: int | None = None) -> Position | None:
    """What the player can see, with the piece taken to be at its spawn. None if no piece is in play."""
    piece = world.first(ActivePiece)
    if piece is None or world.over:
        return None
    hold, streaks, incoming = world.first(Hold) or Hold(), world.first(Streaks), world.first(Incoming)
    upcoming = world.one(Queue).upcoming[: world.rules.previews if previews is None else previews]
    return Position(
        board=board_of(world, rules),
        queue=piece.kind + "".join(upcoming),
        hold=hold.kind or "",
        can_hold=not hold.used,
        combo=streaks.clears if streaks else 0,
        back_to_back=bool(streaks and streaks.difficult),
        incoming=incoming.rows if incoming else 0,
    )


def board_of(world: World, rules: Ruleset) -> int:
    """The stack."""
    board = 0
    for row in world.one(Well).board.row_masks():
        board = board << rules.grid.stride | row
    return board


def pose_of(piece: ActivePiece, rules: Ruleset) -> Pose:
    """Where the falling piece is now."""
    return rules.pose(piece.kind, *piece.pose.origin, piece.pose.rotation)


class _Same:
    """Rule values as a cache key, since a rotation system's tables cannot be hashed."""

    def __init__(self, values: DropRules) -> None:
        self.values = values

    def __hash__(self) -> int:
        return hash(self.values.width)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and self.values == other.values


@lru_cache(maxsize=16)
def _compile(key: _Same, actions: frozenset[str], is_modern: bool, spins: bool, instant: bool) -> Ruleset:
    values = key.values
    empty: BlockBoard[int] = BlockBoard(values.width, values.height, values.hidden_rows)

    def spawn(kind: str) -> tuple[int, int]:
        spec = values.pieces.specs[kind]
        dropped = arrival(empty, spec, values) if is_modern else None
        return (dropped.translated(0, -1) if dropped else entry_pose(spec, values.width)).origin

    return Ruleset(
        values.pieces,
        values.rotation,
        width=values.width,
        rows=values.height,
        hidden_rows=values.hidden_rows,
        actions=actions,
        spins=spins,
        high_spawn=is_modern,
        lock_out=is_modern and values.lock_out,
        instant=instant,
        spawn=spawn,
    )
