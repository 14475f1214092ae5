"""Finding mods and loading them into a registry."""

import hashlib
import importlib.machinery
import importlib.util
import os
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, ModuleType

from game.engine.errors import BadInput
from game.engine.faults import LoadedMod, ModFault
from game.engine.folders import RESOURCES, user_folder
from game.engine.registration import ModApi
from game.engine.registry import Registry

ENTRY_POINT_GROUP = "blockdrop.mods"
EXAMPLES = RESOURCES / "mods"
NOT_A_MOD = re.compile(r"[._].*|test_.*|.*_test|tests|conftest")


@dataclass(frozen=True)
class ModSource:
    """Where a mod is: a `.py` file or a package folder. An installed one also has its `module:function`."""

    name: str
    path: Path
    origin: str
    entry: str = ""

    def files(self) -> list[Path]:
        """The mod's code."""
        return sorted(self.path.rglob("*.py")) if self.path.is_dir() else [self.path]


class _UncachedLoader(importlib.machinery.SourceFileLoader):
    """Always compiles the source: cached bytecode misses a second save within the same second."""

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = self.source_to_code(self.get_data(self.path), self.path)
        return code


def mods_folder() -> Path:
    """The folder whose mods load by themselves."""
    return user_folder() / "mods"


def in_folder(folder: Path, origin: str) -> list[ModSource]:
    """The mods in a folder, by name. Test files are not mods."""
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    except OSError:
        return []
    return [
        ModSource(path.stem, path.resolve(), origin)
        for path in paths
        if (path.suffix == ".py" or (path / "__init__.py").is_file()) and not NOT_A_MOD.fullmatch(path.stem)
    ]


def installed() -> list[ModSource]:
    """The mods that installed packages declare, by name. Nothing of theirs is run."""
    from importlib.metadata import entry_points  # Slow to import, and headless commands do not need it.

    sources = []
    for point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: point.name):
        spec = importlib.util.find_spec(point.module.partition(".")[0])
        origin = Path(spec.origin if spec and spec.origin else point.module)
        path = origin.parent if origin.name == "__init__.py" else origin
        sources.append(ModSource(point.name, path, "installed", point.value))
    return sources


def named(text: str | Path) -> ModSource:
    """The mod that `--mod` means: a file, a package folder, or the name of a shipped example."""
    path = Path(text).expanduser().resolve()
    if not path.exists() and Path(f"{path}.py").is_file():
        path = Path(f"{path}.py")
    if path.name == "__init__.py":
        path = path.parent
    if path.is_file() or (path / "__init__.py").is_file():
        return ModSource(path.stem, path, "--mod")
    examples = {source.name: source for source in in_folder(EXAMPLES, "example")}
    if str(text) in examples:
        return examples[str(text)]
    cause = "is a folder without an __init__.py" if path.is_dir() else "no such mod file"
    raise BadInput(f"{cause}. The examples are: {', '.join(examples)}", source=str(text))


def distinct(sources: Iterable[ModSource]) -> list[ModSource]:
    """Load order, in which a later mod takes the place of an earlier one of the same name."""
    return list({source.name: source for source in sources}.values())


def load(registry: Registry, sources: Sequence[ModSource]) -> tuple[Registry, list[ModFault]]:
    """A registry with the mods added. One that fails leaves nothing behind, and the rest still load."""
    faults = []
    for source in sources:
        trial = registry.copy()
        try:
            trial.mods.append(LoadedMod(source.name, source.path, _digest(source)))
            _register(source, trial)
        except (Exception, SystemExit) as error:
            faults.append(ModFault(LoadedMod(source.name, source.path), error))
        else:
            registry = trial
    return registry, faults


def _digest(source: ModSource) -> str:
    code = b"\0".join(file.read_bytes().replace(b"\r\n", b"\n") for file in source.files() if file.is_file())
    return hashlib.sha256(code).hexdigest()


def _register(source: ModSource, registry: Registry) -> None:
    module_name, _, function = source.entry.partition(":")
    module = (
        importlib.import_module(module_name) if source.entry else _import(source, registry.mods[-1].digest)
    )
    register = getattr(module, function or "register", None)
    if not callable(register):
        raise BadInput("it has no register(api) function")
    register(ModApi(registry, source.name))
    for game in registry.games.values():
        if not game.modes:
            raise BadInput(f"the game '{game.name}' needs at least one mode; add one with .mode(name)")
        for mode in game.modes:
            registry.blueprint(game.scenario_type(game=game.name, mode=mode))


def _import(source: ModSource, digest: str) -> ModuleType:
    """Each version of a mod is a module of its own, so that games on an older one can still be rewound."""
    version = hashlib.sha256(os.fsencode(source.path) + digest.encode()).hexdigest()[:12]
    name = "_".join(["blockdrop_mod", re.sub(r"\W", "_", source.name), version])
    if name in sys.modules:
        return sys.modules[name]
    is_package = source.path.is_dir()
    file = source.path / "__init__.py" if is_package else source.path
    spec = importlib.util.spec_from_file_location(
        name,
        file,
        loader=_UncachedLoader(name, str(file)),
        submodule_search_locations=[str(source.path)] if is_package else None,
    )
    assert spec is not None and spec.loader is not None
    for folder in {str(each.parent) for each in source.files() if is_package}:
        sys.path_importer_cache[folder] = importlib.machinery.FileFinder(folder, (_UncachedLoader, [".py"]))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module
