"""What a mod says of itself in `__mod__` and its docstring, read without running any of it."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.engine import reader
from game.engine.errors import BadInput, quote
from game.engine.schema import convert

_NAME = r"[A-Za-z][\w-]{0,59}"
_VERSION = r"[0-9]{1,9}(?:\.[0-9]{1,9}){0,5}"
_REQUIREMENT = re.compile(rf"\s*({_NAME})\s*(?:>=\s*({_VERSION})\s*)?")


class Requirement(NamedTuple):
    """Another mod that must load first, and the oldest version of it that will do."""

    name: str
    version: str = ""

    def __str__(self) -> str:
        return f"{self.name}>={self.version}" if self.version else self.name

    def is_met_by(self, version: str) -> bool:
        """Whether a version is new enough. `1.10` is newer than `1.9`, and none at all counts as 0."""
        return _numbers(version) >= _numbers(self.version)


class About(msgspec.Struct, frozen=True):
    """The keys of `__mod__`."""

    name: str = ""
    version: str = ""
    summary: str = ""
    requires: tuple[str, ...] | str = ()
    cosmetic: bool = False

    def __post_init__(self) -> None:
        if self.name and not re.fullmatch(_NAME, self.name):
            raise BadInput("must be a letter followed by up to 59 letters, digits, _ or -", place="name")
        if self.version and not re.fullmatch(_VERSION, self.version):
            raise BadInput(f"{quote(self.version)} is not numbers and dots, such as '1.2'", place="version")
        self.requirements()

    def requirements(self) -> list[Requirement]:
        """The mods that it needs."""
        found = []
        for text in [self.requires] if isinstance(self.requires, str) else self.requires:
            if not (parts := _REQUIREMENT.fullmatch(text)):
                raise BadInput(f"{quote(text)} should have the form NAME or NAME>=1.2", place="requires")
            found.append(Requirement(parts[1], parts[2] or ""))
        return found


class Reading(NamedTuple):
    """A mod's main file as last saved. With a `problem`, `about` is from the last save that had none."""

    about: About = About()
    texts: frozenset[str] = frozenset()
    """Its string literals, which is how it names its art."""
    problem: BadInput | None = None
    stamp: object = None


_readings: dict[Path, Reading] = {}


def read(file: Path) -> Reading:
    """Reads a mod's main file, unless it has not changed. Running it will name any fault in its Python."""
    known = _readings.get(file, Reading())
    try:
        code = reader.read_bytes(file)
        if known.stamp != (stamp := hash(code)):
            known = known._replace(stamp=stamp, problem=None)
            tree = ast.parse(code)
            constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
            known = Reading(
                _about(tree), frozenset(each for each in constants if isinstance(each, str)), None, stamp
            )
    except BadInput as error:
        known = known._replace(problem=None if error.source else error)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        pass
    _readings[file] = known
    return known


def _about(tree: ast.Module) -> About:
    about = About()
    for node in tree.body:
        if not isinstance(node, ast.Assign | ast.AnnAssign) or node.value is None:
            continue
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        if isinstance(target, ast.Name) and target.id == "__mod__":
            place = f"line {node.lineno}, __mod__"
            try:
                data = ast.literal_eval(node.value)
            except (ValueError, TypeError):
                cause = "is read without running the mod, so write it as plain values in braces"
                raise BadInput(cause, place=place) from None
            if not (isinstance(data, dict) and all(isinstance(key, str) for key in data)):
                raise BadInput('is a dict such as {"name": "mine", "version": "1.0"}', place=place)
            about = convert(data, About, place=place)
    summary = about.summary or (ast.get_docstring(tree) or "").partition("\n\n")[0]
    return msgspec.structs.replace(about, summary=" ".join(summary.split()))


def _numbers(version: str) -> list[int]:
    numbers = [int(part) for part in version.split(".") if part]
    return numbers + [0] * (6 - len(numbers))
