"""From a request, which is a partial scenario, to the scenario that is played; and back, for a restart."""

import secrets
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from game.engine.clock import TICKS_PER_SECOND
from game.engine.registry import Blueprint, Registry
from game.engine.scenario import to_data
from game.engine.timeline import Timeline
from game.storage.runs import SCENARIO, SEEDED
from game.storage.settings import Settings

SEEDS = 1_000_000_000
RESTART_COUNTDOWN = TICKS_PER_SECOND
"""Just long enough to read the board."""


def completed(
    request: Mapping[str, Any], registry: Registry, settings: Settings, *, custom: bool
) -> Blueprint:
    """Adds a seed, the mode's countdown, and what is each person's own, wherever the request is silent."""
    asked = registry.blueprint(dict(request))
    scenario = {
        "seed": secrets.randbelow(SEEDS),
        "countdown": 0 if custom else asked.mode.countdown,
        **request,
    }
    # A script means what it meant under the handling that it names.
    keys = [] if asked.scenario.script else [key for key in _personal_keys(asked) if key not in request]
    people = people_of(asked)
    if len(asked.seats) == 1:
        scenario |= {key: settings.table(key) for key in keys if people}
    elif keys:
        named = ({"name": seat.name, "bot": seat.bot} for seat in asked.seats)
        seats = asked.scenario.seats or [{key: text for key, text in each.items() if text} for each in named]
        scenario["seats"] = [
            {key: settings.table(key, people.index(seat)) for key in keys if seat in people} | entry
            for seat, entry in enumerate(seats)
        ]
    return registry.blueprint(scenario)


def opened(request: Mapping[str, Any], registry: Registry, settings: Settings, marks: set[str]) -> Timeline:
    """A request's timeline at the end of its script. If it is marked `scenario`, it has no countdown."""
    timeline = Timeline.played(completed(request, registry, settings, custom=SCENARIO in marks))
    timeline.marks |= marks
    return timeline


def restarted(
    old: Timeline,
    asked: Mapping[str, Any],
    changes: Mapping[str, Any],
    registry: Registry,
    settings: Settings,
) -> tuple[dict[str, Any], Timeline]:
    """The request and the timeline that follow a restart. A set position stays one, and so does a chosen seed."""
    request = {**asked, **changes}
    if countdown := old.blueprint.scenario.countdown:
        request["countdown"] = min(countdown, RESTART_COUNTDOWN)
    is_seeded = "seed" in changes or (SEEDED in old.marks and "seed" in request)
    marks = {SCENARIO} if SCENARIO in old.marks else {SEEDED} if is_seeded else set()
    return request, opened(request, registry, settings, marks)


def request_of(blueprint: Blueprint) -> dict[str, Any]:
    """What to ask for to play a stored game afresh: with another seed, and the handling that is set by then."""
    dropped = {"seed", "script", "expect", *_personal_keys(blueprint)}
    request = {key: value for key, value in to_data(blueprint.scenario).items() if key not in dropped}
    if len(blueprint.seats) > 1 and blueprint.scenario.seats:
        personal = _personal_keys(blueprint)
        request["seats"] = [
            {key: value for key, value in entry.items() if key not in personal} for entry in request["seats"]
        ]
    return request


def people_of(blueprint: Blueprint) -> list[int]:
    """The seats that are not a bot's."""
    return [number for number, seat in enumerate(blueprint.seats) if not seat.bot]


def foreign_habits(blueprint: Blueprint, settings: Settings) -> Iterator[str]:
    """Warnings for whoever takes over or continues a game whose keys will not feel like theirs."""
    for key in _personal_keys(blueprint):
        for player, seat in enumerate(people_of(blueprint)):
            kept, own = getattr(blueprint.seats[seat].scenario, key), settings.table(key, player)
            # A scenario and a person may have different defaults, and neither has then chosen anything.
            chosen = {name for name in own if own[name] != settings.declared[f"{key}.{name}"].default}
            chosen |= msgspec.to_builtins(kept).keys()
            if other := [
                f"{name} {getattr(kept, name)}"
                for name in own
                if name in chosen and getattr(kept, name) != own[name]
            ]:
                yield f"This game keeps the {key} that it began with ({', '.join(other)}), not yours"


def _personal_keys(blueprint: Blueprint) -> list[str]:
    return [part.name for part in blueprint.game.parts_of("personal", blueprint.mode)]
