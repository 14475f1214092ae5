"""The editor of one game's systems, modes, rules and actions."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

import esper

from game.engine import claims
from game.engine.commands import Args
from game.engine.definition import (
    Game,
    Hand,
    Importer,
    Mode,
    Offer,
    Option,
    Record,
    Result,
    RuleEdit,
    Solution,
)
from game.engine.errors import BadInput, quote, unknown
from game.engine.parts import Lazy
from game.engine.registry import Registry
from game.engine.rng import Rng
from game.engine.rule_values import as_rules, extended, misfit, names_an_option, rule_names
from game.engine.scenario import LONGEST_COUNTDOWN
from game.engine.schedule import BUILT_IN, Modes, Slot, applies
from game.engine.tick import Tick
from game.engine.waking import triggers_of
from game.engine.window_editor import Names, WindowEditor, as_names, checked_view
from game.engine.world import World

F = TypeVar("F")

HIGHEST_SCORE = Record()
SCRIPT_WORDS = ("wait", "rewind")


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
        self._claim("system", name)
        # `before="x"` beside a new `x` means the built-in slot that has just stepped aside.
        after, before = (claims.ASIDE + name if place == name else place for place in (after, before))
        self._game.schedule.add(slot, after, before)

    def replace(self, name: str, system: type[esper.Processor], *, modes: Names | None = None) -> None:
        """Runs another system in a slot. The slot keeps its name and place."""
        self._override(name, _checked_system(system), self._modes(modes))

    def disable(self, name: str, *, modes: Names | None = None) -> None:
        """Stops a slot from running."""
        self._override(name, None, self._modes(modes))

    def enable(self, name: str, *, modes: Names | None = None, like: str | None = None) -> None:
        """Runs a slot's first system in further modes, or else the system that it runs in the mode `like`."""
        model = None if like is None else self._mode(like).labels
        self._game.schedule.enable(name, self._hand_in(modes), model)

    def widened(self, *names: str, home: str) -> None:
        """Says that some slots used to run in the mode `home` alone, so that older mods keep their meaning.

        A mod that replaces or disables one reaches another mode only by a name or a tag that `home` lacks.
        """
        self._check_is_author("widen its slots")
        self._game.schedule.homes |= dict.fromkeys(names, (home, self._mode(home).labels))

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
        most_seats: int = 0,
        view: Lazy = "",
        setup: Callable[[Tick], None] | None = None,
        own_rules: Any = None,
        result: Callable[[World], Result] | None = None,
    ) -> None:
        """Adds a mode: rule values, plus the systems that name it. The first is the game's default.

        It starts from the rules, tags and systems of `base`. `choices` lists rule values for the player to pick
        from; an empty list offers all of that rule's options. `countdown` is in ticks. `practice` allows undo.
        `seats` is the number of worlds that play side by side, and a scenario may list up to `most_seats`.
        `setup` runs after the game's and the base's,
        and creates what several systems share, so that any one of them can be disabled. `own_rules` are
        new rules with their defaults, as a dict or a frozen dataclass. `result` adds keys to what `sim` prints.
        """
        game = self._game
        claims.check_name("mode", name)
        if base is not None:
            self._mode(base)
        if not isinstance(record, Record | None):
            raise BadInput(f"record takes a Record, such as Record({quote(record)}), or None")
        if not (isinstance(seats, int) and seats >= 1):
            raise BadInput(f"seats takes a whole number from 1, not {seats!r}")
        if not (isinstance(countdown, int) and 0 <= countdown <= LONGEST_COUNTDOWN):
            self._slip(f"a countdown is from 0 to {LONGEST_COUNTDOWN} whole ticks, not {countdown!r}")
        for label in (name, *as_names(tags)):
            claims.claim_label(self._registry, game, label, self._owner)
        parent = game.modes.get(base or "") or self._bare_mode()
        self._claim("mode", name)
        if own_rules is not None:
            parent = self._with_own_rules(parent, as_rules(own_rules))
        self._check_rules(choices or {}, [parent.defaults])
        self._check_values(rules or {}, [parent.defaults])
        game.modes[name] = dataclasses.replace(
            parent,
            name=name,
            title=title or name.replace("_", " ").title(),
            blurb=blurb,
            lineage=(*parent.lineage, name),
            labels=parent.labels | {name, *as_names(tags)},
            rules={**parent.rules, **(rules or {})},
            choices=dict(choices or {}),
            record=record,
            countdown=countdown,
            practice=practice or parent.practice,
            seats=seats,
            most_seats=max(most_seats, seats),
            view=checked_view(self._registry, view) if view else parent.view,
            setups=(*parent.setups, (checked_function("setup", setup), self._owner))
            if setup
            else parent.setups,
            results=(*parent.results, checked_function("result", result)) if result else parent.results,
            owner=self._owner,
            owners=parent.owners | {self._owner},
        )

    def set_rules(self, *, modes: Names | None = None, **values: Any) -> None:
        """Changes rule values, such as `width=12`, in modes that already exist."""
        reached = self._modes(modes)
        self._check_values(values, self._defaults(reached))
        for rule in values:
            self._contest(f"set the rule '{rule}'", reached)
        self._game.rule_edits.append(RuleEdit(values, reached, self._owner))

    def corrected(self, version: int, **before: Any) -> None:
        """Raises the game's `rules_version`. Replays of an earlier one play with the rule values `before`."""
        self._check_is_author("give its rules a new version")
        self._check_values(before, [self._game.rules])
        self._game.corrections[version] = {**self._game.corrections.get(version, {}), **before}
        self._game.rules_version = max(self._game.rules_version, version)

    def option(self, rule: str, name: str, value: Any) -> None:
        """Names a value of a rule, such as a randomizer, so that modes, menus and scenarios can choose it."""
        self._check_values({rule: value}, self._defaults(None))
        claims.claim_option(self._registry, self._game, rule, name, self._owner)
        self._contest(f"add the option '{name}' to the rule '{rule}'")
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
        args_optional: bool = False,
    ) -> None:
        """Adds an input, with default keys (`"B"`, `"SPACE"`) and controller buttons (`"x"`, `"dpleft"`).

        `args` are the types, `int` or `str`, of the values that follow it in a script, as in `drag:A:3:1`;
        `sample` makes up such values for random play. Keys and buttons send it without any, so an action
        that has both says with `args_optional` that its systems expect that.
        """
        self._claim_word("action", name)
        if strays := [getattr(kind, "__name__", kind) for kind in args if kind not in (int, str)]:
            self._slip(f"the args of the action '{name}' are each int or str, not {quote(strays[0])}")
        action = self._action(name, label, keys, buttons, modes)
        if args and (action.keys or action.buttons) and not args_optional and self._owner != BUILT_IN:
            self._slip(
                f"the action '{name}' has args, but its keys and buttons send none; drop them and send it "
                "from a view, or pass args_optional=True if its systems take empty args"
            )
        action = self._game.actions[name] = dataclasses.replace(action, args=tuple(args), sample=sample)
        self._game.offers.append(Offer(action, True, action.modes))

    def allow(self, *actions: str, modes: Names | None = None) -> None:
        """Lends actions to modes that lack them. `enable` lends the systems that answer them."""
        self._offer(actions, True, modes)

    def forbid(self, *actions: str, modes: Names | None = None) -> None:
        """Takes actions away from modes, so that no key, script or bot can send them there."""
        self._offer(actions, False, modes)

    def wait_word(self, name: str, until: Callable[[World], bool]) -> None:
        """Adds a script word that lets ticks pass until a condition holds."""
        self._claim_word("script word", name)
        self._game.waits[name] = checked_function("until", until)

    def solver(self, solve: Callable[[World], Solution]) -> None:
        """Sets what `blockdrop solve` calls, with the world as the scenario starts it."""
        self._contest("set the solver")
        self._game.solver = checked_function("solve", solve)

    def importer(self, convert: Importer) -> None:
        """Lets another program's JSON files be opened wherever scenarios are.

        `convert` gets the parsed file, and returns scenarios and warnings, or `None` if the file is not its kind.
        """
        self._contest("set the importer")
        self._game.importer = checked_function("convert", convert)

    def text_importer(self, convert: Importer) -> None:
        """The same for files that are not JSON. `convert` gets the text, before any attempt to parse it."""
        self._contest("set the text importer")
        self._game.text_importer = checked_function("convert", convert)

    def _check_is_author(self, to: str) -> None:
        if self._owner != self._game.owner:
            raise BadInput(f"only {self._game.name}'s own author can {to}")

    def _override(self, name: str, system: type[esper.Processor] | None, modes: Modes) -> None:
        if self._owner != self._game.owner:
            modes = self._game.schedule.confined(name, modes)
        self._game.schedule.override(name, system, self._owner, modes)
        self._contest(f"replace or disable the system '{name}'", modes)

    def _claim_word(self, kind: str, name: str) -> None:
        claims.check_name(kind, name)
        if name in SCRIPT_WORDS:
            raise BadInput(f"the {kind} name {quote(name)} is taken")
        self._claim(kind, name)

    def _offer(self, names: Sequence[str], is_on: bool, modes: Names | None) -> None:
        reached = self._hand_in(modes)
        for name in (
            each for given in names for each in (given if isinstance(given, list | tuple) else [given])
        ):
            if not isinstance(name, str) or name not in self._game.actions:
                raise BadInput(unknown("action", name, self._game.actions))
            self._game.offers.append(Offer(self._game.actions[name], is_on, reached))

    def _hand_in(self, modes: Names | None) -> Modes:
        reached = self._modes(modes)
        self._game.hands.append(Hand(self._owner, reached))
        return reached

    def _bare_mode(self) -> Mode:
        """What a mode without a base starts from."""
        game = self._game
        return Mode(defaults=game.rules, view=game.view, owner=game.owner)

    def _with_own_rules(self, parent: Mode, own: Any) -> Mode:
        game, rules, displaced = self._game, dict(parent.rules), dict(parent.displaced)
        for rule in sorted(set(rule_names(own)) & set(rule_names(parent.defaults))):
            holder = game.owner if rule in rule_names(game.rules) else parent.owner
            claims.take(self._registry, game.name, "rule", rule, holder, self._owner)
            value = rules.pop(rule, getattr(parent.defaults, rule))
            is_named = names_an_option(game, parent.defaults, rule, value)
            displaced[rule] = game.options[rule, value].value if is_named else value
        defaults = extended(parent.defaults, own, displaced)
        return dataclasses.replace(parent, defaults=defaults, displaced=displaced, rules=rules)

    def _defaults(self, modes: Modes) -> list[Any]:
        """The rule values that the game starts from, and each of these modes."""
        reached = (mode.defaults for mode in self._game.modes.values() if applies(modes, mode.labels))
        return list({id(each): each for each in (self._game.rules, *reached)}.values())

    def _check_values(self, values: Mapping[str, Any], defaults: Sequence[Any]) -> None:
        """Names a wrong value now, while the mod's line is known. Text waits, since it may name a later option."""
        self._check_rules(values, defaults)
        for each in defaults if self._owner != BUILT_IN else ():  # Tests check those, so start-up need not.
            known = rule_names(each)
            given = {
                rule: value for rule, value in values.items() if rule in known and not isinstance(value, str)
            }
            for rule, value in given.items():
                if callable(value):  # The rules' own checks know best what to say of a function.
                    with suppress(BadInput):
                        dataclasses.replace(each, **{rule: value})
                judge_value(self._registry, self._game, self._owner, each, rule, value)
            with suppress(BadInput):  # Whether the values suit each other is judged once all are known.
                dataclasses.replace(each, **given)

    def _check_rules(self, names: Iterable[str], defaults: Sequence[Any]) -> None:
        known = dict.fromkeys(name for each in defaults for name in rule_names(each))
        for name in names:
            if name not in known:
                raise BadInput(unknown("rule", name, known))


class CosmeticEditor(WindowEditor):
    """A cosmetic mod's editor, which has nothing that could change a world."""

    def __getattribute__(self, name: str) -> Any:
        if name in _CHANGES_PLAY:
            refuse_cosmetic(name)
        return super().__getattribute__(name)


# A bot plays, and the other two write to the scenario.
_CHANGES_PLAY = {"bot", "personal", "prepare", *(name for name in vars(GameEditor) if name[0] != "_")}


def refuse_cosmetic(call: str) -> NoReturn:
    """Says why a cosmetic mod may not make a call."""
    raise BadInput(
        f"a cosmetic mod cannot use '{call}', which could change play; it may add views, layers, HUD rows, "
        "pages, settings, shortcuts and sounds. To do more, take 'cosmetic' out of __mod__"
    )


def judge_value(registry: Registry, game: Game, owner: str, defaults: Any, rule: str, value: Any) -> None:
    """Refuses a rule value that a built-in game cannot play with, and warns of one that is merely odd."""
    if found := misfit(defaults, rule, value):
        cause, is_another_kind = found
        if is_another_kind and game.owner == BUILT_IN:
            raise BadInput(cause + ". The name of an option also works" * bool(game.option_names(rule)))
        registry.slip(owner, cause)


def checked_function(name: str, function: F) -> F:
    """Refuses what is not a function, which is usually the result of calling one."""
    if not callable(function):
        raise BadInput(f"{name} takes a function, without parentheses, not {quote(function)}")
    return function


def _checked_system(system: type[esper.Processor]) -> type[esper.Processor]:
    if isinstance(system, esper.Processor):
        raise BadInput(f"give the class {type(system).__name__} itself, without parentheses")
    if not (isinstance(system, type) and issubclass(system, esper.Processor)):
        name = getattr(system, "__name__", system)
        raise BadInput(f"a system is a subclass of esper.Processor, and {quote(name)} is not")
    if system.process is esper.Processor.process:
        raise BadInput(f"the system {system.__name__} has no method process(self, tick)")
    triggers_of(system)
    return system
