"""Tables and names in the settings that nothing has declared, with what each was likely meant to be."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

from game.engine import mods
from game.engine.bindings import DEVICES
from game.engine.errors import BadInput, did_you_mean, quote
from game.engine.registry import Registry
from game.engine.schema import NOTE_KEY_STARTS, fold

Names = Mapping[str, Collection[str]]
"""The names that each table may hold."""
_TO_THE_TOP = "to the top of the file, above every table"


class Strays:
    """Whatever belongs to a mod that is not loaded is no stray. `from_mods` has the names known to be such."""

    def __init__(self, registry: Registry, from_mods: Collection[str]) -> None:
        self._registry, self._from_mods = registry, from_mods
        self._game_of = {fold(mode): game.name for game in registry.games.values() for mode in game.modes}

    def among(self, data: Mapping[str, Any], settings: Names, actions: Names) -> Iterator[BadInput]:
        """A message for each. The settings of no table are under `""`."""
        tables = {fold(name): name for name in (*settings, *DEVICES) if name}
        for name, value in data.items():
            table = tables.get(fold(name))
            if name.startswith(NOTE_KEY_STARTS) or fold(name) in map(fold, settings[""]):
                continue
            if not isinstance(value, dict):
                if not table:
                    holder = _holder([name], settings)
                    advice = f"; move it under [{holder}]" if holder else did_you_mean(name, settings[""])
                    yield BadInput(f"unknown key {quote(name)}{advice}")
            elif table in DEVICES:
                yield from self._bindings(table, value, actions, settings[""])
            elif table and table in actions and _holder(value, {table: actions[table]}):
                yield BadInput(f"[{table}] holds settings, not keys; did you mean [keys.{table}]?")
            elif table:
                yield from self._unknown("key", table, value, settings[table], settings[""])
            elif not self._is_a_mods(name):
                yield BadInput(f"unknown table [{name[:40]}]{self._likely(name, value, settings, actions)}")

    def _bindings(
        self, device: str, given: Mapping[str, Any], actions: Names, general: Collection[str]
    ) -> Iterator[BadInput]:
        tables = {fold(name): name for name in actions}
        for name, value in given.items():
            if fold(name) in tables:
                if isinstance(value, dict):
                    known = actions[tables[fold(name)]]
                    yield from self._unknown("action", f"{device}.{name}", value, known, general)
            elif name.startswith(NOTE_KEY_STARTS):
                continue
            elif not isinstance(value, dict):
                table = _holder([name], actions) or next(iter(actions))
                yield BadInput(f"{quote(name)} needs a game; put it under [{device}.{table}]", place=device)
            elif fold(name) in self._game_of or not self._is_a_mods(name):
                likely = self._game_of.get(fold(name)) or _closest(name, actions) or _holder(value, actions)
                advice = (
                    f"did you mean [{device}.{likely}]?" if likely else f"write one of {', '.join(actions)}"
                )
                yield BadInput(f"unknown table [{device}.{name[:40]}]; {advice}")

    def _unknown(
        self, kind: str, place: str, given: Collection[str], known: Collection[str], general: Collection[str]
    ) -> Iterator[BadInput]:
        folded = set(map(fold, known))
        for name in given:
            if not (fold(name) in folded or name.startswith(NOTE_KEY_STARTS) or self._is_a_mods(name)):
                advice = did_you_mean(name, known) or f"; write one of {', '.join(known)}"
                advice = f"; move it {_TO_THE_TOP}" if fold(name) in map(fold, general) else advice
                yield BadInput(f"unknown {kind} {quote(name)}{advice}", place=place)

    def _likely(self, name: str, given: Mapping[str, Any], settings: Names, actions: Names) -> str:
        named = [*filter(None, settings), *DEVICES]
        holder, game = _holder(given, settings), self._game_of.get(fold(name), name)
        if holder == "":
            general = set(map(fold, settings[""]))
            belongs = next(key for key in given if fold(key) in general)
            return f"; move {quote(belongs)} {_TO_THE_TOP}"
        if likely := holder or _closest(name, named):
            return f"; did you mean [{likely}]?"
        if table := _closest(game, actions) or _holder(given, actions):
            return f"; did you mean [keys.{table}]?"
        if any(_closest(key, actions) for key, value in given.items() if isinstance(value, dict)):
            return "; did you mean [keys]?"
        return f"; the tables are {', '.join(named)}"

    def _is_a_mods(self, name: str) -> bool:
        return fold(name) in self._words_of_mods

    @cached_property
    def _words_of_mods(self) -> set[str]:
        """A mod that is off may not be run, so any text in its code is taken for a name of its own."""
        loaded = {mod.name for mod in self._registry.mods}
        found = [*mods.installed(), *mods.in_folder(mods.mods_folder(), "")]
        off = [source for source in found if source.name not in loaded]
        words = (word for source in off for word in (source.name, *source.reading().texts))
        return set(map(fold, (*self._from_mods, *words)))


def _closest(name: str, known: Collection[str]) -> str:
    return did_you_mean(name, known).partition("'")[2].removesuffix("'?")


def _holder(given: Collection[str], tables: Names) -> str | None:
    """The table that has most of some names, if any has one."""
    wanted = set(map(fold, given))
    counts = {table: len(wanted.intersection(map(fold, names))) for table, names in tables.items()}
    return max((table for table in counts if counts[table]), key=counts.__getitem__, default=None)
