"""The games, sounds and mods of one run of the program, and how a scenario selects among them."""

import copy
import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.engine.commands import Action
from game.engine.definition import Game, Mode
from game.engine.errors import BadInput, counted
from game.engine.faults import LoadedMod
from game.engine.parts import Lazy
from game.engine.rule_values import resolve_rules
from game.engine.scenario import MAX_SEED, SCENARIO_VERSION, Scenario, check_version, to_data
from game.engine.schedule import Modes, Slot, applies
from game.engine.schema import convert, fold, pick
from game.engine.setting import Setting
from game.engine.sounds import Voice

LONGEST_NAME = 40
SHARED_KEYS = ("game", "version", "mode", "seats", "countdown", "travel", "script", "expect")
"""The scenario keys that one seat cannot have a value of its own for."""


class Seat(NamedTuple):
    """Who plays one world: a person, or the `bot` of that name. The scenario and rules are as that world has them."""

    name: str
    bot: str
    scenario: Scenario
    rules: Any


class Change(NamedTuple):
    """Something that a mod has set, kept to notice when another sets it too."""

    what: str
    owner: str
    modes: Modes = None


@dataclass(frozen=True)
class Blueprint:
    """All that is needed to build a world: a scenario with its game, mode, rules and schedule resolved.

    `mods` are only those that have a hand in this mode, and `loaded` are all of them.
    """

    scenario: Scenario
    game: Game
    mode: Mode
    rules: Any
    slots: tuple[Slot, ...]
    actions: Mapping[str, Action]
    mods: tuple[LoadedMod, ...]
    loaded: tuple[LoadedMod, ...]
    seats: tuple[Seat, ...]
    rules_version: int

    def __deepcopy__(self, memo: dict[int, Any]) -> "Blueprint":
        return self

    @property
    def travel(self) -> int:
        """The ticks that a sent event takes to reach another world."""
        return 1 if "travel" in self.game.own_keys else self.scenario.travel


@dataclass
class Registry:
    """What the built-in games and the mods have registered, in load order."""

    games: dict[str, Game] = field(default_factory=dict)
    sounds: dict[str, tuple[Voice, ...]] = field(default_factory=dict)
    sound_files: dict[str, Path] = field(default_factory=dict)
    mods: list[LoadedMod] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    slips: list[tuple[str, str]] = field(default_factory=list)
    """Those warnings that are a mod's own mistake: its name, and the cause."""
    changes: list[Change] = field(default_factory=list)
    settings: list[Setting[Any]] = field(default_factory=list)
    views: Mapping[str, Lazy] = field(default_factory=dict)
    """The built-in looks, by their short names."""
    furnish: "Callable[[Registry, Game], None] | None" = None
    """Gives a new game that does not borrow a built-in look the systems behind the shared components."""

    def copy(self) -> "Registry":
        """A copy to try a mod on, so that one that fails halfway leaves nothing behind."""
        games = {name: game.copy() for name, game in self.games.items()}
        shallow = {each.name: copy.copy(getattr(self, each.name)) for each in dataclasses.fields(self)}
        return Registry(**{**shallow, "games": games})

    def game(self, name: object) -> Game:
        """A game by name, in any letter case."""
        return self.games[pick("game", name, self.games)]

    def is_cosmetic(self, owner: str) -> bool:
        """Whether a mod has said that it changes only looks and sounds."""
        return any(mod.cosmetic for mod in self.mods if mod.name == owner)

    def slip(self, owner: str, cause: str) -> None:
        """Names a mistake that a mod can be played with. Refusing it would stop mods that have always loaded."""
        if (owner, cause) not in self.slips:
            self.slips.append((owner, cause))
            self.warnings.append(f"mod '{owner}': {cause}" if owner else cause)

    def imported(self, data: object) -> tuple[list[dict[str, Any]], list[str]] | None:
        """The scenarios and warnings that some game makes of another program's file."""
        if not isinstance(data, dict) or "game" in map(fold, data):
            return None
        attempts = (game.importer(data) for game in self.games.values() if game.importer)
        return next((found for found in attempts if found is not None), None)

    def scenario(self, data: object) -> Scenario:
        """Checks parsed JSON as a scenario of the game that it names."""
        if not isinstance(data, dict):
            raise BadInput('a scenario is an object such as {"game": "drop"}')
        keys = {fold(key): value for key, value in data.items()}
        check_version("scenario", keys.get("version"), SCENARIO_VERSION)
        if "game" not in keys:
            raise BadInput(f"missing the key 'game', which is one of: {', '.join(self.games)}")
        game = self.game(keys["game"])
        scenario = convert(data, game.scenario_type)
        if abs(scenario.seed) > MAX_SEED:
            raise BadInput("must fit in 64 bits", place="seed")
        mode = pick("mode", scenario.mode.strip() or next(iter(game.modes)), game.modes)
        return msgspec.structs.replace(scenario, game=game.name, mode=mode)

    def blueprint(
        self, scenario: Scenario | Mapping[str, Any], rules_version: int | None = None
    ) -> Blueprint:
        """Resolves a scenario, or the parsed JSON of one, by default under the newest rules."""
        if not isinstance(scenario, Scenario):
            scenario = self.scenario(scenario)
        game = self.game(scenario.game)
        mode = game.modes[pick("mode", scenario.mode or next(iter(game.modes)), game.modes)]
        slots = game.schedule.for_mode(mode.labels)
        actions = game.actions_of(mode)
        rules, owners = resolve_rules(game, mode, scenario, scenario.rules)
        owners |= {game.owner, *mode.owners}
        owners |= {slot.owner for slot in slots} | {action.owner for action in actions.values()}
        owners |= {hand.owner for hand in game.hands if applies(hand.modes, mode.labels)}
        owners |= {part.owner for kind in ("view", "layer") for part in game.parts_of(kind, mode)}
        seats = []
        for number, entry in enumerate(_lineup(game, mode, scenario)):
            try:
                seats.append(_seat(game, mode, Seat("", "", scenario, rules), entry, owners))
            except BadInput as error:
                raise error.within(place=f"seats[{number}]") from None
        for mod in reversed(self.mods):  # A mod loads after those that it needs.
            owners.update(mod.needs if mod.name in owners and not mod.cosmetic else ())
        mods = tuple(mod for mod in self.mods if mod.name in owners and not mod.cosmetic)
        version = game.rules_version if rules_version is None else rules_version
        check_version(f"{game.name} ruleset", version, game.rules_version)
        for later in sorted((each for each in game.corrections if each > version), reverse=True):
            undone = partial(dataclasses.replace, **game.corrections[later])
            rules, seats = undone(rules), [seat._replace(rules=undone(seat.rules)) for seat in seats]
        # A game that does not say what it corrected can only be played under its newest rules.
        version = version if game.corrections else game.rules_version
        return Blueprint(
            scenario, game, mode, rules, slots, actions, mods, tuple(self.mods), tuple(seats), version
        )


def _lineup(game: Game, mode: Mode, scenario: Scenario) -> list[dict[str, Any]]:
    """A scenario's seats. Without any, a name such as `YOU vs HARD` says who plays, and otherwise people do."""
    if "seats" not in game.own_keys and scenario.seats:
        if not mode.seats <= len(scenario.seats) <= mode.most_seats:
            fewest = f"{mode.seats} to " * (mode.seats < mode.most_seats)
            cause = f"{mode.name} has {fewest}{counted(mode.most_seats, 'seat')}, not {len(scenario.seats)}"
            raise BadInput(cause, place="seats")
        return scenario.seats
    names = scenario.name.upper().split(" VS ")
    if len(names) != mode.seats or mode.seats == 1:
        return [{}] * mode.seats
    bots = {part.name.upper(): part.name for part in game.parts_of("bot", mode)}
    return [{"bot": bots[name]} if name in bots else {"name": name[:LONGEST_NAME]} for name in names]


def _seat(game: Game, mode: Mode, plain: Seat, entry: Mapping[str, Any], owners: set[str]) -> Seat:
    """A seat's name and bot. Its other keys take the place of the scenario's, and its rules add to them."""
    own = {fold(key): key for key in entry}
    name, bot = (convert(entry.get(own.pop(key, key), ""), str, place=key) for key in ("name", "bot"))
    if len(name) > LONGEST_NAME:
        raise BadInput(f"is longer than the limit of {LONGEST_NAME} characters", place="name")
    if shared := [key for key in SHARED_KEYS if key in own and key not in game.own_keys]:
        raise BadInput(f"every seat has the same '{shared[0]}'; give it once, beside 'seats'")
    if not own:
        return plain._replace(name=name, bot=bot)
    inherited = {key: value for key, value in to_data(plain.scenario).items() if fold(key) not in own}
    scenario = convert({**inherited, **{key: entry[key] for key in own.values()}}, game.scenario_type)
    rules, used = resolve_rules(game, mode, scenario, {**plain.scenario.rules, **scenario.rules})
    owners |= used
    return Seat(name, bot, scenario, rules)
