"""What the saves remember about one played game, and which table of records it belongs in."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.clock import clock_text
from game.engine.definition import Record
from game.engine.registry import Blueprint
from game.engine.replay import Replay
from game.engine.scenario import Scenario
from game.engine.schema import fold
from game.engine.timeline import Timeline

MODDED, SCENARIO, UNFINISHED = "modded", "scenario", "unfinished"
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


@dataclass(frozen=True)
class Suspended:
    """A game that was left unfinished, to be played up to its last tick and continued."""

    game: str
    mode: str
    replay: Replay

    @property
    def countdown(self) -> int:
        """The ticks that passed before its clock started."""
        ticks = self.replay.scenario.get("countdown")
        return ticks if isinstance(ticks, int) else 0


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
    mods = ", ".join(sorted(mod.name for mod in blueprint.mods))
    return Table(game.name, mode.name, json.dumps(chosen, sort_keys=True, default=str), mods)


def own_keys(recorded: Replay) -> dict[str, Any]:
    """The part of a replay's scenario that its game defines."""
    return {key: value for key, value in recorded.scenario.items() if key not in Scenario.__struct_fields__}


def start_of(recorded: Replay) -> str:
    """Where a run began, in words such as `Level 7`: its scenario's name, or the first number of its game's own."""
    numbered = (
        f"{key.capitalize()} {value}" for key, value in own_keys(recorded).items() if type(value) is int
    )
    return str(recorded.scenario.get("name") or next(numbered, ""))[:LONGEST_START]


def marks_of(timeline: Timeline) -> tuple[str, ...]:
    """What sets a run apart from a plain one."""
    modded, unfinished = bool(timeline.blueprint.mods), not timeline.match.over
    return (*sorted(timeline.marks), *[MODDED] * modded, *[UNFINISHED] * unfinished)


def record_text(record: Record, value: float) -> str:
    """A record's value, as a time or a number."""
    return clock_text(int(value)) if record.key == "ticks" else f"{value:,}"


def value_of(timeline: Timeline) -> float | None:
    """The figure that a mode's record measures, if this run earned one."""
    record, world = timeline.blueprint.mode.record, timeline.world
    if record is None or (record.needs_win and not world.won):
        return None
    value = world.elapsed if record.key == "ticks" else timeline.match.result().get(record.key)
    if not isinstance(value, int | float) or (isinstance(value, float) and math.isnan(value)):
        return None
    return max(-LARGEST_VALUE, min(value, LARGEST_VALUE))
