"""Versus, a modern mode for two seats, and the perfect-clear solver."""

import esper

from game.api import TICKS_PER_SECOND, ModApi, Solution, Tick, World
from game.components.versus import Firepower, Rounds
from game.engine.folders import RESOURCES
from game.rules.drop.values import DropRules
from game.systems.versus.audio import VersusAudio
from game.systems.versus.courier import Courier
from game.systems.versus.dealer import Dealer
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
    drop.add("versus_send", Courier, phase="score", modes=VERSUS)
    drop.replace("game_over", Referee, modes=VERSUS)
    drop.add("interlude", Interlude, after="game_over", modes=VERSUS)
    drop.add("dealer", Dealer, after="interlude", modes=VERSUS)
    drop.add("versus_audio", VersusAudio, after="audio", modes=VERSUS)
    # It takes a word for its cause, which also keeps random test input from ending every match at once.
    drop.action("forfeit", args=(str,), modes=VERSUS)
    drop.solver(solve)


def setup(tick: Tick[DropRules]) -> None:
    """Creates what several of the mode's systems and its view share."""
    esper.create_entity(Rounds(), Firepower())


def solve(world: World) -> Solution:
    """Looks for a perfect clear."""
    from game.solvers.drop.script import solve  # Most commands never need it.

    return solve(world.blueprint)
