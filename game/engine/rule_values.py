"""A mode's rule values: declaring its own, checking a mod's, and resolving a scenario's."""

import copy
import dataclasses
import numbers
import typing
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union

from game.engine.definition import Game, Mode
from game.engine.errors import BadInput, quote, unknown
from game.engine.scenario import Scenario
from game.engine.schedule import applies
from game.engine.schema import convert, pick

_WORDS = {
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "text",
    Callable: "a function",
    NoneType: "None",
}


class OptionTable(dict[str, Any]):
    """As a rule's default, makes the rule hold all of its options by name, so that several mods' add up."""


def rule_names(defaults: Any) -> list[str]:
    """The fields of some rule values."""
    return [each.name for each in dataclasses.fields(defaults)]


def as_rules(given: Any) -> Any:
    """Default rule values as a dataclass. In a mapping, each rule takes values of its default's type."""
    if isinstance(given, Mapping):
        fields = [(name, _type_like(value)) for name, value in given.items()]
        return dataclasses.make_dataclass("Rules", fields, frozen=True)(**given)
    if isinstance(given, type):
        raise BadInput(f"rules are values, not a class; write {given.__name__}()")
    if not dataclasses.is_dataclass(given):
        raise BadInput(f"rules are a frozen dataclass or a dict, not {quote(given)}")
    return given


def extended(base: Any, own: Any, displaced: Mapping[str, Any]) -> Any:
    """Rule values with the fields and the checks of both."""

    def check(self: Any) -> None:
        for kind, values in ((type(base), with_values(self, displaced)), (type(own), self)):
            getattr(kind, "__post_init__", lambda _: None)(values)

    hints = {name: _hint(each, name) for each in (base, own) for name in rule_names(each)}
    values = {name: getattr(each, name) for each in (base, own) for name in rule_names(each)}
    return dataclasses.make_dataclass(
        type(own).__name__,
        [(name, hints[name], dataclasses.field(kw_only=True)) for name in values],
        bases=(type(own), type(base)),
        namespace={"__post_init__": check},
        frozen=True,
    )(**values)


def with_values(rules: Any, values: Mapping[str, Any]) -> Any:
    """Rule values with some of them changed, unchecked."""
    changed = copy.copy(rules) if values else rules
    for name, value in values.items():
        object.__setattr__(changed, name, value)
    return changed


def misfit(defaults: Any, rule: str, value: Any) -> tuple[str, bool] | None:
    """What is wrong with a value that a mod's code gives a rule, and whether it is of another kind altogether."""
    hint = _hint(defaults, rule)
    if _is_table(defaults, rule):
        return None
    if _takes_numbers(hint) and isinstance(value, numbers.Real | None):
        try:
            convert(value, _written(hint))
        except BadInput as error:
            return f"the rule '{rule}' is given {value!r}: {error.cause}", False
    elif not _fits(value, hint):
        words = [word for part in _parts(hint) for word in _literals(part) if isinstance(word, str)]
        if words and isinstance(value, str):
            return f"the rule '{rule}' is given an {unknown('value', value, words)}", True
        given = "a function" if callable(value) and not isinstance(value, type) else quote(value)
        return f"the rule '{rule}' takes {' or '.join(map(_in_words, _parts(hint)))}, not {given}", True
    return None


def resolve_rules(
    game: Game, mode: Mode, scenario: Scenario, chosen: Mapping[str, Any]
) -> tuple[Any, set[str]]:
    """The defaults, then the mode's values, the mods' and the chosen ones; and the owners of those used."""
    defaults, known = mode.defaults, rule_names(mode.defaults)
    values, owners = dict(mode.rules), set()
    for edit in game.rule_edits:
        reached = {rule: value for rule, value in edit.values.items() if rule in known}
        if applies(edit.modes, mode.labels) and (reached or not edit.values):
            values.update(reached)
            owners.add(edit.owner)
    for key, value in chosen.items():
        rule = pick("rule", key, known, "rules")
        values[rule] = _from_scenario(game, defaults, rule, value)
    for rule, value in values.items():
        if names_an_option(game, defaults, rule, value):
            values[rule], owner = game.options[rule, pick(rule, value, game.option_names(rule), "rules")]
            owners.add(owner)
    for rule in known:
        if _is_table(defaults, rule):
            options = {name: game.options[rule, name].value for name in game.option_names(rule)}
            values[rule] = OptionTable({**getattr(defaults, rule), **options, **values.get(rule, {})})
    for rule, name, place in scenario._named_options():
        try:
            name = pick(rule.removesuffix("s"), name, values[rule])
        except BadInput as error:
            raise BadInput(
                f"{error.cause}. If it is a mod's, load that mod with --mod", place=place
            ) from None
        if (rule, name) in game.options:
            owners.add(game.options[rule, name].owner)
    return dataclasses.replace(defaults, **values), owners


def names_an_option(game: Game, defaults: Any, rule: str, value: Any) -> bool:
    """Whether a value is to be looked up among a rule's options."""
    names = game.option_names(rule) if isinstance(value, str) else ()
    if not names or value in names:
        return bool(names)
    return not any(value in _literals(part) for part in _parts(_hint(defaults, rule)))


def _from_scenario(game: Game, defaults: Any, rule: str, value: Any) -> Any:
    hint, names, place = _hint(defaults, rule), game.option_names(rule), f"rules.{rule}"
    is_number = _takes_numbers(hint) and (isinstance(value, int | float) or str(value).strip().isdigit())
    if _is_table(defaults, rule) or (not names and _written(hint) is None):
        raise BadInput("can be set only by a mod", place=place)
    if names and (str(value) in names or not is_number):
        return str(value)
    return convert(value, _written(hint), place=place)


def _hint(defaults: Any, rule: str) -> Any:
    kind: type = type(defaults)
    return _hints(kind).get(rule, Any)


@lru_cache(maxsize=64)
def _hints(kind: type) -> dict[str, Any]:
    with suppress(NameError):  # An annotation may name a class that exists only for a type checker.
        return typing.get_type_hints(kind, include_extras=True)
    return {}


def _is_table(defaults: Any, rule: str) -> bool:
    return isinstance(getattr(defaults, rule), OptionTable)


def _type_like(value: Any) -> Any:
    return Any if value is None else Callable if callable(value) else type(value)


def _parts(hint: Any) -> tuple[Any, ...]:
    """The members of a union, or the one type."""
    return typing.get_args(hint) if typing.get_origin(hint) in (Union, UnionType) else (hint,)


def _class_of(part: Any) -> Any:
    bare = typing.get_args(part)[0] if typing.get_origin(part) is Annotated else part
    return typing.get_origin(bare) or bare


def _literals(part: Any) -> tuple[Any, ...]:
    return typing.get_args(part) if typing.get_origin(part) is Literal else ()


def _takes_numbers(hint: Any) -> bool:
    return any(_class_of(part) in (bool, int, float) for part in _parts(hint))


def _written(hint: Any) -> Any:
    """The part of a type that a file can hold, which is all of it but functions."""
    parts = tuple(part for part in _parts(hint) if _class_of(part) is not Callable)
    return Union[parts] if parts else None  # noqa: UP007


def _fits(value: Any, hint: Any) -> bool:
    for part in _parts(hint):
        kind = _class_of(part)
        if kind is Literal:
            if value in _literals(part):
                return True
            continue
        try:
            if isinstance(value, list | tuple if kind in (list, tuple) else kind):
                return True
        except TypeError:  # Any, a protocol, or something else that only a type checker can judge.
            return True
    return False


def _in_words(part: Any) -> str:
    kind = _class_of(part)
    return " or ".join(map(repr, _literals(part))) or _WORDS.get(kind) or f"a {kind.__name__}"
