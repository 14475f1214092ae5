"""What registration produces: the description of a game and its modes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.engine.commands import Action
from game.engine.parts import Kind, Lazy, Part
from game.engine.scenario import Scenario
from game.engine.schedule import BUILT_IN, Modes, Schedule, applies
from game.engine.tick import Tick

Result = dict[str, Any]
Setup = Callable[[Tick], None]
OfWorld = Callable[[Any], Any]
"""A function of a `World`. A world is built from these definitions, so they cannot name its class."""
Importer = Callable[[Any], tuple[list[dict[str, Any]], list[str]] | None]


@dataclass(frozen=True)
class NoRules:
    """The rule values of a game that has none."""


@dataclass(frozen=True)
class Record:
    """What counts as a mode's best: a number from the result, or `"ticks"` for the time taken."""

    key: str = "score"
    lowest_wins: bool = False
    needs_win: bool = False


@dataclass(frozen=True)
class Solution:
    """A solver's answer. `solvable` is `None` where the search ran out of budget."""

    solvable: bool | None
    moves: int = 0
    script: str = ""


@dataclass(frozen=True)
class Mode:
    """A way to play a game. `lineage` is its name after those of the modes it is based on; `owners` are theirs.

    `defaults` are the game's rule values together with the mode's own, and `rules` are its changes to them.
    `displaced` has the built-in value of each rule whose name a mod's own rule has taken.
    """

    defaults: Any
    view: Lazy
    owner: str
    name: str = ""
    title: str = ""
    blurb: str = ""
    lineage: tuple[str, ...] = ()
    owners: frozenset[str] = frozenset()
    labels: frozenset[str] = frozenset()
    rules: Mapping[str, Any] = field(default_factory=dict)
    displaced: Mapping[str, Any] = field(default_factory=dict)
    choices: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    record: Record | None = None
    countdown: int = 0
    practice: bool = False
    seats: int = 1
    most_seats: int = 1
    setups: tuple[tuple[Setup, str], ...] = ()
    results: tuple[OfWorld, ...] = ()


class RuleEdit(NamedTuple):
    """New rule values for modes that already exist."""

    values: Mapping[str, Any]
    modes: Modes
    owner: str


class Offer(NamedTuple):
    """Gives an action to some modes, or takes it from them. The last offer to reach a mode holds."""

    action: Action
    is_on: bool
    modes: Modes


class Hand(NamedTuple):
    """Says that a mod has a hand in some modes, although it owns nothing that runs in them."""

    owner: str
    modes: Modes


class Option(NamedTuple):
    """A rule value that scenarios and menus refer to by name."""

    value: Any
    owner: str


@dataclass
class Game:
    """Everything that has been registered for one game."""

    name: str
    title: str
    blurb: str
    scenario_type: type[Scenario]
    rules: Any
    rules_version: int
    setup: Setup | None
    result: OfWorld | None
    fingerprint: OfWorld | None
    view: Lazy
    tune: str
    owner: str = BUILT_IN
    solver: Callable[[Any], Solution] | None = None
    importer: Importer | None = None
    text_importer: Importer | None = None
    schedule: Schedule = field(default_factory=Schedule)
    modes: dict[str, Mode] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    offers: list[Offer] = field(default_factory=list)
    options: dict[tuple[str, str], Option] = field(default_factory=dict)
    rule_edits: list[RuleEdit] = field(default_factory=list)
    waits: dict[str, OfWorld] = field(default_factory=dict)
    parts: list[Part] = field(default_factory=list)
    corrections: dict[int, Mapping[str, Any]] = field(default_factory=dict)
    """For each version of the rules, the values that bring back what it corrected."""
    hands: list[Hand] = field(default_factory=list)
    holders: dict[tuple[str, str], str] = field(default_factory=dict)
    """The owner of each name that has been added, by its kind."""
    own_keys: frozenset[str] = frozenset()
    """Keys that every game's scenario has, but that a mod's game gives a meaning of its own. Leave them be."""

    def actions_of(self, mode: Mode) -> dict[str, Action]:
        """The actions that a mode has."""
        latest = {offer.action.name: offer for offer in self.offers if applies(offer.modes, mode.labels)}
        return {name: latest[name].action for name in self.actions if name in latest and latest[name].is_on}

    def action_names(self) -> list[str]:
        """Every name that a system of the game may ask about."""
        return list(dict.fromkeys(offer.action.name for offer in self.offers))

    def parts_of(self, kind: Kind, mode: Mode | None = None) -> list[Part]:
        """What has been lent to the window, for one mode or for any, in load order."""
        return [
            part
            for part in self.parts
            if part.kind == kind and (mode is None or applies(part.modes, mode.labels))
        ]

    def groups(self) -> dict[str, list[Mode]]:
        """The modes under their headings, as a menu lists them. The last heading to name a mode has it."""
        placed = {name: part for part in self.parts_of("group") for name in part.target}
        found: dict[str, list[Mode]] = {part.title: [] for part in self.parts_of("group")}
        rest = []
        for name, mode in self.modes.items():
            # A mod's mode that has taken a built-in one's name does not take its place too.
            if name in placed and (placed[name].owner or mode.owner == self.owner):
                found[placed[name].title].append(mode)
            else:
                rest.append(mode)
        for mode in rest:
            found.setdefault("More" if mode.owner == self.owner else "From mods", []).append(mode)
        return {title: modes for title, modes in found.items() if modes}

    def option_names(self, rule: str) -> list[str]:
        """The named values that a rule can take."""
        return [name for each, name in self.options if each == rule]

    def choices(self, mode: Mode) -> dict[str, list[Any]]:
        """The values that a mode offers for each rule that the player may choose."""
        return {rule: list(values) or self.option_names(rule) for rule, values in mode.choices.items()}

    def copy(self) -> "Game":
        """A copy that later registrations do not touch."""
        shallow = {name: value.copy() for name, value in vars(self).items() if type(value) in (list, dict)}
        schedule = Schedule(
            list(self.schedule.slots), list(self.schedule.overrides), dict(self.schedule.homes)
        )
        return replace(self, **shallow, schedule=schedule)
