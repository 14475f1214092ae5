"""The games, sounds and mods of one run of the program, and how a scenario selects among them."""

import dataclasses
import typing
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from game.engine.commands import Action
from game.engine.definition import Game, Mode
from game.engine.errors import BadInput
from game.engine.faults import LoadedMod
from game.engine.scenario import MAX_SEED, SCENARIO_VERSION, Scenario, check_version
from game.engine.schedule import Slot, applies
from game.engine.schema import convert, fold, pick
from game.engine.sounds import Voice


@dataclass(frozen=True)
class Blueprint:
    """All that is needed to build a world: a scenario with its game, mode, rules and schedule resolved.

    `mods` are only those that have a hand in this mode.
    """

    scenario: Scenario
    game: Game
    mode: Mode
    rules: Any
    slots: tuple[Slot, ...]
    actions: Mapping[str, Action]
    mods: tuple[LoadedMod, ...]


@dataclass
class Registry:
    """What the built-in games and the mods have registered, in load order."""

    games: dict[str, Game] = field(default_factory=dict)
    sounds: dict[str, tuple[Voice, ...]] = field(default_factory=dict)
    sound_files: dict[str, Path] = field(default_factory=dict)
    mods: list[LoadedMod] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    furnish: Callable[[Game], None] | None = None
    """Gives a new game that has no view of its own the systems behind the shared components."""

    def copy(self) -> "Registry":
        """A copy to try a mod on, so that one that fails halfway leaves nothing behind."""
        games = {name: game.copy() for name, game in self.games.items()}
        sounds, files = dict(self.sounds), dict(self.sound_files)
        return Registry(games, sounds, files, list(self.mods), list(self.warnings), self.furnish)

    def game(self, name: object) -> Game:
        """A game by name, in any letter case."""
        return self.games[pick("game", name, self.games)]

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

    def blueprint(self, scenario: Scenario | Mapping[str, Any]) -> Blueprint:
        """Resolves a scenario, or the parsed JSON of one."""
        if not isinstance(scenario, Scenario):
            scenario = self.scenario(scenario)
        game = self.game(scenario.game)
        mode = game.modes[pick("mode", scenario.mode or next(iter(game.modes)), game.modes)]
        slots = game.schedule.for_mode(mode.labels)
        actions = {name: each for name, each in game.actions.items() if applies(each.modes, mode.labels)}
        rules, owners = _resolve_rules(game, mode, scenario.rules)
        owners |= {game.owner, *(game.modes[name].owner for name in mode.lineage)}
        owners |= {slot.owner for slot in slots} | {action.owner for action in actions.values()}
        mods = tuple(mod for mod in self.mods if mod.name in owners)
        return Blueprint(scenario, game, mode, rules, slots, actions, mods)


def _resolve_rules(game: Game, mode: Mode, chosen: Mapping[str, Any]) -> tuple[Any, set[str]]:
    """The game's values, then the mode's, the mods' and the scenario's; and the owners of those used."""
    values, owners = dict(mode.rules), set()
    for edit in game.rule_edits:
        if applies(edit.modes, mode.labels):
            values.update(edit.values)
            owners.add(edit.owner)
    for key, value in chosen.items():
        rule = pick("rule", key, rule_names(game), "rules")
        values[rule] = _checked(game, rule, value)
    for rule, value in values.items():
        if isinstance(value, str) and (names := game.option_names(rule)):
            values[rule], owner = game.options[rule, pick(rule, value, names, "rules")]
            owners.add(owner)
    return dataclasses.replace(game.rules, **values), owners


def rule_names(game: Game) -> list[str]:
    """The fields of a game's rule values."""
    return [each.name for each in dataclasses.fields(game.rules)]


def _checked(game: Game, rule: str, value: Any) -> Any:
    if game.option_names(rule):
        return str(value)
    shape = typing.get_type_hints(type(game.rules), include_extras=True)[rule]
    return convert(value, shape, place=f"rules.{rule}")
