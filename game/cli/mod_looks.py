"""The part of `mod check` that draws what a mod lends to the window, and seats its bots. It needs no display."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice

from game.engine.bots import Bot
from game.engine.clock import TICKS_PER_SECOND
from game.engine.digest import digest
from game.engine.faults import blame
from game.engine.match import Match
from game.engine.random_play import random_input
from game.engine.registry import Blueprint, Registry
from game.engine.schedule import applies
from game.session.mods import ModManager
from game.session.options import Options
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.ui.kit.canvas import Canvas, painted
from game.ui.kit.geometry import HEIGHT, WIDTH
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

TICKS_WATCHED = 120
DRAWN_KINDS, PAGE_KINDS = ("view", "layer", "hud"), ("home", "menu", "settings")


def try_looks(registry: Registry, name: str, modes: Sequence[tuple[str, str]]) -> list[str]:
    """Returns what is wrong short of an exception, which is raised as the mod's fault."""
    app = App(ModManager(Options(no_mods=True), Settings(), registry), Saves())
    problems: list[str] = []
    try:
        for game, mode in modes:
            blueprint = registry.blueprint({"game": game, "mode": mode, "seed": 1})
            parts = (part for part in blueprint.game.parts if applies(part.modes, blueprint.mode.labels))
            lent = [part for part in parts if part.owner == name]
            if name in (blueprint.game.owner, blueprint.mode.owner) or any(
                p.kind in DRAWN_KINDS for p in lent
            ):
                problems += _watch(app, blueprint)
            for part in lent:
                if part.kind == "bot":
                    _seat(blueprint, part.name)
        for part in (part for game in registry.games.values() for part in game.parts):
            if part.owner == name and part.kind in PAGE_KINDS:
                page, canvas = part.load()(app), Canvas((WIDTH, HEIGHT))
                page.on_show()
                page._begin_frame(canvas, page.fit(canvas.size))
                page.draw(canvas)
                _paint(canvas)
    except Exception as error:
        raise blame(error, registry.mods, name) or error from None
    return list(dict.fromkeys(problems))


def _watch(app: App, blueprint: Blueprint) -> Iterator[str]:
    """Draws a game at its start, and again after some random play."""
    match = Match(blueprint)
    with closing(Scene(app, match)) as scene:
        for ticks in (0, TICKS_WATCHED):
            for commands in islice(random_input(blueprint, 1), ticks):
                match.step(commands)
                scene.on_tick()
                scene.update(1 / TICKS_PER_SECOND)
            before, canvas = digest(*match.worlds), Canvas((WIDTH, HEIGHT))
            scene.draw(canvas, *scene.fits(canvas.size))
            _paint(canvas)
            if digest(*match.worlds) != before:
                yield "drawing changes the game, so its replays will differ; only a system may change a component"


def _paint(canvas: Canvas) -> None:
    """A picture's painter runs only when the window first needs it."""
    for picture in {quad[0] for layer in canvas.finish().layers for quad in layer.quads}:
        painted(picture)


def _seat(blueprint: Blueprint, name: str) -> None:
    match = Match(blueprint)
    with closing(Bot(match.worlds[-1], name)) as bot:
        for _ in range(TICKS_WATCHED):
            match.step(bot.commands())
