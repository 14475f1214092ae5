"""The Panel Pals title screen, and the choices before a game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.api import Mode
from game.rules.swap.panels import COLORS
from game.rules.swap.story import STAGES_PER_ROUND
from game.rules.swap.tables import DEFAULT_DIFFICULTY
from game.rules.swap.values import Pattern
from game.ui.games.swap import progress
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.garbage import BRICK
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.art.panels import HUES
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.hud import clock, is_training
from game.ui.games.swap.page import PalsPage
from game.ui.games.swap.puzzles import PuzzleSelect
from game.ui.games.swap.skin import CLEARED, GOLD, LABEL, PalsSkin
from game.ui.games.swap.stages import StageSelect
from game.ui.games.swap.studio import paint_scenery
from game.view import Box, Canvas, Page, Request, Run, Shell, cycled

LOGO = "PANEL PALS"
LOGO_TILE = 72
MENU, TALL_MENU = Box(170, 356, 620, 288), Box(0, 420, 400, 504)
MODES_SHOWN, MODES_DOWN = 8, 4
# The first column is for one board, and the second for garbage. Mods' modes follow.
ORDER = ("stage", "endless", "time", "puzzle", "story", "versus", "training", "lesson")
# Its puzzles come from files, and are listed under Puzzle.
UNLISTED = "clear"
FRIENDS_SHOWN = 6
RECORDS_SHOWN = 5
CHOICES_UNDER_A_FRIEND = 4
VOLLEYS_SHOWN, SMALL_CELL = 4, 16


class TitleScreen(PalsPage):
    """The logo, the friends and the modes, mods' modes included."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._first = 0

    def draw(self, canvas: Canvas) -> None:
        pen = self.pen
        canvas.backdrop(paint_scenery, "beth", 1)
        self.heading("")
        self._draw_logo(pen)
        listed = (mode for mode in self.shell.modes("swap") if mode.name != UNLISTED or mode.owner)
        modes = sorted(listed, key=lambda mode: (*ORDER, mode.name).index(mode.name))
        if self._first >= len(modes):
            self._first = 0
        menu = TALL_MENU._replace(x=self.middle - TALL_MENU.w / 2) if self.reflows else MENU
        pen.box(menu)
        blurb = ""
        for place, mode in enumerate(modes[self._first : self._first + MODES_SHOWN]):
            across, down = divmod(place, MODES_SHOWN if self.reflows else MODES_DOWN)
            width = menu.w - 36 if self.reflows else 288
            box = Box(menu.x + 18 + across * 296, menu.y + 18 + down * 54, width, 48)
            look = self.spot(mode.name, box, partial(self._open, mode))
            pen.button(box, mode.title.upper(), look)
            blurb = self._blurb(mode) if look.focused else blurb
        pen.text(blurb, menu.cx, menu.bottom - 30, LABEL, narrow=True, width=menu.w - 24)
        if len(modes) > MODES_SHOWN:
            self.button("more", self.beside(menu.moved(0, 180)), "MORE ▶", self._turn_page)
        last_stages = [stage for stage in self.studio.story.stages if stage.step == STAGES_PER_ROUND]
        stages = last_stages[:FRIENDS_SHOWN]
        for place, stage in enumerate(stages):
            step, y = (94, 334) if self.reflows else (116, 270)
            box = Box.around(self.middle + (place - (len(stages) - 1) / 2) * step, y, 100, 140)
            pen.character(stage.round, Pose.HAPPY if self.progress.stars(stage) else Pose.NEUTRAL, box)

    def _draw_logo(self, pen: PalsSkin) -> None:
        for row, line in enumerate(LOGO.split() if self.reflows else [LOGO]):
            x = self.middle - LOGO_TILE * (len(line) - line.count(" ") / 2) / 2
            for place, letter in enumerate(line, 6 * row):
                if letter != " ":
                    box = Box(x, 100 + 84 * row + 12 * (place % 2), LOGO_TILE, LOGO_TILE)
                    pen.canvas.rect(box.moved(4, 8).inset(2), INK, 0.35)
                    pen.canvas.art(chrome.blank_panel, box, HUES[COLORS[place % len(COLORS)]])
                    pen.text(letter, box.cx + 2, box.cy - 1, WHITE, 40, outline=INK)
                x += LOGO_TILE / (2 if letter == " " else 1)

    def _blurb(self, mode: Mode) -> str:
        counts = {
            "stage": (*self.progress.stages_cleared(self.studio.story), "stages cleared"),
            "puzzle": (*self.progress.puzzles_solved(), "puzzles solved"),
            "story": (*self.progress.rivals_beaten(self.studio.story), "friends beaten"),
        }
        done, total, what = counts.get(mode.name, (0, 0, ""))
        return f"{done} of {total} {what}" if done else mode.blurb

    def _turn_page(self) -> None:
        self._first += MODES_SHOWN

    def _open(self, mode: Mode) -> None:
        own = {"stage": StageSelect, "puzzle": PuzzleSelect}.get(mode.name)
        if "versus" in mode.labels or "lesson" in mode.labels:
            self.shell.start({"game": "swap", "mode": mode.name})
        else:
            self.shell.push(own(self.shell) if own else Lobby(self.shell, mode))


def training_lobby(shell: Shell, request: Request) -> Page | None:
    """Training asks for its pattern, unless the request has its rules already."""
    modes = (mode for mode in shell.modes("swap") if mode.name == request["mode"])
    return None if request.get("rules") else Lobby(shell, next(modes))


class Lobby(PalsPage):
    """A mode's choices, and the best scores made with them."""

    name = "lobby"

    def __init__(self, shell: Shell, mode: Mode) -> None:
        super().__init__(shell)
        self.mode, self.focus = mode, "start"
        offered = {
            rule: list(values or shell.options_of("swap", rule)) for rule, values in mode.choices.items()
        }
        self.choices = {rule: values for rule, values in offered.items() if values}
        self._records: Sequence[Run] = ()
        self._pattern: Pattern = ()

    @property
    def request(self) -> Request:
        """The game that START begins."""
        rules = {rule: self._value(rule) for rule in self.choices}
        return {"game": "swap", "mode": self.mode.name, "rules": rules}

    def on_show(self) -> None:
        super().on_show()
        self._records = self.shell.records(self.request, RECORDS_SHOWN)
        self._pattern = self.shell.try_out(self.request).world.rules.pattern if is_training(self.mode) else ()

    def draw(self, canvas: Canvas) -> None:
        pen = self.pen
        host, scenery = (3, ("steve", 2)) if self.mode.name == "time" else (1, ("jerry", 4))
        canvas.backdrop(paint_scenery, *scenery)
        self.heading(self.mode.title.upper())
        pen.text(self.mode.blurb, self.middle, 96, outline=INK, width=2 * self.middle - 64)
        has_host = self.reflows and len(self.choices) <= CHOICES_UNDER_A_FRIEND
        x, y = self.middle - 230, 136 + 250 * has_host
        if has_host:
            pen.character(
                host % len(self.studio.story.rounds), Pose.HAPPY, Box(self.middle - 100, 104, 200, 280)
            )
        for rule in self.choices:
            name, value = rule.replace("_", " ").upper(), str(self._value(rule)).upper()
            self.stepper(("rule", rule), Box(x, y, 460, 48), name, value, partial(self._change, rule))
            y += 56
        self.button("start", Box(x, y + 8, 460, 56), "START", lambda: self.shell.start(self.request), CLEARED)
        if is_training(self.mode):
            self._draw_pattern(pen, Box(x, y + 92, 460, 216))
        elif self.mode.record:
            self._draw_records(pen, Box(x, y + 92, 460, 216))

    def _draw_pattern(self, pen: PalsSkin, box: Box) -> None:
        pen.box(box)
        pen.text("WHAT FALLS, IN TURN", box.cx, box.y + 21, LABEL)
        volleys = self._pattern[:VOLLEYS_SHOWN]
        pen.text("Nothing. Build in peace." * (not volleys), box.cx, box.cy + 12, narrow=True)
        for turn, volley in enumerate(volleys):
            x, foot = box.cx + (turn - (len(volleys) - 1) / 2) * 108, box.bottom - 24
            for parcel in volley:
                rows = min(parcel.height, int(foot - box.y - 40) // SMALL_CELL)
                foot -= rows * SMALL_CELL
                area = (x - parcel.width * SMALL_CELL / 2, foot, parcel.width * SMALL_CELL, rows * SMALL_CELL)
                if rows > 0:
                    pen.canvas.art(
                        ArtPack.slab, area, pen.pack, parcel.width, rows, parcel.kind == "shock", BRICK
                    )

    def _draw_records(self, pen: PalsSkin, box: Box) -> None:
        pen.box(box)
        pen.text("BEST WITH THESE CHOICES", box.cx, box.y + 21, LABEL)
        for place in range(RECORDS_SHOWN):
            y, color = box.y + 60 + 31 * place, WHITE if place else GOLD
            pen.text(place + 1, box.x + 32, y, LABEL)
            if place >= len(self._records):
                pen.text("-", box.x + 184, y, LABEL, align="right")
                continue
            run = self._records[place]
            pen.text(f"{run.value:,}", box.x + 184, y, color, align="right", width=128)
            if isinstance(chain := run.details.get("chain"), int) and chain > 1:
                pen.text(f"CHAIN ×{chain}", box.x + 276, y, LABEL, narrow=True)
            pen.text(clock(run.ticks), box.right - 24, y, color, align="right", width=96)

    def _value(self, rule: str) -> Any:
        values = self.choices[rule]
        usual = self.mode.rules.get(rule, DEFAULT_DIFFICULTY)
        return next(each for each in (self.progress.choices.get(rule), usual, values[0]) if each in values)

    def _change(self, rule: str, step: int) -> None:
        progress.record_choice(self.shell, rule, cycled(self.choices[rule], self._value(rule), step))
        self.on_show()
