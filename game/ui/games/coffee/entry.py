"""From a request to a level: which one it is, whether it carries on, and whether it can be won."""

from contextlib import closing
from datetime import date
from functools import lru_cache

from game.api import BadInput
from game.rules.coffee.level import Level
from game.rules.coffee.values import CoffeeRules
from game.solvers.coffee.modded import has_guests
from game.solvers.coffee.search import Budget
from game.solvers.coffee.start import start_of
from game.solvers.coffee.workshop import Proof, prove
from game.solvers.slices import finish
from game.ui.games.coffee.brewing import Brewing
from game.ui.games.coffee.progress import Progress
from game.view import Page, Request, Shell

CHECKING_STATES = 300_000
"""How hard a person's own level is searched before it opens: two seconds or so at most."""


def lobby(shell: Shell, request: Request) -> Page | None:
    """A mode asked for by name carries on with the level that was left part-way, or brews the day's."""
    if request.get("board") or request.get("level"):
        return None
    rules, wanted = _rules_of(shell, request), {key: request[key] for key in ("game", "mode")}
    if rules.daily:
        wanted["date"] = request.get("date") or date.today().isoformat()
    elif not rules.levels:
        wanted["level"] = Progress.load(shell).highest
    return Brewing(shell, {**request, **wanted}) if not shell.resume(wanted) and rules.daily else None


def prepare(shell: Shell, request: Request) -> Request:
    """Chooses the level if none is named, proves the par of a person's own, and refuses one with no solution."""
    if not any(map(request.get, ("board", "level", "date"))):
        rules = _rules_of(shell, request)
        level = 1 if request.get("script") or rules.levels else Progress.load(shell).highest
        request = {**request, **({"date": date.today().isoformat()} if rules.daily else {"level": level})}
    with closing(shell.try_out(request)) as trial:
        world, scenario = trial.world, trial.world.scenario
    if world.over:
        # Generated levels carry their solution, after which there would be nothing left to play.
        request = {**request, "script": ""}
    if scenario.board is None or (scenario.date and scenario.par):
        return request
    proof = _checked(start_of(scenario, world.rules).level)
    # A mod's systems may open a way that the level alone lacks.
    if proof.fault and not has_guests(world):
        raise BadInput(f"this level has no solution: {proof.fault[1]}", place=proof.fault[0])
    return {**request, "par": proof.par or scenario.par}


def _rules_of(shell: Shell, request: Request) -> CoffeeRules:
    """They are read from level 1, since a day's level takes long to make."""
    with closing(shell.try_out({**request, "level": 1, "date": None, "script": ""})) as trial:
        rules: CoffeeRules = trial.world.rules
    return rules


@lru_cache(maxsize=1)
def _checked(level: Level) -> Proof:
    return finish(prove(level, Budget(states=CHECKING_STATES)))
