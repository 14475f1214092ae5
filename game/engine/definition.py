"""What registration produces: the description of a game and its modes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.commands import Action
from game.engine.parts import Kind, Lazy, Part
from game.engine.scenario import Scenario
from game.engine.schedule import BUILT_IN, Modes, Schedule, applies

if TYPE_CHECKING:
    from game.engine.tick import Tick
    from game.engine.world import World

Result = dict[str, Any]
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
    """A way to play a game. `lineage` is its own name after those of the modes that it is based on."""

    name: str
    title: str
    blurb: str
    lineage: tuple[str, ...]
    labels: frozenset[str]
    rules: Mapping[str, Any]
    choices: Mapping[str, Sequence[Any]]
    record: Record | None
    countdown: int
    practice: bool
    seats: int
    view: Lazy
    setups: "tuple[Callable[[Tick], None], ...]"
    owner: str


class RuleEdit(NamedTuple):
    """New rule values for modes that already exist."""

    values: Mapping[str, Any]
    modes: Modes
    owner: str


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
    setup: "Callable[[Tick], None] | None"
    result: "Callable[[World], Result] | None"
    fingerprint: "Callable[[World], object] | None"
    view: Lazy
    tune: str
    owner: str = BUILT_IN
    solver: "Callable[[World], Solution] | None" = None
    importer: Importer | None = None
    schedule: Schedule = field(default_factory=Schedule)
    modes: dict[str, Mode] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    options: dict[tuple[str, str], Option] = field(default_factory=dict)
    rule_edits: list[RuleEdit] = field(default_factory=list)
    waits: "dict[str, Callable[[World], bool]]" = field(default_factory=dict)
    parts: list[Part] = field(default_factory=list)

    def parts_of(self, kind: Kind, mode: Mode | None = None) -> list[Part]:
        """What has been lent to the window, for one mode or for any, in load order."""
        return [
            part
            for part in self.parts
            if part.kind == kind and (mode is None or applies(part.modes, mode.labels))
        ]

    def option_names(self, rule: str) -> list[str]:
        """The named values that a rule can take."""
        return [name for each, name in self.options if each == rule]

    def choices(self, mode: Mode) -> dict[str, list[Any]]:
        """The values that a mode offers for each rule that the player may choose."""
        return {rule: list(values) or self.option_names(rule) for rule, values in mode.choices.items()}

    def copy(self) -> "Game":
        """A copy that later registrations do not touch."""
        return replace(
            self,
            schedule=Schedule(list(self.schedule.slots), list(self.schedule.overrides)),
            modes=dict(self.modes),
            actions=dict(self.actions),
            options=dict(self.options),
            rule_edits=list(self.rule_edits),
            waits=dict(self.waits),
            parts=list(self.parts),
        )
