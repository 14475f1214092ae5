"""What several commands share: loading mods, reading scenarios and printing results."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import TypeVar

from game.engine import mods, reader
from game.engine.errors import BadInput, printable
from game.engine.importing import from_other_notation, scenario_data
from game.engine.registry import Blueprint, Registry
from game.engine.replay import ModStamp
from game.titles import built_in

N = TypeVar("N", int, float)


def add_mod_option(parser: argparse.ArgumentParser) -> None:
    """Adds `--mod`."""
    parser.add_argument(
        "--mod",
        action="append",
        default=[],
        metavar="FILE",
        help="load a mod: a file, a folder, a zip or an example's name",
    )


def within(kind: type[N], lowest: float, highest: float) -> Callable[[str], N]:
    """An argument type: a number in a range."""

    def number(text: str) -> N:
        value = kind(text)
        if not lowest <= value <= highest:
            raise argparse.ArgumentTypeError(f"must be from {lowest:,} to {highest:,}")
        return value

    return number


def warn(message: object) -> None:
    """Tells the person something without touching the results."""
    print(f"blockdrop: warning: {printable(str(message))}", file=sys.stderr)


def print_json(result: object) -> None:
    """Prints one result as one line."""
    print(json.dumps(result, default=str))


def print_scenarios(scenarios: Sequence[object]) -> None:
    """Prints one JSON list, with a scenario on each line."""
    print("[" + ",\n ".join(map(json.dumps, scenarios)) + "]")


def print_table(rows: Sequence[Sequence[str]], notes: Sequence[str] = ()) -> None:
    """Prints rows in aligned columns, each with its note, if it has one, on a line beneath."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row, note in zip(rows, notes or [""] * len(rows), strict=True):
        print(printable("  ".join(map(str.ljust, row, widths)).rstrip()))
        if note:
            print(printable(f"    {note}"))


@contextmanager
def reporting(source: str, place: str = "") -> Iterator[None]:
    """Names the file and place in any bad input, and keeps what mods print out of the results."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except BadInput as error:
        raise error if error.source else error.within(source, place) from None


def registry_with(named_mods: Sequence[str], stamps: Sequence[ModStamp] = ()) -> Registry:
    """The built-in games and exactly the mods named, as a replay's `stamps` knew them. One that fails is an error."""
    with reporting(""):
        sources = mods.as_recorded(stamps, [mods.named(text) for text in named_mods])
        kept = mods.distinct(sources)
        if twins := [source for source in sources if source not in kept]:
            raise BadInput(f"two mods are named '{twins[0].name}'; rename one", source=str(twins[0].path))
        registry, faults = mods.load(built_in(), sources)
    for warning in [*registry.warnings, *faults[:-1]]:
        warn(warning)
    if faults:
        raise faults[-1]
    return registry


def read_data(path: str, registry: Registry) -> object:
    """What a file holds, not yet checked. Its warnings are printed."""
    with reporting(reader.name_of(path)):
        # What names no file may be a puzzle itself, in some game's one-line notation.
        is_file = path == reader.STANDARD_INPUT or os.path.lexists(path)
        given = None if is_file else from_other_notation(path, registry)
        data, warnings = given or scenario_data(reader.read_text(path), registry)
    for warning in warnings:
        warn(f"{reader.name_of(path)}: {warning}")
    return data


def read_scenarios(path: str, registry: Registry) -> list[tuple[str, Blueprint]]:
    """Every scenario in a file, checked, each with what messages call its place."""
    data = read_data(path, registry)
    listed = (
        [(f"scenario {n}", each) for n, each in enumerate(data, 1)]
        if isinstance(data, list)
        else [("", data)]
    )
    found = []
    for place, each in listed:
        with reporting(reader.name_of(path), place):
            found.append((place, registry.blueprint(registry.scenario(each))))
    return found
