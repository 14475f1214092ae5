"""Loading mods into a registry, in an order that suits what they need."""

import importlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from types import ModuleType

from game.engine import mod_imports
from game.engine.errors import BadInput, quote
from game.engine.faults import LoadedMod, ModFault
from game.engine.mod_about import Requirement
from game.engine.mod_sources import (
    ENTRY_POINT_GROUP,
    EXAMPLES,
    NOT_A_MOD,
    ModSource,
    in_folder,
    installed,
    mods_folder,
    named,
)
from game.engine.registration import ModApi
from game.engine.registry import Registry
from game.engine.replay import ModStamp
from game.engine.review import check_modes, review

__all__ = [
    "ENTRY_POINT_GROUP",
    "EXAMPLES",
    "NOT_A_MOD",
    "ModSource",
    "as_recorded",
    "distinct",
    "for_replay",
    "in_folder",
    "installed",
    "load",
    "mods_folder",
    "named",
]


def distinct(sources: Iterable[ModSource]) -> list[ModSource]:
    """Load order, in which a later mod takes the place of an earlier one of the same name."""
    return _ordered(list({source.name: source for source in sources}.values()))[0]


def load(
    registry: Registry, sources: Sequence[ModSource], *, share_imports: bool = False
) -> tuple[Registry, list[ModFault]]:
    """A registry with the mods added. One that fails leaves nothing behind, and the rest still load.

    With `share_imports`, a mod that the program can import by itself is not run a second time.
    """
    faults: list[ModFault] = []
    ordered, circles = _ordered(sources)
    for source in ordered:
        trial, mod = registry.copy(), LoadedMod(source.name, source.path)
        try:
            archive = (source.path, source.folder()) if source.is_zip else None
            mod = LoadedMod(source.name, source.code(), source.digest(), archive=archive)
            if problem := source.reading().problem:
                raise problem.within()
            if source.name in circles:
                raise BadInput(f"it needs itself, by way of {' -> '.join(circles[source.name])}")
            needed = [_needed(each, registry, faults) for each in source.requires]
            _register(source, mod, needed, trial, share_imports)
        except (Exception, SystemExit) as error:
            faults.append(ModFault(mod, error))
        else:
            registry = trial
    return registry, faults


def as_recorded(stamps: Sequence[ModStamp], sources: Sequence[ModSource]) -> list[ModSource]:
    """The sources, in which those that a replay's stamps mean have the names and the order that they had then.

    A stamp means the mod with its hash, whatever that is now called, or else the one with its name. Both the
    name and the order matter: the first seeds a mod's random numbers, and the second places its systems.
    """
    digests = {source: _digest_or_blank(source) for source in sources if stamps}
    meant: dict[str, ModSource] = {}
    for needs_hash, needs_name in ((True, True), (True, False), (False, True)):
        for stamp in stamps:
            for source, digest in digests.items():
                fits = (digest == stamp.sha256 or not needs_hash) and (
                    source.name == stamp.name or not needs_name
                )
                if fits and source not in meant.values():
                    meant.setdefault(stamp.name, source)
    names = dict.fromkeys(stamp.name for stamp in stamps if stamp.name in meant)
    renamed = (replace(meant[name], name=name) for name in names)
    kept = [each for each in dict.fromkeys(sources) if each in meant.values() or each.name not in meant]
    return [next(renamed) if each in meant.values() else each for each in kept]


def for_replay(built_in: Registry, stamps: Sequence[ModStamp], sources: Sequence[ModSource]) -> Registry:
    """A registry with just the mods that a replay was recorded with, and any cosmetic ones, out of `sources`."""
    wanted, found = [stamp.name for stamp in stamps], as_recorded(stamps, sources)
    if missing := [quote(name) for name in wanted if name not in {source.name for source in found}]:
        raise BadInput(
            f"needs the mod {', '.join(missing)}; switch it on under Mods, or name its file with --mod"
        )
    registry, faults = load(built_in, [each for each in found if each.name in wanted or each.cosmetic])
    for fault in faults:
        if fault.mod in wanted:
            raise fault
    return registry


def _ordered(sources: Sequence[ModSource]) -> tuple[list[ModSource], dict[str, list[str]]]:
    """The sources, each after those that it needs; and for each that needs itself, the way round."""
    by_name = {source.name: source for source in sources}
    ordered: list[ModSource] = []
    circles: dict[str, list[str]] = {}

    def place(source: ModSource, waiting: list[str]) -> None:
        if source.name in waiting:
            circle = waiting[waiting.index(source.name) :]
            circles.update({name: [*circle[at:], *circle[: at + 1]] for at, name in enumerate(circle)})
        elif not any(source is each for each in ordered):
            for needed in source.requires:
                if needed.name in by_name:
                    place(by_name[needed.name], [*waiting, source.name])
            ordered.append(source)

    for source in sources:
        place(source, [])
    return ordered, circles


def _needed(wanted: Requirement, registry: Registry, faults: Sequence[ModFault]) -> LoadedMod:
    found = next((mod for mod in registry.mods if mod.name == wanted.name), None)
    if any(fault.mod == wanted.name for fault in faults):
        raise BadInput(f"it needs the mod '{wanted.name}', which failed to load")
    if found is None:
        raise BadInput(f"it needs the mod '{wanted}', which is missing; switch it on, or name it with --mod")
    if not wanted.is_met_by(found.version):
        has = f"is version {found.version}" if found.version else "has no version"
        raise BadInput(f"it needs version {wanted.version} or later of the mod '{wanted.name}', which {has}")
    return found


def _digest_or_blank(source: ModSource) -> str | None:
    with suppress(BadInput, OSError):
        return source.digest()
    return None


def _register(
    source: ModSource, mod: LoadedMod, needed: Sequence[LoadedMod], registry: Registry, share_imports: bool
) -> None:
    with mod_imports.importable({each.name.replace("-", "_"): each.module for each in needed}):
        module = _module(source, mod, needed, share_imports)
        register: Callable[[ModApi], object] | None = getattr(
            module, source.entry.partition(":")[2] or "register", None
        )
        if not callable(register):
            raise BadInput("it has no register(api) function")
        needs = tuple(each.name for each in needed)
        registry.mods.append(
            replace(
                mod, cosmetic=source.cosmetic, version=source.version, needs=needs, module=module.__name__
            )
        )
        register(ModApi(registry, source.name))
    check_modes(registry, source.name)
    review(registry, source.name)


def _module(
    source: ModSource, mod: LoadedMod, needed: Sequence[LoadedMod], share_imports: bool
) -> ModuleType:
    if source.entry:
        return importlib.import_module(source.entry.partition(":")[0])
    if share_imports and (imported := mod_imports.as_imported(mod.path, mod.digest)):
        return imported
    # New art makes a new version too, since a mod may read its art as it is imported.
    art = [file.stat().st_mtime_ns for file in source.files() if file.suffix != ".py" and file.exists()]
    return mod_imports.fresh(mod.path, source.name, (mod.digest, art, [each.module for each in needed]))
