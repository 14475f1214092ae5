"""Our levels and outside programs as bots that take a seat: iterators of each tick's presses."""

from functools import partial

from game.engine.clock import TICKS_PER_SECOND
from game.engine.commands import Command
from game.engine.errors import BadInput, unknown
from game.engine.world import World
from game.solvers.drop.bot import Bot, Player, find_level, levels
from game.solvers.drop.outside import OutsideBot
from game.solvers.drop.reading import rules_of
from game.solvers.drop.steady_pilot import pilot_for

# An outside bot may think for this share of the time that its pace gives each piece.
PONDER_SHARE = 0.5
# Twins that must keep one speed start this many ticks apart.
LATE_START = 3
# A faster player thinks harder in each tick, so that our top level is done in half of its time.
NODES_PER_PIECE = 3000


class Seated:
    """A player at the keys of one world."""

    def __init__(self, world: World, player: Player) -> None:
        # Twins with the same pieces would mirror each other, and draw for ever.
        bots = [seat.bot for seat in world.blueprint.seats[: world.seat + 1]]
        twins = bots[:-1].count(bots[-1]) if bots[-1] else 0
        speed = world.scenario.pps
        player.pace = round(TICKS_PER_SECOND / speed) if speed else player.pace + twins
        self._late_ticks = LATE_START * twins if speed else 0
        self._pilot = pilot_for(world, rules_of(world), player)
        self._pilot.nodes_per_tick = max(self._pilot.nodes_per_tick, NODES_PER_PIECE // player.pace)

    @property
    def name(self) -> str:
        """What the player calls itself. An outside bot says so only once it has started."""
        return self._pilot.player.name

    @property
    def forfeit(self) -> str:
        """Why the player has given up, if it has, in words that follow its name."""
        return self._pilot.forfeit

    def close(self) -> None:
        """Ends whatever the player has started."""
        self._pilot.player.close()

    def __iter__(self) -> "Seated":
        return self

    def __next__(self) -> list[Command]:
        if self._late_ticks and self._pilot.world.elapsed >= 0:
            self._late_ticks -= 1
            return []
        return self._pilot()


def built_in_bot(level_name: str, world: World) -> Seated:
    """One of our levels. The same scenario and seat always play the same way."""
    level = find_level(level_name)
    if level is None:
        raise BadInput(unknown("level", level_name, [each.name for each in levels()]))
    return Seated(world, Bot(rules_of(world), level, world.scenario.seed + world.seat))


def outside_bot(command: str, world: World) -> Seated:
    """A Tetris Bot Protocol program, at the pace of our top level. Raises `BadInput` if there is no such program."""
    ponder = PONDER_SHARE / (world.scenario.pps or TICKS_PER_SECOND / levels()[-1].pace)
    return Seated(world, OutsideBot(rules_of(world), command, ponder=ponder))


beginner = partial(built_in_bot, "beginner")
easy = partial(built_in_bot, "easy")
medium = partial(built_in_bot, "medium")
strong = partial(built_in_bot, "strong")
hard = partial(built_in_bot, "hard")
