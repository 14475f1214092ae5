"""Tracing an exception back to the mod that caused it."""

import importlib
import re
import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.engine.errors import BadInput, did_you_mean

PUBLIC_MODULES = ("game.api", "game.view", "game.toolkit", "game.testing")


@dataclass(frozen=True)
class LoadedMod:
    """A mod's name, its file or package folder, and a hash of its code."""

    name: str
    path: Path
    digest: str = ""
    cosmetic: bool = False
    version: str = ""
    needs: tuple[str, ...] = ()
    module: str = ""
    archive: tuple[Path, Path] | None = None
    """The zip that it came in, and the folder in which that is unpacked."""


class ModFault(BadInput):
    """A mod's code failed. `mod` is its name."""

    def __init__(self, mod: LoadedMod, error: BaseException) -> None:
        file, line = _last_line_in(mod, error) or (str(mod.path), None)
        if isinstance(error, SyntaxError):
            file, line, detail = error.filename or file, error.lineno, f"{type(error).__name__}: {error.msg}"
        else:
            detail = (
                str(error) if isinstance(error, BadInput) else f"{type(error).__name__}: {_advised(error)}"
            )
        if mod.archive:
            file, detail = (text.replace(str(mod.archive[1]), str(mod.archive[0])) for text in (file, detail))
        super().__init__(
            f"mod '{mod.name}' failed: {detail[:500]}", source=file, place=f"line {line}" * bool(line)
        )
        self.mod = mod.name


def blame(error: BaseException, mods: Iterable[LoadedMod], running: str = "") -> ModFault | None:
    """The fault to report, or `None` if the exception is not a mod's doing.

    A mod on the traceback is blamed first, then the owner of the `running` system. Failing both, built-in code
    has most likely tripped on what a mod left behind, so the last one loaded is named.
    """
    suspects = list(mods)
    named = [mod for mod in suspects if _last_line_in(mod, error)] or [
        m for m in suspects if m.name == running
    ]
    if not named and (isinstance(error, BadInput) or not suspects):
        return None
    return ModFault((named or suspects)[-1], error)


def _advised(error: BaseException) -> str:
    """Python's message, with where a misplaced or misspelt name is to be found."""
    if isinstance(error, AttributeError) and error.name:
        return f"{error}{did_you_mean(error.name, (each for each in dir(error.obj) if each[:1] != '_'))}"
    missing = re.match(r"cannot import name '(\w+)' from '([\w.]+)'", str(error))
    if not (isinstance(error, ImportError) and missing and missing[2] in PUBLIC_MODULES):
        return str(error)
    homes = {name: module for module in PUBLIC_MODULES for name in importlib.import_module(module).__all__}
    return missing[0] + (
        f"; it is in {homes[missing[1]]}" if missing[1] in homes else did_you_mean(missing[1], homes)
    )


def _last_line_in(mod: LoadedMod, error: BaseException) -> tuple[str, int] | None:
    lines = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return next((found for found in reversed(lines) if Path(found[0]).is_relative_to(mod.path)), None)
