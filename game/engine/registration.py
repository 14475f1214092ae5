"""The object that `register(api)` is given, by built-in games and mods alike."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import esper

from game.engine.commands import Args
from game.engine.definition import Game, Importer, Mode, NoRules, Option, Record, Result, RuleEdit, Solution
from game.engine.errors import BadInput, quote, unknown
from game.engine.parts import Lazy
from game.engine.registry import Registry, rule_names
from game.engine.rng import Rng
from game.engine.scenario import Scenario
from game.engine.schedule import BUILT_IN, Modes, Slot, applies
from game.engine.sounds import Voice
from game.engine.tick import Tick
from game.engine.window_editor import Names, WindowEditor, as_names, check_new, checked_view
from game.engine.world import World

HIGHEST_SCORE = Record()
DEFAULT_VIEW = "tiles"
SCRIPT_WORDS = ("wait", "rewind")


class ModApi:
    """Registers games and sounds, and hands out editors for the games that exist."""

    def __init__(self, registry: Registry, owner: str = BUILT_IN) -> None:
        self._registry = registry
        self._owner = owner

    def game(self, name: str) -> "GameEditor":
        """The editor of a registered game: `drop`, `coffee`, `swap` or a mod's."""
        return GameEditor(self._registry, self._registry.game(name), self._owner)

    def add_game(
        self,
        name: str,
        *,
        title: str = "",
        blurb: str = "",
        rules: Any = None,
        scenario: type[Scenario] = Scenario,
        setup: Callable[[Tick], None] | None = None,
        result: Callable[[World], Result] | None = None,
        fingerprint: Callable[[World], object] | None = None,
        rules_version: int = 1,
        view: Lazy = DEFAULT_VIEW,
        tune: str = "",
    ) -> "GameEditor":
        """Registers a new game, which then needs at least one `mode`.

        `rules` is a frozen dataclass of default values. `setup` creates the first entities. `result` adds keys
        to what `sim` prints. `fingerprint` gives the JSON-like facts that replays checksum, by default the
        result. Raise `rules_version` whenever the same input starts to give a different game.
        """
        check_new("game", name, self._registry.games)
        self._registry.games[name] = Game(
            name=name,
            title=title or name.replace("_", " ").title(),
            blurb=blurb,
            scenario_type=scenario,
            rules=NoRules() if rules is None else rules,
            rules_version=rules_version,
            setup=setup,
            result=result,
            fingerprint=fingerprint,
            view=checked_view(self._registry, view),
            tune=tune,
            owner=self._owner,
        )
        borrows_a_look = view != DEFAULT_VIEW and view in self._registry.views
        if self._registry.furnish and not borrows_a_look:
            self._registry.furnish(self._registry.games[name])
        return self.game(name)

    def sound(self, name: str, *voices: Voice) -> None:
        """Registers a sound for `Cue(name)`, or replaces a built-in one such as `drop.lock`."""
        if not voices or not all(isinstance(voice, Voice) for voice in voices):
            raise BadInput(f"sound {quote(name)} needs one or more Voice values")
        self._registry.sounds[name] = voices

    def sounds(self, path: str | Path) -> None:
        """Registers a JSON file of recipes. The entry `lock` of `drop.json` is the sound `drop.lock`."""
        self._registry.sound_files[Path(path).stem] = Path(path)


class GameEditor(WindowEditor):
    """Changes one game. `modes` limits a change to the modes with those names or tags, and those based on them."""

    def add(
        self,
        name: str,
        system: type[esper.Processor],
        *,
        after: str | None = None,
        before: str | None = None,
        phase: str | None = None,
        modes: Names | None = None,
    ) -> None:
        """Adds a system beside another, or at the end of a phase (by default `react`)."""
        if sum(place is not None for place in (after, before, phase)) > 1:
            raise BadInput("give only one of after, before and phase")
        slot = Slot(name, _checked_system(system), phase or "react", self._owner, self._modes(modes))
        self._game.schedule.add(slot, after, before)

    def replace(self, name: str, system: type[esper.Processor], *, modes: Names | None = None) -> None:
        """Runs another system in a slot. The slot keeps its name and place."""
        self._override(name, _checked_system(system), self._modes(modes))

    def disable(self, name: str, *, modes: Names | None = None) -> None:
        """Stops a slot from running."""
        self._override(name, None, self._modes(modes))

    def mode(
        self,
        name: str,
        *,
        title: str = "",
        blurb: str = "",
        base: str | None = None,
        tags: Names = (),
        rules: Mapping[str, Any] | None = None,
        choices: Mapping[str, Sequence[Any]] | None = None,
        record: Record | None = HIGHEST_SCORE,
        countdown: int = 0,
        practice: bool = False,
        seats: int = 1,
        view: Lazy = "",
        setup: Callable[[Tick], None] | None = None,
    ) -> None:
        """Adds a mode: rule values, plus the systems that name it. The first is the game's default.

        It starts from the rules, tags and systems of `base`. `choices` lists rule values for the player to pick
        from; an empty list offers all of that rule's options. `countdown` is in ticks. `practice` allows undo.
        `seats` is the number of worlds that play side by side. `setup` runs after the game's and the base's,
        and creates what several systems share, so that any one of them can be disabled.
        """
        modes = self._game.modes
        check_new("mode", name, modes)
        if base is not None and base not in modes:
            raise BadInput(unknown("mode", base, modes))
        self._check_rules(choices or {})
        self._check_values(rules or {})
        parent = modes.get(base or "")
        modes[name] = Mode(
            name=name,
            title=title or name.replace("_", " ").title(),
            blurb=blurb,
            lineage=(*(parent.lineage if parent else ()), name),
            labels=frozenset({name, *as_names(tags), *(parent.labels if parent else ())}),
            rules={**(parent.rules if parent else {}), **(rules or {})},
            choices=dict(choices or {}),
            record=record,
            countdown=countdown,
            practice=practice or bool(parent and parent.practice),
            seats=seats,
            setups=(*(parent.setups if parent else ()), *([setup] if setup else ())),
            view=checked_view(self._registry, view) if view else (parent or self._game).view,
            owner=self._owner,
        )

    def set_rules(self, *, modes: Names | None = None, **values: Any) -> None:
        """Changes rule values, such as `width=12`, in modes that already exist."""
        self._check_values(values)
        self._game.rule_edits.append(RuleEdit(values, self._modes(modes), self._owner))

    def option(self, rule: str, name: str, value: Any) -> None:
        """Names a value of a rule, such as a randomizer, so that modes, menus and scenarios can choose it."""
        self._check_values({rule: value})
        self._game.options[rule, name] = Option(value, self._owner)

    def action(
        self,
        name: str,
        *,
        label: str = "",
        keys: Names = (),
        buttons: Names = (),
        args: Sequence[type] = (),
        sample: Callable[[Rng], Args] | None = None,
        modes: Names | None = None,
    ) -> None:
        """Adds an input, with default keys (`"B"`, `"SPACE"`) and controller buttons (`"x"`, `"dpleft"`).

        `args` are the types, `int` or `str`, of the values that follow it in a script, as in `drag:A:3:1`;
        `sample` makes up such values for random play. Keys and buttons send it without any.
        """
        check_new("action", name, [*self._game.actions, *self._game.waits, *SCRIPT_WORDS])
        action = self._action(name, label, keys, buttons, modes)
        self._game.actions[name] = dataclasses.replace(action, args=tuple(args), sample=sample)

    def wait_word(self, name: str, until: Callable[[World], bool]) -> None:
        """Adds a script word that lets ticks pass until a condition holds."""
        check_new("script word", name, [*self._game.actions, *self._game.waits, *SCRIPT_WORDS])
        self._game.waits[name] = until

    def solver(self, solve: Callable[[World], Solution]) -> None:
        """Sets what `blockdrop solve` calls, with the world as the scenario starts it."""
        self._game.solver = solve

    def importer(self, convert: Importer) -> None:
        """Lets another program's JSON files be opened wherever scenarios are.

        `convert` gets the parsed file, and returns scenarios and warnings, or `None` if the file is not its kind.
        """
        self._game.importer = convert

    def _override(self, name: str, system: type[esper.Processor] | None, modes: Modes) -> None:
        schedule = self._game.schedule
        reached = [mode.labels for mode in self._game.modes.values() if applies(modes, mode.labels)]
        rivals = {
            each.owner
            for each in schedule.overrides
            if each.name == name and any(applies(each.modes, labels) for labels in reached)
        }
        schedule.override(name, system, self._owner, modes)
        for rival in sorted(rivals - {BUILT_IN, self._owner}):
            self._registry.warnings.append(
                f"mods '{rival}' and '{self._owner}' both replace or disable the system '{name}' "
                f"of {self._game.name}; '{self._owner}' loads later and wins"
            )

    def _check_values(self, values: Mapping[str, Any]) -> None:
        """Lets the rules refuse a value of the wrong type now, while the mod's line is known."""
        self._check_rules(values)
        given = {rule: value for rule, value in values.items() if not isinstance(value, str)}
        with suppress(BadInput):  # Whether the values suit each other is judged once all are known.
            dataclasses.replace(self._game.rules, **given)

    def _check_rules(self, names: Iterable[str]) -> None:
        known = rule_names(self._game)
        for name in names:
            if name not in known:
                raise BadInput(unknown("rule", name, known))


def _checked_system(system: type[esper.Processor]) -> type[esper.Processor]:
    if isinstance(system, esper.Processor):
        raise BadInput(f"give the class {type(system).__name__} itself, without parentheses")
    if not (isinstance(system, type) and issubclass(system, esper.Processor)):
        name = getattr(system, "__name__", system)
        raise BadInput(f"a system is a subclass of esper.Processor, and {quote(name)} is not")
    return system
