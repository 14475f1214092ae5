"""The Custom screen: any mode under any mix of rules."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import msgspec

from game.api import BadInput, World
from game.components.drop.state import Queue
from game.ui.games.drop.modern.rows import BESIDE, draw_help, on_or_off, row_box
from game.ui.games.drop.modern.well import ModernWell
from game.view import Box, Canvas, Input, MenuPage, Shell, cycled, theme

CUSTOM = "custom"
MODE, START, RESET = "mode", "start", "reset"
HELP = {
    MODE: "The goal. Each mix of mode and rules keeps records of its own.",
    START: "Play with these rules.",
    RESET: "Go back to the mode's own rules.",
}
PREVIEW_WIDTH = 64


def _in_ms(value: int | str) -> str:
    return value.upper() if isinstance(value, str) else f"{value} ms" if value else "NONE"


def _upper(value: object) -> str:
    return str(value).upper()


class Row(NamedTuple):
    """One rule. With no `choices` it offers the rule's named options, mods' included."""

    rule: str
    label: str
    help: str
    choices: Sequence[Any] = ()
    text: Callable[[Any], str] = _upper


SWITCH = (True, False)
DELAYS = (0, 50, 100, 200, 300, 400, 500)
ROWS = (
    Row("rotation", "ROTATION", "SRS+ kicks the I piece alike both ways. Classic kicks only sideways."),
    Row("half_turns", "180 TURNS", "Whether one key turns the piece half way round.", SWITCH, on_or_off),
    Row(
        "randomizer",
        "RANDOMIZER",
        "A bag deals each piece once. History avoids the last four. Uniform has no memory.",
    ),
    Row("pieces", "PIECES", "Piece sets come from mods."),
    Row("width", "WIDTH", "Columns in the well.", range(4, 21)),
    Row("height", "HEIGHT", "Visible rows in the well.", range(6, 41)),
    Row(
        "gravity",
        "GRAVITY",
        "Modern and classic quicken with the level. Slow is a row a second, 1G a row a frame.",
    ),
    Row("previews", "PREVIEWS", "How many of the coming pieces show.", range(8)),
    Row("hold", "HOLD", "Whether a piece can be set aside.", SWITCH, on_or_off),
    Row(
        "spins",
        "SPINS",
        "With all, any piece that turns into a spot where it is stuck scores a mini.",
        ("t", "all", "none"),
    ),
    Row(
        "lock_delay",
        "LOCK DELAY",
        "How long a piece rests before it locks.",
        (0, 250, 500, 1000, 2000, 5000, 60_000),
        _in_ms,
    ),
    Row(
        "lock_out",
        "LOCK OUT",
        "Whether a piece that locks wholly above the well ends the game.",
        SWITCH,
        on_or_off,
    ),
    Row("entry_delay", "ENTRY DELAY", "The wait before each piece.", DELAYS, _in_ms),
    Row("clear_delay", "CLEAR DELAY", "The further wait after a clear.", DELAYS, _in_ms),
)


class Mix(msgspec.Struct):
    """The last choices: a mode, and the rules that differ from its own."""

    mode: str = CUSTOM
    rules: dict[str, Any] = {}


def lobby(shell: Shell, request: dict[str, Any]) -> "CustomScreen | None":
    """The screen, for the mode itself. Those that are based on it start at once."""
    return CustomScreen(shell, request) if request["mode"] == CUSTOM else None


class CustomScreen(MenuPage):
    """Shows the game that the choices would start, and remembers them once one is played."""

    title = name = "CUSTOM"

    def __init__(self, shell: Shell, request: dict[str, Any]) -> None:
        super().__init__(shell)
        self.request, self.focus = request, START
        saved = shell.progress(CUSTOM, Mix)
        self.mode, self.rules = CUSTOM, dict[str, Any]()
        self.world = self._world_of(CUSTOM, {})
        with suppress(BadInput):  # They may name a mode or an option of a mod that has gone.
            self._choose(saved.mode, {**saved.rules, **request.get("rules", {})})

    def keys(self) -> list[tuple[str, str]]:
        return [("↑↓", "choose"), ("←→", "change"), ("ENTER", "reset" if self.focus == RESET else "start")]

    def draw_body(self, canvas: Canvas) -> None:
        rows = [row for row in ROWS if len(self._choices(row)) > 1]
        title = "ENDLESS" if self.mode == CUSTOM else self.world.mode.title.upper()
        self.stepper(MODE, row_box(0, len(rows) + 1), "MODE", title, self._change_mode)
        for number, row in enumerate(rows, 1):
            box = row_box(number, len(rows) + 1)
            self.stepper(row.rule, box, row.label, row.text(self._value(row)), partial(self._change, row))
            if row.rule in self.rules:
                canvas.rect(Box.around(box.x - 10, box.cy, 6, 6), theme.GOLD)
        buttons = Box(BESIDE.x, row_box(len(rows), len(rows) + 1).bottom - 48, BESIDE.w, 48)
        self._draw_preview(canvas, BESIDE._replace(h=buttons.y - 10 - BESIDE.y))
        self.button(START, buttons._replace(w=200), "START", self.start)
        self.button(RESET, Box(buttons.x + 210, buttons.y, buttons.w - 210, 48), "RESET", self._reset)
        draw_help(canvas, {**HELP, **{row.rule: row.help for row in rows}}.get(str(self.focus), ""))

    def on_input(self, event: Input) -> None:
        if event.nav == "accept" and self.focus != RESET:
            self.shell.sound("menu.accept")
            self.start()
        elif self.focus == START and event.nav in ("up", "down"):
            self.focus = MODE if event.nav == "down" else ROWS[-1].rule
        elif self.focus == ROWS[-1].rule and event.nav == "down":
            self.focus = START
        else:
            super().on_input(event)

    def start(self) -> None:
        """Plays the mix."""
        self.shell.save_progress(CUSTOM, Mix(self.mode, self.rules))
        self.shell.play(self._scenario(self.mode, self.rules))

    def _draw_preview(self, canvas: Canvas, panel: Box) -> None:
        rules = self.world.rules
        canvas.panel(panel)
        room = panel.inset(16)
        cell = int(min((room.w - PREVIEW_WIDTH) // rules.width, room.h // (rules.height + 2), 24))
        width = rules.width * cell + PREVIEW_WIDTH * bool(rules.previews)
        top = room.cy - (rules.height - 1) * cell // 2
        well = ModernWell(self.settings, self.world, room.cx - width // 2, top, cell, headroom=2)
        well.draw(canvas)
        for number, kind in enumerate(self.world.one(Queue).upcoming[: rules.previews]):
            y = min(top, room.bottom - 40 * rules.previews) + 40 * number
            well.draw_piece(canvas, Box(well.box.right + 12, y, PREVIEW_WIDTH - 12, 36), kind, 12)

    def _scenario(self, mode: str, rules: dict[str, Any]) -> dict[str, Any]:
        return {**self.request, "mode": mode, "rules": rules}

    def _choose(self, mode: str, rules: dict[str, Any]) -> None:
        """Takes a mix if a game can start from it, and otherwise raises `BadInput`."""
        self.world = self._world_of(mode, rules)
        self.mode, self.rules = mode, rules

    def _choices(self, row: Row) -> Sequence[Any]:
        return row.choices or list(self.shell.options_of("drop", row.rule))

    def _value(self, row: Row) -> Any:
        return self._named(self.world, row.rule)

    def _change(self, row: Row, step: int) -> None:
        value = cycled(self._choices(row), self._value(row), step)
        others = {rule: each for rule, each in self.rules.items() if rule != row.rule}
        is_own = value == self._named(self._world_of(self.mode, {}), row.rule)
        self._choose(self.mode, others if is_own else {**others, row.rule: value})

    def _change_mode(self, step: int) -> None:
        modes = [
            mode.name for mode in self.shell.modes("drop") if "modern" in mode.labels and mode.seats == 1
        ]
        self._choose(cycled(modes, self.mode, step), self.rules)

    def _reset(self) -> None:
        self._choose(self.mode, {})

    def _world_of(self, mode: str, rules: dict[str, Any]) -> World:
        return self.shell.try_out(self._scenario(mode, rules)).world

    def _named(self, world: World, rule: str) -> Any:
        """A rule's value if that is a word or a number, or else the name of its option."""
        value, options = getattr(world.rules, rule), self.shell.options_of("drop", rule)
        names = (name for name, each in options.items() if each is value)
        return value if isinstance(value, str | int | float) else next(names, "own")
