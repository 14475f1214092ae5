"""The rules of a room: making them from a scenario, checking them on arrival, and seating the players in them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.engine import reader
from game.engine.definition import Game, Mode
from game.engine.errors import BadInput, counted, quote
from game.engine.match import Match
from game.engine.registry import Blueprint, Registry
from game.engine.scenario import MAX_SEED
from game.engine.schema import convert
from game.engine.world import World
from game.net import limits
from game.net.messages import LONGEST_NOTE, Entrant, Setup, Stamp, Start, encode, plain

LONGEST_TITLE = 80


def modes_of(registry: Registry) -> list[tuple[Game, Mode]]:
    """Every mode that can be played in a room."""
    return [
        (game, mode)
        for game in registry.games.values()
        for mode in game.modes.values()
        if seats_of(mode) and "offline" not in mode.labels and not game.own_keys & {"seats", "travel"}
    ]


def seats_of(mode: Mode) -> range:
    """The numbers of seats that a room of a mode can have."""
    return range(max(mode.seats, 2), min(mode.most_seats, limits.MOST_SEATS) + 1)


def setup_for(request: Mapping[str, Any], registry: Registry, seats: int | None = None) -> Setup:
    """The rules of a room that plays a partial scenario. The host plays any bots that it seats."""
    listed = {key: value for key, value in request.items() if key not in ("script", "expect", "seats")}
    asked = registry.blueprint(listed)
    game, mode, entries = asked.game, asked.mode, list(request.get("seats", ()))
    if not any(each is mode for _, each in modes_of(registry)):
        others = ", ".join(f"{each.name} {its.name}" for each, its in modes_of(registry))
        raise BadInput(f"{game.name} {mode.name} cannot be played with others. These can: {others}")
    allowed = seats_of(mode)
    if (count := seats or len(entries) or allowed[0]) not in allowed:
        fewest = f"{allowed[0]} to " * (len(allowed) > 1)
        raise BadInput(f"{mode.name} has {fewest}{counted(allowed[-1], 'seat')}, not {count}", place="seats")
    data = {**listed, "game": game.name, "mode": mode.name, "seats": [*entries, *[{}] * count][:count]}
    blueprint = registry.blueprint(data)
    Match(blueprint)
    text, bots = json.dumps(data, separators=(",", ":")), [seat.bot for seat in blueprint.seats]
    for name in filter(None, bots):
        bot_named(blueprint, name)
    setup = Setup(f"{game.title}: {mode.title}"[:LONGEST_TITLE], text, bots, stamp_of(blueprint))
    if len(encode(setup)) > limits.LONGEST_SCENARIO:
        raise BadInput(f"is larger than the limit of {limits.LONGEST_SCENARIO >> 10} KB for a room")
    return setup


def stamp_of(blueprint: Blueprint) -> Stamp:
    """What this machine would play a scenario with."""
    mods = [(mod.name, mod.digest) for mod in blueprint.mods]
    return Stamp(blueprint.rules_version, mods, list(blueprint.actions))


def request_of(setup: Setup) -> dict[str, Any]:
    """A room's scenario, unchecked but for being an object."""
    data = reader.parse_json(setup.scenario)
    if not isinstance(data, dict):
        raise BadInput("the room's rules are not a scenario")
    return {key: value for key, value in data.items() if key not in ("script", "expect")}


def checked(setup: Setup, registry: Registry) -> Blueprint:
    """A room's rules on this machine. Raises `BadInput`, naming what differs, if it would play them otherwise."""
    loaded = {mod.name for mod in registry.mods}
    if missing := [quote(name) for name, _ in setup.stamp.mods if name not in loaded]:
        raise BadInput(f"the room uses the mod {', '.join(missing)}, which is not loaded")
    try:
        blueprint = registry.blueprint(request_of(setup))
    except BadInput as error:
        raise BadInput(f"the room's rules cannot be read: {error}"[:LONGEST_NOTE]) from None
    if found := list(_differences(setup.stamp, stamp_of(blueprint))):
        raise BadInput("; ".join(found))
    if len(blueprint.scenario.seats) != len(setup.bots) or blueprint.game.own_keys & {"seats", "travel"}:
        raise BadInput("the room's rules do not suit its seats")
    return blueprint


def bot_named(blueprint: Blueprint, level: str) -> str:
    """The bot of a mode that has a name, in any letter case, or a number from 1."""
    names = [part.name for part in blueprint.game.parts_of("bot", blueprint.mode)]
    for number, name in enumerate(names, 1):
        if level.strip().lower() in (name.lower(), str(number)):
            return name
    mode, known = f"{blueprint.game.name} {blueprint.mode.name}", ", ".join(names) or "none"
    raise BadInput(f"{mode} has no bot {quote(level)}. Known: {known}")


def personal_keys(blueprint: Blueprint) -> dict[str, Any]:
    """The scenario keys that each player brings, with their shapes."""
    return {part.name: part.target for part in blueprint.game.parts_of("personal", blueprint.mode)}


def seated(start: Start, registry: Registry) -> tuple[Blueprint, list[str]]:
    """The match that begins, the same on every machine, and warnings about it."""
    bare, warnings = checked(start.setup, registry), []
    if len(start.entrants) != len(bare.seats) or not set(start.yours) <= set(range(len(bare.seats))):
        raise BadInput("the room's rules do not suit its seats")
    data, seats = request_of(start.setup), []
    for entry, entrant in zip(bare.scenario.seats, start.entrants, strict=True):
        who = {"name": plain(entrant.name), "bot": plain(entrant.bot)}
        kept = {key: value for key, value in entry.items() if not who.get(key.strip().lower())}
        seats.append(kept | {key: text for key, text in who.items() if text})
    data = {"countdown": bare.mode.countdown, "name": _title(start.entrants), **data, "seats": seats}
    # A seed that the host has fixed is the first match's, and each rematch takes the next.
    fixed = min(bare.scenario.seed + max(start.number - 1, 0), MAX_SEED)
    data |= {"seed": fixed if "seed" in data else start.seed, "travel": max(bare.travel, start.travel)}
    for seat, entrant in enumerate(start.entrants):
        try:
            if own := _brought(entrant, bare, data):
                trial = [*seats[:seat], own | seats[seat], *seats[seat + 1 :]]
                World(registry.blueprint({**data, "seats": trial}), seat)
                seats[seat] = trial[seat]
        except BadInput as error:
            warnings.append(f"{plain(entrant.name)} plays with the usual settings: {error}")
    return registry.blueprint(data), warnings


def _brought(entrant: Entrant, blueprint: Blueprint, fixed: Mapping[str, Any]) -> dict[str, Any]:
    """Only such keys as the game calls personal and the host's scenario leaves open."""
    given = convert(reader.parse_json(entrant.personal or "{}"), dict[str, Any])
    shapes = {key: shape for key, shape in personal_keys(blueprint).items() if key not in fixed}
    for key in shapes.keys() & given.keys():
        convert(given[key], shapes[key], place=key)
    return {key: given[key] for key in shapes if key in given}


def _title(entrants: Sequence[Entrant]) -> str:
    return " vs ".join(plain(each.name or each.bot.title()) for each in entrants)


def _differences(room: Stamp, here: Stamp) -> Iterator[str]:
    theirs, ours = dict(room.mods), dict(here.mods)
    if room.rules_version != here.rules_version:
        yield f"the room plays version {room.rules_version} of the rules, not {here.rules_version}"
    for name in {**theirs, **ours}:
        if name not in theirs:
            yield f"the room does not use the mod {quote(name)}"
        elif theirs[name] != ours.get(name):
            yield f"the room has another version of the mod {quote(name)}"
    if theirs == ours and room.mods != here.mods:
        yield f"the room loads its mods in the order {', '.join(map(quote, theirs))}"
    elif theirs == ours and room.rules_version == here.rules_version and room.actions != here.actions:
        yield "the room is played with another release of the game"
