"""Coffee Block Rush: slide each crate to the gate of its colour."""

import esper

from game.api import ModApi, Result, Rng, Score, Solution, Tick, World
from game.components.coffee import (
    Axis,
    Crate,
    Floor,
    FloorTile,
    Gate,
    History,
    Ice,
    Lock,
    Par,
    Position,
    Tools,
    position,
)
from game.engine.folders import RESOURCES
from game.rules.coffee.cars import import_layouts
from game.rules.coffee.scenario import CoffeeScenario
from game.rules.coffee.values import CoffeeRules, stars_for
from game.solvers.coffee.start import start_of
from game.systems.banners import Banners
from game.systems.coffee.audio import CoffeeAudio
from game.systems.coffee.hints import Hints
from game.systems.coffee.history import KeepHistory
from game.systems.coffee.input import Input
from game.systems.coffee.lanes import Lanes
from game.systems.coffee.redo import Redo
from game.systems.coffee.scoring import Scoring
from game.systems.coffee.serve import Serve
from game.systems.coffee.slide import Slide
from game.systems.coffee.thaw import Thaw
from game.systems.coffee.undo import Undo
from game.systems.coffee.unlock import Unlock
from game.systems.coffee.victory import Victory


def register(api: ModApi) -> None:
    """Registers the game."""
    api.sounds(RESOURCES / "sounds" / "coffee.json")
    coffee = api.add_game(
        "coffee",
        title="Coffee Block Rush",
        blurb="Slide each crate to its cups",
        rules=CoffeeRules(),
        scenario=CoffeeScenario,
        setup=setup,
        result=result,
        fingerprint=fingerprint,
        view="coffee",
        tune="coffee.tune",
    )
    # Every finished level scores the same beans, so stars and best moves are the records here.
    coffee.mode("campaign", blurb="72 levels, each with a proven par", record=None)
    coffee.mode("daily", blurb="A new level every day", rules={"daily": True}, record=None)

    coffee.add("input", Input, phase="input")
    coffee.add("slide", Slide, phase="move")
    coffee.add("serve", Serve, phase="clear")
    coffee.add("thaw", Thaw, phase="clear")
    coffee.add("unlock", Unlock, phase="clear")
    coffee.add("history", KeepHistory, phase="score")
    coffee.add("scoring", Scoring, phase="score")
    coffee.add("victory", Victory, phase="react")
    coffee.add("redo", Redo, phase="react")
    coffee.add("undo", Undo, phase="react")
    coffee.add("hints", Hints, phase="react")
    coffee.add("lanes", Lanes, phase="react")
    coffee.add("banners", Banners, phase="react")
    coffee.add("audio", CoffeeAudio, phase="react")

    coffee.action("drag", args=(str, int, int), sample=_any_move)
    coffee.action("undo", label="Undo (bomb)", keys=["Z", "U"], buttons="x")
    coffee.action("redo", label="Redo", buttons="righttrigger")
    coffee.action(
        "hint",
        label="Hint (saw)",
        keys="H",
        buttons="y",
        args=(str, int, int),
        args_optional=True,
        sample=_any_move,
    )
    coffee.solver(solve)
    coffee.text_importer(import_layouts)


def setup(tick: Tick[CoffeeRules]) -> None:
    """Creates the floor, the crates, the gates, the tiles and the counters."""
    start = start_of(tick.scenario, tick.rules)
    level = start.level
    esper.create_entity(Floor(level.width, level.height, level.walls), Par(start.par))
    esper.create_entity(Score(), History(), Tools(tick.rules.bombs, tick.rules.saws))
    for crate in level.crates:
        restraints = (
            crate.axis and Axis(crate.axis),
            crate.ice and Ice(crate.ice),
            crate.key and Lock(crate.key),
        )
        esper.create_entity(
            Crate(crate.name, crate.shape, crate.color), Position(crate.spot), *filter(None, restraints)
        )
    for opening in level.gates:
        esper.create_entity(Gate(opening))
    for cell, kind in start.tiles:
        esper.create_entity(FloorTile(cell, kind))


def result(world: World) -> Result:
    """What `sim` prints. `stars` is null until a level whose par is known has been won."""
    from game.solvers.coffee.modded import par_of  # Most commands never need it.

    moves, par, tools = len(world.one(History).steps), par_of(world), world.one(Tools)
    return {
        "board": position(world.all).rows(),
        "moves": moves,
        "score": world.one(Score).points,
        "bombs": tools.bombs,
        "saws": tools.saws,
        "par": par,
        "stars": stars_for(moves, par) if world.won and par else None,
    }


def fingerprint(world: World) -> object:
    """The facts that replays checksum. Stored replays depend on them, so they never change."""
    spots = [at.spot for _, at in world.all(Position)]
    tools = world.one(Tools)
    return spots, len(world.one(History).steps), world.one(Score).points, tools.bombs, tools.saws


def solve(world: World) -> Solution:
    """A shortest solution under the mods that are loaded, if one can be proven within the budget."""
    from game.solvers.coffee.modded import solution  # Most commands never need it.

    return solution(world, world.rules.solver_states)


def _any_move(rng: Rng) -> tuple[str, int, int]:
    return rng.choice("ABCDEFGH"), rng.below(8), rng.below(8)
