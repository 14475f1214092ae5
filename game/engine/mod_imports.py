"""Running a mod's code as a module."""

import hashlib
import importlib.machinery
import importlib.util
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from types import CodeType, ModuleType

from game.engine.mod_sources import main_file

PREFIX = "blockdrop_mod"

_first_seen: dict[int, tuple[object, str]] = {}
"""For the spec of each module that a test imported, the digest that its files had then."""


class _UncachedLoader(importlib.machinery.SourceFileLoader):
    """Always compiles the source: cached bytecode misses a second save within the same second."""

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = self.source_to_code(self.get_data(self.path), self.path)
        return code


def fresh(code: Path, name: str, version: object) -> ModuleType:
    """Each version of a mod is a module of its own, so that games on an older one can still be rewound."""
    stamp = hashlib.sha256(os.fsencode(code) + ascii(version).encode()).hexdigest()[:12]
    name = "_".join([PREFIX, re.sub(r"\W", "_", name), stamp])
    if name in sys.modules:
        return sys.modules[name]
    file, folders = main_file(code), [str(code)] if code.is_dir() else None
    spec = importlib.util.spec_from_file_location(
        name, file, loader=_UncachedLoader(name, str(file)), submodule_search_locations=folders
    )
    assert spec is not None and spec.loader is not None
    for folder in {str(each.parent) for each in code.rglob("*.py")} if folders else ():
        sys.path_importer_cache[folder] = importlib.machinery.FileFinder(folder, (_UncachedLoader, [".py"]))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def as_imported(code: Path, digest: str) -> ModuleType | None:
    """The module that an `import` of a mod has given or would give, unless the files have changed since."""
    file = main_file(code)
    modules = [each for name, each in list(sys.modules.items()) if not name.startswith(PREFIX)]
    module = next(
        (each for each in modules if _is_file(getattr(each, "__dict__", {}).get("__file__"), file)), None
    )
    if module is None and code.stem.isidentifier() and code.stem not in sys.modules:
        spec = importlib.util.find_spec(code.stem)
        module = importlib.import_module(code.stem) if spec and _is_file(spec.origin, file) else None
    if module is None:
        return None
    # Reloading a module gives it a new spec.
    key = module.__spec__ or module
    return module if _first_seen.setdefault(id(key), (key, digest))[1] == digest else None


@contextmanager
def importable(modules: Mapping[str, str]) -> Iterator[None]:
    """Lets `import NAME` give the loaded module of a mod, so that both mods mean the same classes."""
    aliases = {
        alias + name.removeprefix(real): module
        for alias, real in modules.items()
        if alias != real
        for name, module in list(sys.modules.items())
        if name == real or name.startswith(f"{real}.")
    }
    hidden = {name: each for name, each in list(sys.modules.items()) if name.partition(".")[0] in aliases}
    sys.modules.update(aliases)
    try:
        yield
    finally:
        for name in [name for name in sys.modules if name.partition(".")[0] in aliases]:
            del sys.modules[name]
        sys.modules.update(hidden)


def _is_file(path: object, file: Path) -> bool:
    with suppress(OSError):
        return isinstance(path, str) and path.endswith(file.name) and file.samefile(path)
    return False
