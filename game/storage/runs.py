"""What the saves remember about one played game, and which table of records it belongs in."""

import json
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.clock import clock_text
from game.engine.definition import Record
from game.engine.faults import LoadedMod
from game.engine.match import result_of
from game.engine.registry import Blueprint
from game.engine.replay import ModStamp, mark_words
from game.engine.scenario import Scenario
from game.engine.schema import fold
from game.engine.timeline import REWOUND, Timeline

MODDED, SCENARIO, UNFINISHED = "modded", "scenario", "unfinished"
SEEDED, CONTINUED, PAUSED = "seeded", "continued", "paused"
BOT, STAND_IN, RELOADED, STEPPED = "bot", "stand-in", "reloaded", "stepped"
REASONS = {
    UNFINISHED: "not finished",
    SCENARIO: "set position",
    SEEDED: "chosen seed",
    CONTINUED: "left and continued",
    PAUSED: "board seen while paused",
    REWOUND: "moves taken back",
    STEPPED: "stepped tick by tick",
    RELOADED: "mods changed",
    BOT: "played by a bot",
    STAND_IN: "another bot stood in",
    "hint": "hint taken",
    "online": "played online",
}
LARGEST_VALUE = 1 << 62
LONGEST_START = 80


class Table(NamedTuple):
    """Runs that can be compared: the same game, mode, chosen rules (as JSON) and mods."""

    game: str
    mode: str
    rules: str = "{}"
    mods: str = ""


@dataclass(frozen=True)
class Run:
    """One played game. `value` is what its mode's record measures, and `counts` whether it may be a best."""

    id: str
    played: float
    table: Table
    marks: tuple[str, ...]
    value: float | None
    counts: bool
    ticks: int
    won: bool
    details: dict[str, Any]
    replay: Path | None
    kept: bool = False
    request: dict[str, Any] | None = None
    """What to ask for to play the same again."""


@dataclass(frozen=True)
class Outcome:
    """How a game that has just ended compares with those before it."""

    value: float | None
    previous_best: float | None
    is_new_best: bool
    marks: tuple[str, ...]
    run: Run

    @property
    def reasons(self) -> tuple[str, ...]:
        """Why it is not ranked. A modded run is, in a table of its own."""
        return tuple(mark for mark in self.marks if mark != MODDED)


def table_of(blueprint: Blueprint) -> Table:
    """The table of a scenario. Choosing a rule's default value is the same as not choosing."""
    game, mode = blueprint.game, blueprint.mode
    names = {fold(name): name for name in dir(mode.defaults)}
    chosen = {}
    for key, value in blueprint.scenario.rules.items():
        rule = names.get(fold(key), key)
        default = mode.rules.get(rule, getattr(mode.defaults, rule, None))
        if isinstance(default, str) and (rule, default) in game.options:
            default = game.options[rule, default].value
        if getattr(blueprint.rules, rule, None) != default:
            chosen[rule] = value
    return Table(
        game.name, mode.name, json.dumps(chosen, sort_keys=True, default=str), mod_names(blueprint.mods)
    )


def mod_names(mods: Iterable[LoadedMod | ModStamp]) -> str:
    """Mods as a table names them. A file's name may hold bytes that are no text, which SQLite refuses."""
    return ", ".join(sorted(mod.name for mod in mods)).encode(errors="backslashreplace").decode()


def own_keys(scenario: Mapping[str, Any]) -> dict[str, Any]:
    """The part of a stored scenario that its game defines."""
    return {key: value for key, value in scenario.items() if key not in Scenario.__struct_fields__}


def start_of(scenario: Mapping[str, Any]) -> str:
    """Where a run began, in words such as `Level 7`: its name, or the first number or date of its game's own."""
    words = (
        f"{key.capitalize()} {value}" if type(value) is int else value
        for key, value in own_keys(scenario).items()
        if type(value) is int or re.fullmatch(r"\d{4}-\d\d-\d\d", str(value))
    )
    return str(scenario.get("name") or next(words, ""))[:LONGEST_START]


def marks_of(timeline: Timeline) -> tuple[str, ...]:
    """What sets a run apart from a plain one."""
    modded, unfinished = bool(timeline.blueprint.mods), not timeline.match.over
    return (*mark_words(timeline), *[MODDED] * modded, *[UNFINISHED] * unfinished)


def reason_text(marks: Iterable[str]) -> str:
    """Why a run with these marks is not ranked, in plain words. It is empty if the run is."""
    return ", ".join(REASONS.get(mark, mark.replace("-", " ")) for mark in marks if mark != MODDED)


def record_text(record: Record, value: float) -> str:
    """A record's value, as a time or a number."""
    return clock_text(int(value)) if record.key == "ticks" else f"{value:,}"


def value_of(timeline: Timeline, seat: int = 0) -> float | None:
    """The figure that a mode's record measures, if this run earned one."""
    record, world = timeline.blueprint.mode.record, timeline.match.worlds[seat]
    if record is None or (record.needs_win and not world.won):
        return None
    value = world.elapsed if record.key == "ticks" else result_of(world).get(record.key)
    if not isinstance(value, int | float) or (isinstance(value, float) and math.isnan(value)):
        return None
    return max(-LARGEST_VALUE, min(value, LARGEST_VALUE))
