"""Programs and mods are written against these names, so a line of the sample may be added but never changed.

`python -m tests.test_public_surface` prints the lines that are still to be pinned.
"""

import argparse
import dataclasses
import inspect
from pathlib import Path

import msgspec

from game import api, cli, testing, toolkit
from game.titles import built_in

SAMPLES = sorted((Path(__file__).parent / "samples").glob("public-surface*.txt"))
PINNED = {line for path in SAMPLES for line in path.read_text(encoding="utf-8").splitlines()}
# Members of these classes that the reference does not list are internal.
ONLY = {
    "World": "one first all get history ticks elapsed over won active actions",
    "Mode": "name title blurb labels record practice seats",
    "Match": "worlds over",
    "Timeline": "world seek advance",
    "Queue": "upcoming",
    "Incoming": "rows",
    "Ghost": "pose kind cells",
    "Stack": "at cells put touch",
    "BadInput": "",
    "Voice": " ".join(api.Voice.__struct_fields__),
}
MADE_BY_THE_ENGINE = {
    "World",
    "Tick",
    "ModApi",
    "GameEditor",
    "Rig",
    "Queue",
    "Ghost",
    "Incoming",
    "Placement",
    "DropRules",
    "Stack",
    "Mode",
    "Match",
    "Timeline",
}


def call(name, function):
    parameters = inspect.signature(function).parameters.values()
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in parameters
    ]
    return name + str(inspect.Signature([each for each in bare if each.name != "self"])).replace(
        "Ellipsis", "..."
    )


def members(name, kind):
    own = {member for base in kind.__mro__ if base.__module__.startswith("game") for member in vars(base)}
    for member in sorted(own & set(ONLY[name].split()) if name in ONLY else own):
        if not member.startswith("_") and member not in ("priority", "count", "index"):
            value = getattr(kind, member)
            yield call(f"{name}.{member}", value) if inspect.isroutine(value) else f"{name}.{member}"


def python_names():
    for module in (api, toolkit, testing):
        for name in module.__all__:
            value, full = getattr(module, name), f"{module.__name__}.{name}"
            is_class = inspect.isclass(value) and value.__module__.startswith("game")
            is_called = inspect.isfunction(value) or (is_class and name not in MADE_BY_THE_ENGINE)
            yield call(full, value) if is_called else full
            yield from members(name, value) if is_class else ()


def options(words, parser):
    yield words
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, child in action.choices.items():
                yield from options(f"{words} {name}", child)
        elif action.help != argparse.SUPPRESS:
            yield from (f"{words} {flag}" for flag in action.option_strings if flag not in ("-h", "--help"))


def game_names():
    for game in built_in().games.values():
        kinds = {
            "mode": game.modes,
            "slot": [slot.name for slot in game.schedule.slots],
            "action": game.actions,
            "rule": [field.name for field in dataclasses.fields(game.rules)],
            "option": [" ".join(key) for key in game.options],
            "scenario key": [field.encode_name for field in msgspec.structs.fields(game.scenario_type)],
        }
        yield from (f"{game.name} {kind} {name}" for kind, names in kinds.items() for name in names)


def surface():
    commands = {line for name in cli.COMMANDS for line in options("blockdrop", cli._parser(name))}
    return sorted({*python_names(), *commands, *game_names()})


def parameters(line):
    """A pinned call's name, the parameters that may be given by position, and those that are by keyword alone."""
    name, _, listed = line.removesuffix(")").partition("(")
    ordered, _, named = f", {listed}".partition(", *, ")
    return name, [each for each in ordered.split(", ") if each], set(named.split(", ")) - {""}


def still_works(old, new):
    """Whether every call that suits one line suits another, which may have more optional parameters."""
    (name, ordered, named), (new_name, new_ordered, new_named) = parameters(old), parameters(new)
    added = [*new_ordered[len(ordered) :], *(new_named - named)]
    kept = name == new_name and new_ordered[: len(ordered)] == ordered and named <= new_named
    return kept and all(each.endswith("=...") for each in added)


def test_every_pinned_name_still_works():
    now = surface()
    assert [old for old in sorted(PINNED - set(now)) if not any(still_works(old, new) for new in now)] == []


def test_every_public_name_is_pinned():
    assert [line for line in surface() if line not in PINNED] == []


def test_a_call_may_gain_optional_parameters_and_nothing_else():
    assert still_works("f(a, *, b=...)", "f(a, c=..., *, d=..., b=...)")
    assert not any(
        still_works("f(a, b=...)", new) for new in ("f(a)", "f(a, c=..., b=...)", "f(a, b=..., *, c)")
    )


if __name__ == "__main__":
    print(*(line for line in surface() if line not in PINNED), sep="\n")
