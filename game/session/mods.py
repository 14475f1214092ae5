"""The mods of a running window: which are found, which are on, and loading them again."""

import traceback
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from game.engine import mods
from game.engine.errors import BadInput
from game.engine.faults import LoadedMod, ModFault, blame
from game.engine.mods import ModSource
from game.engine.registry import Blueprint, Registry
from game.engine.replay import ModStamp, Replay
from game.engine.schedule import applies
from game.session.options import Options
from game.storage.settings import Settings

WATCH_SECONDS = 0.2


def fault_of(error: Exception, loaded: Sequence[LoadedMod], suspects: Collection[str]) -> ModFault | None:
    """The fault of the mod whose code raised an exception, or failing that of one of the `suspects`.

    A `BadInput` that a mod raises itself is no fault, but its message to the player.
    """
    if isinstance(error, ModFault):
        return error
    *_, (raiser, _) = traceback.walk_tb(error.__traceback__)
    if isinstance(error, BadInput) and not raiser.f_globals.get("__name__", "").startswith("game."):
        return None
    traced = blame(error, loaded)
    return (
        traced if traced and traced.place else blame(error, (mod for mod in loaded if mod.name in suspects))
    )


def fault_in(blueprint: Blueprint, error: Exception) -> ModFault | None:
    """The same for one game, in which any mod that plays or draws a part is a suspect."""
    lent = (part for part in blueprint.game.parts if applies(part.modes, blueprint.mode.labels))
    return fault_of(error, blueprint.loaded, [mod.name for mod in blueprint.mods] or [p.owner for p in lent])


class ModManager:
    """Builds the registry. Installed mods load first, then the user's folder, then those named by `--mod`."""

    def __init__(self, options: Options, settings: Settings, base: Registry) -> None:
        self.options, self.settings = options, settings
        self._named = [mods.named(text) for text in options.mods]
        self.base = base
        self._installed = [] if options.no_mods else mods.installed()
        self.dropped: set[str] = set()
        """Mods that the player has gone on without. They stay off until their files change."""
        self._since_watch = 0.0
        self.reload()

    def found(self) -> list[ModSource]:
        """Every mod that could be on, in load order."""
        in_folder = [] if self.options.no_mods else mods.in_folder(mods.mods_folder(), "mods folder")
        return mods.distinct([*self._installed, *in_folder, *self._named])

    def is_on(self, source: ModSource) -> bool:
        """Whether a mod should be loaded. Naming one on the command line overrides the settings."""
        switched_on = source in self._named or source.name not in self.settings.disabled_mods
        return switched_on and source.name not in self.dropped

    def reload(self) -> Registry:
        """Loads every mod that is on. One that fails is left out and listed in `faults`."""
        self._stamps = self._stamp()
        self.registry, self.faults = mods.load(self.base, self._wanted())
        self.settings.declare(self.registry)
        return self.registry

    def drop(self, name: str) -> None:
        """Goes on without a mod."""
        self.dropped.add(name)
        self.reload()

    def explained(self, error: Exception) -> Exception:
        """The `ModFault` of an exception from a mod's code, or else the exception itself."""
        lenders = {part.owner for game in self.registry.games.values() for part in game.parts}
        return fault_of(error, self.registry.mods, lenders) or error

    @contextmanager
    def blaming(self) -> Iterator[None]:
        """Raises what `explained` makes of any exception in a `with` block."""
        try:
            yield
        except Exception as error:
            raise self.explained(error) from error.__cause__

    def reload_edited(self) -> ModFault | None:
        """Loads edited files. If a mod that is running now fails, returns its fault and keeps the old code."""
        self.dropped.clear()
        before = self.registry
        running = {mod.name for mod in before.mods}
        self.reload()
        broken = next((fault for fault in self.faults if fault.mod in running), None)
        if broken:
            self.registry = before
            self.settings.declare(before)
        return broken

    def were_edited(self, seconds: float = WATCH_SECONDS) -> bool:
        """Whether any watched files differ from when they were loaded. It looks a few times a second."""
        self._since_watch += seconds
        if self._since_watch < WATCH_SECONDS:
            return False
        self._since_watch = 0
        return self._stamp() != self._stamps

    def registry_for(self, replay: Replay) -> Registry:
        """The running mods, without those that a replay was not recorded with. It never switches one on."""
        with suppress(BadInput):
            taking_part = self.registry.blueprint(replay.scenario).mods
            if [ModStamp(mod.name, mod.digest) for mod in taking_part] == replay.mods:
                return self.registry
        return mods.for_replay(self.base, replay.mods, self._wanted())

    def _wanted(self) -> list[ModSource]:
        return [source for source in self.found() if self.is_on(source)]

    def _stamp(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for source in self.found() if self.options.watch else ():
            with suppress(OSError):  # An editor may be between removing the file and renaming its draft.
                for file in source.files():
                    status = file.stat()
                    stamps[file] = (status.st_mtime_ns, status.st_size)
        return stamps
