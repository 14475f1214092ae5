"""What is pasted or dropped on the window: it goes on a shelf, and the workshop opens there."""

import re
from pathlib import Path
from typing import Any, cast

from game.engine import reader
from game.engine.errors import BadInput, counted
from game.engine.importing import from_other_notation, scenario_data
from game.engine.registry import Registry
from game.engine.schema import fold
from game.storage.shelves import MOST_PUZZLES, RECEIVED, Entry, without_title
from game.ui.kit import theme
from game.ui.kit.shell import Shell
from game.ui.shell.workshop.desk import Arcade, desk_of
from game.ui.shell.workshop.naming import LONGEST_NAME
from game.ui.shell.workshop.shelves import ShelvesScreen

NOTHING = "There is no puzzle on the clipboard. Copy a share code, a fumen or a scenario, then paste again"
# What chat programs set a block of code between.
_FENCE = re.compile(r"\A\s*`+(?:json\b)?|(?<!`)`{1,3}\s*\Z", re.IGNORECASE)


def receive_text(shell: Shell, registry: Registry, text: str) -> None:
    """Shelves what was pasted."""
    text = _FENCE.sub("", text)
    try:
        found = from_other_notation(text, registry, is_chat=True) or (
            "{" in text and scenario_data(text, registry)
        )
        if found:
            _shelve(shell, registry, *found, title="")
    except BadInput as error:
        raise error.within("The clipboard") from None
    if not found:
        raise BadInput(NOTHING)


def receive_file(shell: Shell, registry: Registry, path: Path) -> None:
    """Shelves what a file holds, or shows it if it is a replay."""
    try:
        if not path.is_file():  # Reading a pipe would stop the window.
            raise BadInput("is not a file; drop a scenario, a replay, or a text file of codes")
        data, warnings = scenario_data(reader.decode(reader.read_bytes(path)), registry, is_chat=True)
        if isinstance(data, dict) and "scenario" in map(fold, data):
            shell.watch(path)
        else:
            _shelve(shell, registry, data, warnings, title=path.stem[:LONGEST_NAME])
    except BadInput as error:
        raise error.within(path.name) from None


def _shelve(shell: Shell, registry: Registry, data: Any, warnings: list[str], title: str) -> None:
    """One puzzle goes among those received, and several make a shelf. What is there already is only shown."""
    scenarios = data if isinstance(data, list) else [data]
    if not 0 < len(scenarios) <= MOST_PUZZLES:
        raise BadInput(f"holds {counted(len(scenarios), 'puzzle')}; a shelf takes from 1 to {MOST_PUZZLES}")
    for number, each in enumerate(scenarios, 1):
        try:
            names = {fold(name): name for name in registry.scenario(each).__struct_encode_fields__}
            scenarios[number - 1] = {names.get(fold(key), key): value for key, value in each.items()}
        except BadInput as error:
            raise error.within(place=f"scenario {number}" * (len(scenarios) > 1)) from None
    scenarios, own_title = without_title(scenarios)
    desk, title = desk_of(shell), own_title[:LONGEST_NAME] or title
    desk.shelves.refresh()
    if len(scenarios) == 1:
        known = (
            entry for each in desk.shelves.listed for entry in each.puzzles if entry.scenario == scenarios[0]
        )
    else:
        known = (
            each.puzzles[0]
            for each in desk.shelves.listed
            if [entry.scenario for entry in each.puzzles] == scenarios
        )
    if first := next(known, None):
        shell.toast("You have that already")
    else:
        entries = [Entry(each) for each in scenarios]
        if len(entries) == 1:
            desk.shelves[RECEIVED].add(*entries)
        else:
            desk.shelves.new(title or desk.spare_title(), *entries)
        first = entries[0]
        desk.save()
        shell.toast(f"Received {counted(len(entries), 'puzzle')}", theme.GOOD)
    desk.chosen = first
    shell.push(ShelvesScreen(shell), replace=isinstance(cast(Arcade, shell).top, ShelvesScreen))
    if warnings:
        shell.toast(warnings[0] + f" (and {len(warnings) - 1} more)" * (len(warnings) > 1), theme.GOLD)
