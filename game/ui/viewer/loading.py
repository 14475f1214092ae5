"""Choosing the code that a replay is played under."""

from contextlib import suppress
from typing import TYPE_CHECKING

from game.engine import mods
from game.engine.errors import BadInput, quote
from game.engine.registry import Registry
from game.engine.replay import Replay
from game.titles import built_in

if TYPE_CHECKING:
    from game.ui.app import App


def registry_for(app: "App", replay: Replay) -> Registry:
    """The running mods, without those that the replay was not recorded with. It never switches one on."""
    wanted, running = {mod.name for mod in replay.mods}, {mod.name for mod in app.registry.mods}
    if missing := sorted(wanted - running):
        names = ", ".join(map(quote, missing))
        raise BadInput(f"needs the mod {names}; switch it on under Mods, or name its file with --mod")
    with suppress(BadInput):
        if {mod.name for mod in app.registry.blueprint(replay.scenario).mods} <= wanted:
            return app.registry
    return mods.load(built_in(), [source for source in app.mods.found() if source.name in wanted])[0]
