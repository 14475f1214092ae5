"""Playing a modern mode, from the countdown to the result."""

from typing import TYPE_CHECKING, Any, cast

import msgspec

from game.engine.clock import TICKS_PER_SECOND
from game.engine.timeline import Timeline
from game.storage.handling import HANDLING
from game.ui import fonts, theme, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import NARROW
from game.ui.geometry import Box
from game.ui.inputs import Input, Pointer
from game.ui.modern.export import Export
from game.ui.modern.figures import Details
from game.ui.modern.result import INSIDE, ResultCard
from game.ui.modern.view import ModernView
from game.ui.play import overlays
from game.ui.play.screen import RESULT_GUARD_SECONDS, PlayScreen
from game.ui.screen import Look, Screen
from game.ui.widgets import Item

if TYPE_CHECKING:
    from game.ui.app import App

RESTART_COUNTDOWN = TICKS_PER_SECOND
CHARGING = ("left", "right")
BUTTON_HEIGHT = 52


class ModernScreen(PlayScreen):
    """Adds the run to beat, the result card, and copying the game as a fumen."""

    has_result = True

    def __init__(self, app: "App", timeline: Timeline) -> None:
        self._card: ResultCard | None = None
        self._export: Export | None = None
        self._shows_board = False
        super().__init__(app, timeline)
        self.request.pop(HANDLING, None)  # A restart takes the handling that is set by then.
        if timeline.world.elapsed < 0:
            held = (
                command for pad, name in app.held for command in self.commands_for(Input(name, True, pad))
            )
            self.send(*(command for command in held if command.action in CHARGING))

    @property
    def layout(self) -> ModernView:
        """The view, as what it is."""
        return cast(ModernView, self.view)

    def restart(self) -> None:
        """Starts again after a countdown just long enough to read the queue."""
        if countdown := self.timeline.blueprint.scenario.countdown:
            self.request["countdown"] = min(countdown, RESTART_COUNTDOWN)
        super().restart()

    def details(self) -> dict[str, Any]:
        details: dict[str, Any] = msgspec.to_builtins(Details.of(self.timeline.world))
        return details

    def on_finished(self) -> None:
        self._card, self._shows_board = None, False

    def menu_items(self) -> list[Item]:
        first, *rest, home = super().menu_items()
        analysis: list[Item] = [("ANALYSE", self.analyse)] if self.over and self.has_result else []
        own: list[Item] = [("HANDLING", self._open_handling), ("COPY GAME AS FUMEN", self.copy_game)]
        return [first, *analysis, *rest, *own, home]

    def analyse(self) -> None:
        """Opens the game's replay with its analysis running."""
        from game.ui.coach.analyse import open_analysis  # It brings the whole bot with it.

        open_analysis(self.app, self.timeline)

    def copy_game(self) -> None:
        """Puts a page for each piece so far on the clipboard."""
        self._export = Export(self.app, self.timeline)

    def update(self, seconds: float) -> bool:
        exporting = self._export is not None
        if self._export and not self._export.work():
            self._export = None
        return super().update(seconds) or exporting

    def on_input(self, event: Input) -> None:
        if self.over and (event.is_key("TAB") or event.is_button("y")):
            self._toggle_board()
        elif self.over and event.ctrl and event.is_key("C"):
            self.copy_game()
        elif self.over and self.has_result and event.is_key("W", "A"):
            if self.seconds_over > RESULT_GUARD_SECONDS:  # A turns the piece, and may be pressed too late.
                (self.watch if event.name == "W" else self.analyse)()
        else:
            super().on_input(event)

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.over:
            super().on_pointer(pointer)
        elif pointer.kind == "press":
            Screen.on_pointer(self, pointer)

    def draw_overlay(self, canvas: Canvas) -> None:
        board, elapsed = self.view.board, self.timeline.world.elapsed
        if elapsed < 0 and not self.paused:  # High up, where it hides no garbage.
            overlays.draw_countdown(canvas, board._replace(h=board.h * 2 // 3), -elapsed)
        elif not self.over:
            if self.paused and not self.inspector:
                self.layout.well.shade_headroom(canvas)
            super().draw_overlay(canvas)
        elif self._shows_board:
            self.draw_notice(canvas, "TAB FOR THE RESULT")
            self.click_area(board, self._toggle_board)
        else:
            self._draw_result(canvas)

    def draw_notice(self, canvas: Canvas, text: str) -> None:
        """A line on a band across the middle of the well."""
        band = Box.around(self.view.board.cx, self.view.board.cy, 280, 40)
        canvas.rect(band, theme.SHADE)
        canvas.text(text, band.cx, band.cy, font=NARROW, align="center", width=band.w)

    def adopt(self, timeline: Timeline) -> None:
        super().adopt(timeline)
        self._card = None
        self.layout.compare_with(
            self.app.saves.best(timeline.blueprint) if timeline.blueprint.mode.record else None
        )

    def _draw_result(self, canvas: Canvas) -> None:
        self._card = self._card or ResultCard(self.timeline.world, self.outcome, self.layout.best)
        canvas.rect(canvas.window, theme.SHADE)
        self._card.draw(canvas)
        copying = f"{self._export.percent}%" if self._export else "CTRL+C"
        buttons = (
            ("RETRY", "ENTER", self.restart),
            ("REPLAY", "W", self.watch),
            ("ANALYSE", "A", self.analyse),
            ("BOARD", "TAB", self._toggle_board),
            ("FUMEN", copying, self.copy_game),
            ("MENU", "ESC", self.back),
        )
        spare = (INSIDE.w + 8 - sum(fonts.measure(text) for text, _, _ in buttons)) // len(buttons)
        x = INSIDE.x
        for number, (text, key, action) in enumerate(buttons):
            box = Box(x, INSIDE.bottom - BUTTON_HEIGHT + 6, fonts.measure(text) + spare - 8, BUTTON_HEIGHT)
            x = box.right + 8
            widgets.plate(canvas, box, Look(focused=number == 0, pressed=False))
            canvas.text(text, box.cx, box.y + 17, align="center")
            canvas.text(key, box.cx, box.y + 37, theme.LABEL, font=NARROW, align="center")
            self.click_area(box, action)

    def _toggle_board(self) -> None:
        self._shows_board = not self._shows_board

    def _open_handling(self) -> None:
        from game.ui.modern.handling import HandlingScreen  # Most runs never open it.

        self.app.push(HandlingScreen(self.app))
