"""Versus, a modern mode for two seats, and the perfect-clear solver."""

import esper

from game.api import TICKS_PER_SECOND, ModApi, Solution, Tick, World
from game.components.versus import Firepower, Incoming, Rounds
from game.engine.folders import RESOURCES
from game.systems.versus.attack import Attack
from game.systems.versus.audio import VersusAudio
from game.systems.versus.dealer import Dealer
from game.systems.versus.exchange import Exchange
from game.systems.versus.garbage import RisingGarbage
from game.systems.versus.interlude import Interlude
from game.systems.versus.referee import Referee

VERSUS = "versus"


def register(api: ModApi) -> None:
    """Adds the mode and the solver to `drop`."""
    api.sounds(RESOURCES / "sounds" / "versus.json")
    drop = api.game("drop")
    drop.mode(
        VERSUS,
        blurb="Fight a bot or a friend",
        base="custom",
        rules={"gravity": "slow"},
        record=None,
        countdown=3 * TICKS_PER_SECOND,
        seats=2,
        view=VERSUS,
        setup=setup,
    )
    drop.add("attack", Attack, phase="score", modes=VERSUS)
    drop.add("exchange", Exchange, phase="score", modes=VERSUS)
    drop.add("garbage", RisingGarbage, phase="score", modes=VERSUS)
    drop.replace("game_over", Referee, modes=VERSUS)
    drop.add("interlude", Interlude, after="game_over", modes=VERSUS)
    drop.add("dealer", Dealer, after="interlude", modes=VERSUS)
    drop.add("versus_audio", VersusAudio, after="audio", modes=VERSUS)
    # It takes a word for its cause, which also keeps random test input from ending every match at once.
    drop.action("forfeit", args=(str,), modes=VERSUS)
    drop.solver(solve)


def setup(tick: Tick) -> None:
    """Creates what several of the mode's systems and its view share."""
    esper.create_entity(Rounds(), Incoming(), Firepower())


def solve(world: World) -> Solution:
    """Looks for a perfect clear."""
    from game.solvers.drop.script import solve  # Most commands never need it.

    return solve(world.blueprint)
