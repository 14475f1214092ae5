"""The Panel Pals title screen, and the choices before a game."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.engine.definition import Mode
from game.rules.swap.panels import COLORS
from game.rules.swap.story import STAGES_PER_ROUND
from game.rules.swap.tables import DEFAULT_DIFFICULTY
from game.ui.games.swap import progress
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.panels import HUES
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.hud import clock
from game.ui.games.swap.page import Page
from game.ui.games.swap.pen import GOLD, LABEL, Pen
from game.ui.games.swap.puzzles import PuzzleSelect
from game.ui.games.swap.stages import CLEARED, StageSelect
from game.ui.games.swap.studio import paint_scenery
from game.ui.kit.choices import cycled
from game.ui.kit.geometry import Box
from game.ui.kit.page import WIDTH

if TYPE_CHECKING:
    from game.ui.shell.app import App

LOGO = "PANEL PALS"
LOGO_TILE = 72
MENU = Box(320, 356, 320, 288)
MODES_SHOWN = 4
FRIENDS_SHOWN = 6
RECORDS_SHOWN = 5


class TitleScreen(Page):
    """The logo, the friends and the modes, mods' modes included."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._first = 0

    def paint(self, pen: Pen) -> None:
        pen.canvas.backdrop(paint_scenery, "beth", 1)
        self.heading(pen, "")
        self._draw_logo(pen)
        modes = sorted(self.app.registry.game("swap").modes.values(), key=lambda mode: mode.name != "stage")
        if self._first >= len(modes):
            self._first = 0
        pen.plate(MENU)
        blurb = ""
        for place, mode in enumerate(modes[self._first : self._first + MODES_SHOWN]):
            box = Box(MENU.x + 18, MENU.y + 18 + place * 54, MENU.w - 36, 48)
            look = self.spot(mode.name, box, partial(self._open, mode))
            pen.button(box, mode.title.upper(), look)
            blurb = self._blurb(mode) if look.focused else blurb
        pen.text(blurb, MENU.cx, MENU.bottom - 30, LABEL, narrow=True, width=MENU.w - 24)
        if len(modes) > MODES_SHOWN:
            self.button(pen, Box(MENU.right + 12, MENU.y + 180, 160, 48), "MORE ▶", self._turn_page)
        last_stages = [stage for stage in self.studio.story.stages if stage.step == STAGES_PER_ROUND]
        stages = last_stages[:FRIENDS_SHOWN]
        for place, stage in enumerate(stages):
            box = Box.around(WIDTH / 2 + (place - (len(stages) - 1) / 2) * 116, 270, 100, 140)
            pen.character(stage.round, Pose.HAPPY if self.progress.stars(stage) else Pose.NEUTRAL, box)

    def _draw_logo(self, pen: Pen) -> None:
        x = (WIDTH - LOGO_TILE * (len(LOGO) - 0.5)) / 2
        for place, letter in enumerate(LOGO):
            if letter != " ":
                box = Box(x, 100 + 12 * (place % 2), LOGO_TILE, LOGO_TILE)
                pen.canvas.rect(box.moved(4, 8).inset(2), INK, 0.35)
                pen.canvas.art(chrome.blank_panel, box, HUES[COLORS[place % len(COLORS)]])
                pen.text(letter, box.cx + 2, box.cy - 1, WHITE, 40, outline=INK)
            x += LOGO_TILE / (2 if letter == " " else 1)

    def _blurb(self, mode: Mode) -> str:
        counts = {
            "stage": (*self.progress.stages_cleared(self.studio.story), "stages cleared"),
            "puzzle": (*self.progress.puzzles_solved(), "puzzles solved"),
        }
        done, total, what = counts.get(mode.name, (0, 0, ""))
        return f"{done} of {total} {what}" if done else mode.blurb

    def _turn_page(self) -> None:
        self._first += MODES_SHOWN

    def _open(self, mode: Mode) -> None:
        own = {"stage": StageSelect, "puzzle": PuzzleSelect}.get(mode.name)
        self.app.push(own(self.app) if own else Lobby(self.app, mode))


class Lobby(Page):
    """A mode's choices, and the best scores made with them."""

    def __init__(self, app: "App", mode: Mode) -> None:
        super().__init__(app)
        game = app.registry.game("swap")
        self.mode, self.focus = mode, "START"
        offered = game.choices(mode)
        self.choices = {rule: values for rule, values in offered.items() if values}

    @property
    def request(self) -> dict[str, Any]:
        """The game that START begins."""
        return {
            "game": "swap",
            "mode": self.mode.name,
            "rules": {rule: self._value(rule) for rule in self.choices},
        }

    def on_show(self) -> None:
        super().on_show()
        self._records = self.app.saves.top(self.app.registry.blueprint(self.request), RECORDS_SHOWN)

    def paint(self, pen: Pen) -> None:
        pen.canvas.backdrop(paint_scenery, *(("steve", 2) if self.mode.name == "time" else ("jerry", 4)))
        self.heading(pen, self.mode.title.upper())
        pen.text(self.mode.blurb, WIDTH / 2, 96, outline=INK, width=WIDTH - 64)
        y = 136
        for rule in self.choices:
            name, value = rule.replace("_", " ").upper(), str(self._value(rule)).upper()
            self.stepper(pen, Box(250, y, 460, 48), name, value, partial(self._change, rule))
            y += 56
        self.button(pen, Box(250, y + 8, 460, 56), "START", lambda: self.app.play(self.request), CLEARED)
        if self.mode.record:
            self._draw_records(pen, Box(250, y + 92, 460, 216))

    def _draw_records(self, pen: Pen, box: Box) -> None:
        pen.plate(box)
        pen.text("BEST WITH THESE CHOICES", box.cx, box.y + 21, LABEL)
        for place in range(RECORDS_SHOWN):
            y, color = box.y + 60 + 31 * place, WHITE if place else GOLD
            pen.text(place + 1, box.x + 32, y, LABEL)
            if place >= len(self._records):
                pen.text("-", box.x + 184, y, LABEL, align="right")
                continue
            run = self._records[place]
            pen.text(run.value, box.x + 184, y, color, align="right", width=128)
            if isinstance(chain := run.details.get("chain"), int) and chain > 1:
                pen.text(f"CHAIN ×{chain}", box.x + 276, y, LABEL, narrow=True)
            pen.text(clock(run.ticks), box.right - 24, y, color, align="right", width=96)

    def _value(self, rule: str) -> Any:
        values = self.choices[rule]
        usual = self.mode.rules.get(rule, DEFAULT_DIFFICULTY)
        return next(each for each in (self.progress.choices.get(rule), usual, values[0]) if each in values)

    def _change(self, rule: str, step: int) -> None:
        progress.record_choice(self.app.saves, rule, cycled(self.choices[rule], self._value(rule), step))
        self.on_show()
