"""The mods of a running window: which are found, which are on, and loading them again."""

from contextlib import suppress
from pathlib import Path

from game.engine import mods
from game.engine.faults import ModFault
from game.engine.mods import ModSource
from game.engine.registry import Registry
from game.storage.settings import Settings
from game.titles import built_in
from game.ui.options import Options


class ModManager:
    """Builds the registry. Installed mods load first, then the user's folder, then those named by `--mod`."""

    def __init__(self, options: Options, settings: Settings) -> None:
        self._options, self._settings = options, settings
        self._named = [mods.named(text) for text in options.mods]
        self._built_in = built_in()
        self._installed = [] if options.no_mods else mods.installed()
        self.dropped: set[str] = set()
        """Mods that the player has gone on without. They stay off until their files change."""
        self._stamps = self._stamp()
        self.registry, self.faults = mods.load(self._built_in, self._wanted())

    def found(self) -> list[ModSource]:
        """Every mod that could be on, in load order."""
        in_folder = [] if self._options.no_mods else mods.in_folder(mods.mods_folder(), "mods folder")
        return mods.distinct([*self._installed, *in_folder, *self._named])

    def is_on(self, source: ModSource) -> bool:
        """Whether a mod should be loaded. Naming one on the command line overrides the settings."""
        switched_on = source in self._named or source.name not in self._settings.disabled_mods
        return switched_on and source.name not in self.dropped

    def reload(self) -> Registry:
        """Loads every mod that is on. One that fails is left out and listed in `faults`."""
        self._stamps = self._stamp()
        self.registry, self.faults = mods.load(self._built_in, self._wanted())
        return self.registry

    def reload_edited(self) -> ModFault | None:
        """Loads edited files. If a mod that is running now fails, returns its fault and keeps the old code."""
        self.dropped.clear()
        before = self.registry
        running = {mod.name for mod in before.mods}
        self.reload()
        broken = next((fault for fault in self.faults if fault.mod in running), None)
        if broken:
            self.registry = before
        return broken

    def files_changed(self) -> bool:
        """Whether any mod's files differ from when they were last loaded."""
        return self._stamp() != self._stamps

    def _wanted(self) -> list[ModSource]:
        return [source for source in self.found() if self.is_on(source)]

    def _stamp(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for source in self.found() if self._options.watch else ():
            with suppress(OSError):  # An editor may be between removing the file and renaming its draft.
                for file in source.files():
                    status = file.stat()
                    stamps[file] = (status.st_mtime_ns, status.st_size)
        return stamps
