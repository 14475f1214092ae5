"""How the menus put runs, rules and dates into words."""

import json
import time

from game.engine.definition import Game
from game.engine.registry import Registry
from game.storage.runs import Run, Table, record_text


def choice_words(game: Game, rule: str, value: object) -> tuple[str, str]:
    """A rule's name and value, as a player should read them."""
    text = ("on" if value else "off") if isinstance(value, bool) else "none" if value == 0 else str(value)
    for label in reversed(game.parts_of("label")):
        if label.name == rule:
            return label.title, next((words for each, words in label.target.items() if each == value), text)
    return rule.replace("_", " ").capitalize(), text


def variant_words(game: Game | None, table: Table) -> str:
    """What sets a table apart from its mode's plain one."""
    try:
        rules = dict(json.loads(table.rules))
    except (ValueError, TypeError):
        rules = {}
    pairs = (choice_words(game, *each) if game else each for each in rules.items())
    mode = game.modes.get(table.mode) if game else None
    authors = (game.owner, mode.owner) if game and mode else ()
    mods = ", ".join(name for name in table.mods.split(", ") if name not in authors)
    return ", ".join([*(f"{name} {value}" for name, value in pairs), *[f"with {mods}"] * bool(mods)])


def titles(registry: Registry, table: Table) -> tuple[str, str]:
    """The titles of a table's game and mode, or their names if the mod that added them is gone."""
    game = registry.games.get(table.game)
    mode = game.modes.get(table.mode) if game else None
    return game.title if game else table.game, mode.title if mode else table.mode


def value_words(registry: Registry, run: Run) -> str:
    """A run's figure, or else how it ended."""
    game = registry.games.get(run.table.game)
    mode = game.modes.get(run.table.mode) if game else None
    if run.value is None:
        return "WON" if run.won else "-"
    return record_text(mode.record, run.value) if mode and mode.record else f"{run.value:,}"


def date_words(moment: float) -> str:
    """The time of day for today, and otherwise the date."""
    try:
        then = time.localtime(moment)
    except (OSError, OverflowError, ValueError):
        return ""
    return time.strftime("Today %H:%M" if then[:3] == time.localtime()[:3] else "%Y-%m-%d", then)
