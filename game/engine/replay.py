"""The replay file: a scenario, the commands, and checksums to prove that they still give the same game."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from game import __version__
from game.engine import reader, script
from game.engine.clock import MAX_TICKS, clock_text
from game.engine.errors import BadInput, quote
from game.engine.registry import Registry
from game.engine.scenario import check_version, to_data
from game.engine.schema import convert
from game.engine.timeline import CHECKSUM_EVERY, REWOUND, Timeline

REPLAY_VERSION = 2
MAX_REPLAY_BYTES = 16 * reader.MEGABYTE
# A viewer keeps keyframes this close, so that any seek re-simulates at most one second.
VIEWER_KEYFRAME_EVERY = 60
VIEWER_MOST_KEYFRAMES = 2000
TICKS_PER_SLICE = 300


class ModStamp(msgspec.Struct, frozen=True):
    """A mod that took part, with the SHA-256 of its code."""

    name: str
    sha256: str


class Replay(msgspec.Struct, frozen=True, kw_only=True):
    """One recorded game. It names mods but never loads them."""

    format: Literal["block-drop-replay"]
    version: Annotated[int, msgspec.Meta(ge=1)]
    program: str = ""
    rules_version: int
    scenario: dict[str, Any]
    mods: list[ModStamp] = []
    rewound: bool = False
    marks: list[Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,40}$")]] = []
    """Any other reasons why the run is not ranked. Version 1 had none."""
    ticks: Annotated[int, msgspec.Meta(ge=0, le=MAX_TICKS)]
    commands: str
    checksums: str
    """One per second of play and one for the end, in hexadecimal."""

    def dumps(self) -> str:
        """The text of the file."""
        return json.dumps(msgspec.to_builtins(self), indent=1) + "\n"


def record(timeline: Timeline) -> Replay:
    """The replay of a timeline up to its present tick."""
    checksums = [*timeline.checksums[: timeline.now // CHECKSUM_EVERY], timeline.match.checksum()]
    return msgspec.structs.replace(
        heading(timeline),
        ticks=timeline.now,
        commands=timeline.as_script(timeline.now),
        checksums=" ".join(f"{checksum:08x}" for checksum in checksums),
    )


def heading(timeline: Timeline) -> Replay:
    """Its replay with none of its ticks."""
    blueprint = timeline.blueprint
    return Replay(
        format="block-drop-replay",
        version=REPLAY_VERSION,
        program=__version__,
        rules_version=blueprint.rules_version,
        scenario=to_data(msgspec.structs.replace(blueprint.scenario, script="", expect={})),
        mods=[ModStamp(mod.name, mod.digest) for mod in blueprint.mods],
        rewound=REWOUND in timeline.marks,
        marks=[mark for mark in mark_words(timeline) if mark != REWOUND],
        ticks=0,
        commands="",
        checksums="",
    )


def mark_words(timeline: Timeline) -> list[str]:
    """Its marks as a file can hold them, whatever a mod has added."""
    return sorted({re.sub(r"[^\w-]", "-", str(mark))[:40] or "marked" for mark in timeline.marks})


def parse(text: str, source: str = "") -> Replay:
    """Checks the text of a replay file."""
    data = reader.parse_json(text, source)
    if not isinstance(data, dict) or not any(key.strip().lower() == "format" for key in data):
        raise BadInput("is not a Block Drop replay; for a scenario, use `blockdrop sim`", source=source)
    try:
        check_version("replay", data.get("version"), REPLAY_VERSION)
    except BadInput as error:
        raise error.within(source) from None
    return convert(data, Replay, source=source)


def read(path: str | Path) -> Replay:
    """Reads a replay file."""
    return parse(reader.read_text(path, MAX_REPLAY_BYTES), reader.name_of(path))


def cue_up(replay: Replay, registry: Registry, *, for_viewing: bool = False) -> Timeline:
    """A timeline at tick 0 that holds the replay's commands. `verify` then plays it through."""
    timeline = opening(replay, registry, for_viewing=for_viewing)
    feed(timeline, replay.commands)
    if timeline.length != replay.ticks:
        raise BadInput(f"last {timeline.length} ticks, but the header says {replay.ticks}", place="commands")
    return timeline


def opening(replay: Replay, registry: Registry, *, for_viewing: bool = False) -> Timeline:
    """A timeline with a replay's scenario, rules and marks, and no commands yet."""
    loaded = {mod.name for mod in registry.mods}
    if missing := [quote(mod.name) for mod in replay.mods if mod.name not in loaded]:
        raise BadInput(f"needs the mod {', '.join(missing)}, which is not loaded; name its file with --mod")
    blueprint = registry.blueprint(replay.scenario, replay.rules_version)
    timeline = (
        Timeline(blueprint, keyframe_every=VIEWER_KEYFRAME_EVERY, most_keyframes=VIEWER_MOST_KEYFRAMES)
        if for_viewing
        else Timeline(blueprint)
    )
    timeline.marks = {*replay.marks, *[REWOUND] * replay.rewound}
    return timeline


def feed(timeline: Timeline, commands: str) -> None:
    """Adds recorded commands to a timeline's future."""
    for step in script.parse(commands, timeline.blueprint, "commands"):
        if isinstance(step, script.Press):
            timeline.batches[timeline.length] = step.commands
        elif not isinstance(step, script.Wait):
            raise BadInput("may hold only actions and waits", place="commands")
        timeline.length += step.ticks if isinstance(step, script.Wait) else 1


def verify(replay: Replay, timeline: Timeline) -> Iterator[int]:
    """Plays a cued timeline to its end in slices, yielding the tick reached. Raises where a checksum differs."""
    *expected, last = replay.checksums.lower().split() or [""]
    checked = 0
    while timeline.now < timeline.length:
        timeline.seek(timeline.length if timeline.match.over else timeline.now + TICKS_PER_SLICE)
        for checksum in timeline.checksums[checked:]:
            if expected[checked : checked + 1] != [f"{checksum:08x}"]:
                raise _mismatch(replay, timeline, (checked + 1) * CHECKSUM_EVERY)
            checked += 1
        yield timeline.now
    if checked < len(expected):
        raise _mismatch(replay, timeline, min(timeline.length, (checked + 1) * CHECKSUM_EVERY))
    if last != f"{timeline.match.checksum():08x}":
        raise _mismatch(replay, timeline, timeline.length)


def played(replay: Replay, registry: Registry) -> Timeline:
    """A verified timeline at the replay's end."""
    timeline = cue_up(replay, registry)
    for _ in verify(replay, timeline):
        pass
    return timeline


def differences(replay: Replay, timeline: Timeline) -> list[str]:
    """How the code now loaded differs from the code that recorded the replay."""
    recorded = {mod.name: mod.sha256 for mod in replay.mods}
    found = [
        f"the mod {quote(mod.name)} " + ("has changed" if mod.name in recorded else "was not part of it")
        for mod in timeline.blueprint.mods
        if recorded.get(mod.name) != mod.digest
    ]
    if replay.rules_version != timeline.blueprint.rules_version:
        found.append(f"it was recorded under version {replay.rules_version} of the rules")
    return found


def _mismatch(replay: Replay, timeline: Timeline, tick: int) -> BadInput:
    reasons = "".join(f"; {reason}" for reason in differences(replay, timeline))
    return BadInput(
        f"the game no longer matches its checksum{reasons}", place=f"tick {tick} ({clock_text(tick)})"
    )
