"""Plays each game at random for a long time, with rewinds, checking its invariants as it goes.

python -m scripts.soak [--ticks N] [--seed N] [GAME]...
"""

import argparse
from collections.abc import Callable
from itertools import count, cycle, islice

from tqdm import tqdm

from game.components.coffee import Crate, Floor, Position
from game.components.drop.state import ActivePiece
from game.components.drop.well import LockedCell, Well
from game.components.swap.stack import Stack, SwapPanel
from game.engine import replay
from game.engine.digest import digest
from game.engine.random_play import random_input
from game.engine.rng import Rng
from game.engine.scenario import to_data
from game.engine.timeline import Timeline
from game.engine.world import World
from game.rules.drop.movement import fits, spawn_pose
from game.titles import built_in
from game.titles.trials import trial_games

REGISTRY = built_in()
LONGEST_GAME = 4000
CHECK_EVERY = 25


def check_drop(world: World) -> None:
    board, piece = world.one(Well).board, world.first(ActivePiece)
    in_well = sorted(entity for _, entity in board.occupied_cells())
    assert in_well == [entity for entity, _ in world.all(LockedCell)], "the well and the cell entities differ"
    if piece and not world.over and not fits(board, piece.pose):
        # Without the rule `block_out`, as in Retro, a piece may enter over the stack.
        is_entering = piece.pose == spawn_pose(piece.pose.spec, world.rules)
        assert is_entering and not world.rules.block_out, "the piece overlaps the stack"


def check_swap(world: World) -> None:
    placed = [entity for row in world.one(Stack).rows for entity in row if world.get(entity, SwapPanel)]
    assert sorted(placed) == [entity for entity, _ in world.all(SwapPanel)], (
        "a panel is lost or in two places"
    )


def check_coffee(world: World) -> None:
    floor, covered = world.one(Floor), []
    for entity, position in world.all(Position):
        left, top = position.spot
        covered += [(left + col, top + row) for col, row in world.get(entity, Crate).shape]
    assert len({*covered, *floor.walls}) == len(covered) + len(floor.walls), "crates overlap"
    assert all(0 <= col < floor.width and 0 <= row < floor.height for col, row in covered), (
        "a crate is outside"
    )


INVARIANTS: dict[str, Callable[[World], None]] = {
    "drop": check_drop,
    "swap": check_swap,
    "coffee": check_coffee,
}


def soak_one(timeline: Timeline, seed: int, ticks: int) -> int:
    """Plays one game, now and then going back and forward again, or going back and playing on."""
    dice, check = Rng(seed, "soak"), INVARIANTS[timeline.blueprint.game.name]
    played = 0
    for played, commands in enumerate(islice(random_input(timeline.blueprint, seed), ticks), 1):
        timeline.step(commands)
        if played % CHECK_EVERY == 0:
            for world in timeline.match.worlds:
                check(world)
            if dice.chance(1, 12):
                now, before = timeline.now, digest(*timeline.match.worlds)
                timeline.seek(now - dice.below(200))
                timeline.seek(now)
                assert digest(*timeline.match.worlds) == before, "going back and forward changed the game"
                timeline.rewind(dice.below(100))
            if timeline.match.over:
                break
    assert replay.played(replay.record(timeline), REGISTRY).match.result() == timeline.match.result()
    return played


def soak(game: str, ticks: int, seed: int = 0, progress: Callable[[int], object] = int) -> int:
    """Plays all of a game's modes in turn for that many ticks. Returns the number of games."""
    starts = [
        each.scenario for mode in REGISTRY.game(game).modes for each in trial_games(REGISTRY, game, mode)
    ]
    longest = min(LONGEST_GAME, ticks // len(starts) + 1)
    for games, scenario in zip(count(1), cycle(starts)):
        data = {**to_data(scenario), "seed": seed + games}
        if data["mode"] == "campaign":
            data["level"] = 1 + games // 2 % 72
        try:
            played = soak_one(Timeline.played(REGISTRY.blueprint(data)), seed + games, longest)
        except Exception as error:
            error.add_note(f"in {data}")
            raise
        progress(played)
        if (ticks := ticks - played) <= 0:
            return games
    return 0


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", metavar="GAME", nargs="*", help=", ".join(INVARIANTS))
    parser.add_argument("--ticks", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for game in args.games or INVARIANTS:
        with tqdm(total=args.ticks, desc=game, unit="tick", leave=False, disable=None) as bar:
            games = soak(game, args.ticks, args.seed, bar.update)
        print(f"{game}: {args.ticks:,} ticks in {games} games, every invariant held", flush=True)


if __name__ == "__main__":
    main()
