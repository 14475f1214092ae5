"""Reads the rules and the position out of a running world."""

from functools import lru_cache

from game.components.drop.modern import AutoShift, Hold, Streaks
from game.components.drop.state import ActivePiece, Progress, Queue
from game.components.drop.well import Well
from game.components.versus import Deck, Incoming
from game.engine.world import World
from game.rules.drop.handling import INSTANT
from game.rules.drop.movement import ALL_THE_WAY, entry_pose, spawn_pose
from game.rules.drop.randomizers import BAG_COPIES
from game.rules.drop.speeds import ROW, fall_per_tick
from game.rules.drop.values import DropRules
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import Pose, Ruleset
from game.toolkit import BlockBoard

MOVES = frozenset({"cw", "ccw", "flip", "hold", "floor", "soft"})
BASICS = frozenset({"left", "right", "hard"})
TAP_TICKS = 6
"""Where keys have fixed timing, bots and advice tap no more often than this."""
# A piece that falls this far between two taps is on the stack for most of them.
ROWS_PER_TAP_AS_IF_INSTANT = 3
# A stack must come down before gravity quickens, so a look ahead takes the speed of this many lines later.
LINES_FORESEEN = 10


def rules_of(
    world: World, *, without: frozenset[str] = frozenset(), spins: bool = True, gravity: bool = False
) -> Ruleset:
    """How pieces move in a world, if the actions `without` are never pressed.

    With `gravity`, instant gravity limits them as it limits a person. A pilot can press a whole path in a tick.
    """
    values: DropRules = world.rules
    modern, is_timed = is_modern(world), world.first(AutoShift) is not None
    switched_off = {
        "hold": not world.one(Hold).available,
        "flip": not values.half_turns,
        "soft": modern and not is_timed and world.scenario.handling.sdf == INSTANT,
    }
    actions = frozenset(
        name for name in MOVES - without if name in world.actions and not switched_off.get(name)
    )
    instant = gravity and not is_timed and rows_per_tick(world) >= ALL_THE_WAY
    spins = modern and spins and values.spins != "none"
    rules = _compile(_Same(values), actions, BASICS.difference(world.actions), modern, spins, instant)
    if not (gravity and is_timed):
        return rules
    soon = world.one(Progress).level_after(LINES_FORESEEN, values)
    speed = max(rows_per_tick(world), fall_per_tick(values.gravity(soon)) / ROW)
    rows_per_tap = round(speed * TAP_TICKS, 3)
    if values.lock_rule.by_fall:
        return _timed(rules, "console", False, min(rows_per_tap, values.height))
    return _timed(rules, "arcade", rows_per_tap >= ROWS_PER_TAP_AS_IF_INSTANT, 0)


def steering_rules(values: DropRules) -> Ruleset:
    """How pieces shift and turn under the modern systems, for whoever has the rule values but no world."""
    turns = frozenset({"cw", "ccw", *["flip"] * values.half_turns})
    return _compile(_Same(values), turns, frozenset(), True, False, False)


@lru_cache(maxsize=32)
def _timed(rules: Ruleset, style: str, instant: bool, rows_per_column: float) -> Ruleset:
    return rules.timed(style, instant=instant, rows_per_column=rows_per_column)


def is_modern(world: World) -> bool:
    """Whether the modern systems run, and not the classic ones."""
    return "modern" in world.mode.labels or world.first(AutoShift) is not None


def rows_per_tick(world: World) -> float:
    """How fast a piece falls by itself."""
    return fall_per_tick(world.rules.gravity(world.one(Progress).level)) / ROW


def position_of(world: World, rules: Ruleset, previews: int | None = None) -> Position | None:
    """What the player can see, with the piece taken to be at its spawn. None if no piece is in play."""
    piece = world.first(ActivePiece)
    if piece is None or world.over:
        return None
    hold, streaks, incoming = world.one(Hold), world.one(Streaks), world.one(Incoming)
    upcoming = world.one(Queue).upcoming[: world.rules.previews if previews is None else previews]
    return Position(
        board=board_of(world, rules),
        queue=piece.kind + "".join(upcoming),
        hold=hold.kind or "",
        can_hold=not hold.used,
        combo=streaks.clears,
        back_to_back=bool(streaks.difficult),
        incoming=incoming.rows,
        bag=_rest_of_bag(world, len(upcoming)),
    )


def _rest_of_bag(world: World, seen: int) -> str | None:
    """Bags are dealt whole, so the last piece that waits unseen ends one."""
    size = BAG_COPIES.get(world.rules.randomizer, 0) * len(world.rules.pieces.kinds)
    queue, deck = world.one(Queue), world.first(Deck)
    unseen = queue.upcoming[seen:] + (deck.queue.upcoming if deck else [])
    is_scripted = unseen and not (queue.recent or deck)
    return None if is_scripted or not size else "".join(sorted(unseen[: len(unseen) % size]))


def board_of(world: World, rules: Ruleset) -> int:
    """The stack."""
    return packed(world.one(Well).board, rules)


def packed(blocks: BlockBoard[int], rules: Ruleset) -> int:
    """A board of the game's as one of ours."""
    board = 0
    for row in blocks.row_masks():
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
def _compile(
    key: _Same, actions: frozenset[str], lacking: frozenset[str], modern: bool, spins: bool, instant: bool
) -> Ruleset:
    values = key.values

    def spawn(kind: str) -> tuple[int, int]:
        pieces = values.pieces
        return (
            spawn_pose(pieces.specs[kind], values) if modern else entry_pose(pieces, kind, values.width)
        ).origin

    return Ruleset(
        values.pieces,
        values.rotation,
        width=values.width,
        rows=values.height,
        hidden_rows=values.hidden_rows,
        actions=actions,
        spins=spins,
        high_spawn=modern,
        lock_out=modern and values.lock_out,
        instant=instant,
        spawn=spawn,
        lacking=lacking,
        randomizer=values.randomizer,
        all_spins=values.spins == "all",
        spill=values.spill,
    )
