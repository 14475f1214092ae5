"""The Custom screen: any mode under any mix of rules, which can be kept as a named preset."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from game.api import BadInput, Progress, Queue, World
from game.ui.games.drop.modern import presets
from game.ui.games.drop.modern.custom_rows import START_LEVEL, TABS, Row
from game.ui.games.drop.modern.presets import Mix, NameDialog, Presets
from game.ui.games.drop.modern.rows import draw_help
from game.ui.games.drop.modern.well import ModernWell
from game.view import NARROW, Box, Canvas, Dialog, Input, Item, MenuPage, Shell, cycled, record_text, theme

CUSTOM = "custom"
PRESET, MODE, START, SAVE, RESET = "preset", "mode", "start", "save", "reset"
HELP = {
    PRESET: "The mixes that you have saved. Each mix of mode and rules keeps records of its own.",
    MODE: "The goal, and the rules that the mix starts from.",
    START: "Play with these rules.",
    SAVE: "Keep this mix under a name, or forget the preset that it is.",
    RESET: "Go back to the mode's own rules.",
}
ROW_STEP, BUTTON_HEIGHT = 49, 44
PREVIEW_WIDTH = 64


def lobby(shell: Shell, request: dict[str, Any]) -> "CustomScreen | None":
    """The screen, for the mode itself. Those that are based on it start at once."""
    return CustomScreen(shell, request) if request["mode"] == CUSTOM else None


class CustomScreen(MenuPage):
    """Shows the game that the choices would start, and remembers them once one is played."""

    title = name = "CUSTOM"
    reflows = True

    def __init__(self, shell: Shell, request: dict[str, Any]) -> None:
        super().__init__(shell)
        self.request, self.focus = request, START
        self.presets = shell.progress(presets.SAVED, Presets)
        self._broken = ""
        """A preset that has been stepped to but cannot be played, and so can only be deleted."""
        self._choose(CUSTOM, {})
        saved = shell.progress(CUSTOM, Mix)
        with suppress(BadInput):  # They may name a mode or an option of a mod that has gone.
            self._choose(saved.mode, {**saved.rules, **request.get("rules", {})})

    @property
    def preset(self) -> str:
        """The name of the present mix, if it has one."""
        mix = Mix(self.mode, self.rules)
        return self._broken or next((name for name, each in self.presets.mixes.items() if each == mix), "")

    def keys(self) -> list[tuple[str, str]]:
        return [
            ("↑ ↓", "choose"),
            ("← →", "change"),
            ("ENTER", "choose" if self.focus in (SAVE, RESET) else "start"),
        ]

    def on_show(self) -> None:
        self.best = next(iter(self.shell.records(self._scenario(self.mode, self.rules), 1)), None)

    def on_tab(self) -> None:
        self.focus = self._rows()[0].rule

    def draw_body(self, canvas: Canvas) -> None:
        self.draw_tabs(canvas, list(TABS))
        rows, room = self._rows(), self.body._replace(y=self.body.y + 48, h=self.body.h - 48)
        words = {**HELP, **{row.rule: row.help for row in rows}}.get(str(self.focus), "")
        column, beside = self.split(draw_help(canvas, room, words), 0.61, 0.54)
        box = column._replace(h=ROW_STEP - 5)
        unnamed = "UNSAVED" if self.presets.mixes else "NONE YET"
        self.stepper(PRESET, box, "PRESET", self.preset or unnamed, self._change_preset)
        title = "ENDLESS" if self.mode == CUSTOM else self.world.mode.title.upper()
        self.stepper(MODE, box.moved(0, ROW_STEP), "MODE", title, self._change_mode)
        for number, row in enumerate(rows, 2):
            place = box.moved(0, number * ROW_STEP + 12)
            self.stepper(row.rule, place, row.label, row.text(self._value(row)), partial(self._change, row))
            if row.rule in self.rules:
                canvas.rect(Box.around(place.x - 10, place.cy, 6, 6), theme.GOLD)
        self._draw_beside(canvas, beside)

    def on_input(self, event: Input) -> None:
        ring = [START, PRESET, MODE, *(row.rule for row in self._rows())]
        if event.nav == "accept" and self.focus not in (SAVE, RESET):
            self.shell.sound("menu.accept")
            self.start()
        elif event.nav in ("up", "down"):
            self.shell.sound("menu.move")
            self.focus = cycled(
                ring, self.focus if self.focus in ring else START, 1 if event.nav == "down" else -1
            )
        else:
            super().on_input(event)

    def start(self) -> None:
        """Plays the mix. Its runs are listed under the preset's name."""
        self._broken = ""
        self.shell.save_progress(CUSTOM, Mix(self.mode, self.rules))
        request = self._scenario(self.mode, self.rules) | ({"name": self.preset} if self.preset else {})
        (self.shell.play if self.mode == CUSTOM else self.shell.start)(request)

    def save(self, name: str) -> None:
        """Names the present mix."""
        self.presets.mixes[name] = Mix(self.mode, dict(self.rules))
        self.shell.save_progress(presets.SAVED, self.presets)
        self.focus = START

    def delete(self) -> None:
        """Forgets the preset. The records of its mix stay."""
        del self.presets.mixes[self.preset]
        self.shell.save_progress(presets.SAVED, self.presets)
        self._broken = ""

    def _draw_beside(self, canvas: Canvas, area: Box) -> None:
        button = Box(area.x, area.bottom - BUTTON_HEIGHT, (area.w - 12) // 3, BUTTON_HEIGHT)
        panel = area._replace(h=button.y - 8 - area.y)
        canvas.panel(panel)
        self._draw_preview(canvas, panel._replace(h=panel.h - 24))
        if record := self.world.mode.record:
            value = self.best.value if self.best else None
            words = "No record for this mix yet" if value is None else f"BEST {record_text(record, value)}"
            color = theme.DIM if value is None else theme.GOLD
            canvas.text(words, panel.cx, panel.bottom - 20, color, font=NARROW, align="center")
        self.button(START, button, "START", self.start, theme.GOOD)
        naming = ("DELETE", self._ask_to_delete) if self.preset else ("SAVE", self._ask_for_name)
        self.button(SAVE, button._replace(x=button.right + 6, w=button.w + 10), *naming)
        reset = button._replace(x=area.right - button.w + 9, w=button.w - 9)
        self.button(RESET, reset, "RESET", lambda: self._choose(self.mode, {}))

    def _draw_preview(self, canvas: Canvas, panel: Box) -> None:
        rules = self.world.rules
        room = panel.inset(16)
        cell = int(min((room.w - PREVIEW_WIDTH) // rules.width, room.h // (rules.height + 2), 24))
        width = rules.width * cell + PREVIEW_WIDTH * bool(rules.previews)
        top = room.cy - (rules.height - 1) * cell // 2
        well = ModernWell(self.settings, self.world, room.cx - width // 2, top, cell, headroom=2)
        well.draw(canvas)
        for number, kind in enumerate(self.world.one(Queue).upcoming[: rules.previews]):
            y = min(top, room.bottom - 40 * rules.previews) + 40 * number
            well.draw_piece(canvas, Box(well.box.right + 12, y, PREVIEW_WIDTH - 12, 36), kind, 12)

    def _ask_for_name(self) -> None:
        offered = next(name for number in count(1) if (name := f"Mix {number}") not in self.presets.mixes)
        self.shell.push(NameDialog(self.shell, offered, set(self.presets.mixes), self.save))

    def _ask_to_delete(self) -> None:
        items = [Item("keep", "KEEP IT"), Item("delete", "DELETE", self.delete, color=theme.DANGER)]
        self.shell.push(Dialog(self.shell, "DELETE?", items, f"{self.preset}. Its records stay."))

    def _scenario(self, mode: str, rules: dict[str, Any]) -> dict[str, Any]:
        return {**self.request, "mode": mode, "rules": rules}

    def _choose(self, mode: str, rules: dict[str, Any]) -> None:
        """Takes a mix if a game can start from it, and otherwise raises `BadInput`."""
        self.world, self._plain = self._world_of(mode, rules), self._world_of(mode, {})
        self.mode, self.rules, self._broken = mode, dict(rules), ""
        self.on_show()

    def _rows(self) -> list[Row]:
        return [row for row in list(TABS.values())[self.tab] if len(self._choices(row)) > 1]

    def _choices(self, row: Row) -> Sequence[Any]:
        if row.rule == START_LEVEL:
            levels = self.world.rules.levels
            return list(levels.starts[:: levels.stage])
        return row.choices or list(self.shell.options_of("drop", row.rule))

    def _value(self, row: Row) -> Any:
        if row.rule == START_LEVEL:
            return self.world.one(Progress).level
        return self.rules.get(row.rule, self._own(row.rule))

    def _change(self, row: Row, step: int) -> None:
        value = cycled(self._choices(row), self._value(row), step)
        # Another gravity may count its levels another way.
        dropped = (row.rule, START_LEVEL) if row.rule == "gravity" else (row.rule,)
        others = {rule: each for rule, each in self.rules.items() if rule not in dropped}
        own = (
            self._world_of(self.mode, others).one(Progress).level
            if row.rule == START_LEVEL
            else self._own(row.rule)
        )
        self._choose(self.mode, others if value == own else {**others, row.rule: value})

    def _change_mode(self, step: int) -> None:
        modes = [
            mode.name
            for mode in self.shell.modes("drop")
            if "modern" in mode.labels and "school" not in mode.labels and mode.seats == 1
        ]
        self._choose(cycled(modes, self.mode, step), self.rules)

    def _change_preset(self, step: int) -> None:
        if not (names := list(self.presets.mixes)):
            raise BadInput("Choose some rules, then SAVE to make a preset")
        name = cycled(names, self.preset, step) if self.preset else names[min(step, 0)]
        try:
            self._choose(self.presets.mixes[name].mode, self.presets.mixes[name].rules)
        except BadInput as error:
            self._broken = name
            raise BadInput(f"{name} needs a mod that is not loaded: {error}") from None

    def _world_of(self, mode: str, rules: dict[str, Any]) -> World:
        return self.shell.try_out(self._scenario(mode, rules)).world

    def _own(self, rule: str) -> Any:
        """The mode's value of a rule if that is a word or a number, or else the name of its option."""
        value, options = getattr(self._plain.rules, rule), self.shell.options_of("drop", rule)
        names = (name for name, each in options.items() if each is value)
        return value if isinstance(value, str | int | float) else next(names, "own")
