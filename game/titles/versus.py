"""Versus, a modern mode for two to eight seats, and the perfect-clear solver."""

import esper

from game.api import (
    TICKS_PER_SECOND,
    ModApi,
    Referee,
    Rounds,
    Solution,
    Target,
    Targeting,
    Tick,
    ToppedOut,
    World,
)
from game.components.versus import Firepower
from game.engine.folders import RESOURCES
from game.rules.drop.school import SchoolRules
from game.rules.drop.values import DropRules
from game.systems.versus.audio import VersusAudio
from game.systems.versus.courier import Courier
from game.systems.versus.dealer import Dealer
from game.systems.versus.interlude import Interlude

VERSUS = "versus"


class DropReferee(Referee):
    """Gives the round to the last seat that has not topped out, and the match to the first with enough rounds."""

    falls_on = (ToppedOut,)


def register(api: ModApi) -> None:
    """Adds the mode and the solver to `drop`."""
    api.sounds(RESOURCES / "sounds" / "versus.json")
    drop = api.game("drop")
    drop.mode(
        VERSUS,
        blurb="Fight a bot or a friend",
        base="custom",
        rules={"gravity": "slow"},
        choices={"spins": ("t", "all"), "gravity": ("slow", "brisk", "none"), "rotation": ("srs", "srs+")},
        record=None,
        countdown=3 * TICKS_PER_SECOND,
        seats=2,
        most_seats=8,
        view=VERSUS,
        setup=setup,
    )
    drop.add("versus_send", Courier, phase="score", modes=VERSUS)
    drop.replace("game_over", DropReferee, modes=VERSUS)
    drop.add("interlude", Interlude, after="game_over", modes=VERSUS)
    drop.add("dealer", Dealer, after="interlude", modes=VERSUS)
    drop.add("targeting", Targeting, after="dealer", modes=VERSUS)
    drop.add("versus_audio", VersusAudio, after="audio", modes=VERSUS)
    # It takes a word for its cause, which also keeps random test input from ending every match at once.
    drop.action("forfeit", args=(str,), modes=VERSUS)
    drop.action("target", label="Next target", keys="TAB", buttons="righttrigger", args=(int,), modes=VERSUS)
    drop.solver(solve)


def setup(tick: Tick[DropRules]) -> None:
    """Creates what several of the mode's systems and its view share."""
    esper.create_entity(Rounds(), Target(), Firepower())


def solve(world: World) -> Solution:
    """Looks for a perfect clear, or in a lesson for what its aim asks."""
    from game.solvers.drop.school import recital  # Most commands never need them.
    from game.solvers.drop.script import solve
    from game.solvers.slices import finish

    if isinstance(world.rules, SchoolRules):
        return finish(recital.solve(world.blueprint))
    return solve(world.blueprint)
