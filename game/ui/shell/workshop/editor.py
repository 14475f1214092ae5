"""The one editor: brushes on the left, the puzzle in the middle, and its proof on the right."""

from collections.abc import Callable
from functools import partial

from game.session.inputs import Input, Pointer
from game.storage.shelves import Entry, Shelf
from game.ui.kit import art, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import WIDTH, Box
from game.ui.kit.shell import Shell
from game.ui.kit.workbench import Brush, Knob
from game.ui.shell.cards import accent_of
from game.ui.shell.workshop.desk import name_of
from game.ui.shell.workshop.draft import ERASE, MOVE
from game.ui.shell.workshop.editing import Editing
from game.ui.shell.workshop.icons import draw_icon
from game.ui.shell.workshop.layout import Layout, lay_out
from game.ui.shell.workshop.proving import sentence
from game.ui.shell.workshop.stage import Stage
from game.ui.shell.workshop.widgets import draw_finding, icon_button

BOARD = "board"
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
PAINTING, ERASING = ("SPACE", "ENTER", "NUM_ENTER", "a"), ("X", "DELETE", "BACKSPACE", "x")
SHORTER = {"WATCH SOLUTION": "WATCH", "MAKE IT HARDER": "HARDER", "STOP LOOKING": "STOP"}
HARDENING = "Looking for a nearby layout that takes more moves."


class EditorScreen(Editing):
    """The board is one spot among the widgets. While it has the focus, the arrows move its cursor."""

    reflows = True

    def __init__(self, shell: Shell, entry: Entry, shelf: Shelf | None = None) -> None:
        super().__init__(shell, entry, shelf)
        self.stage, self.focus = Stage(self.draft), BOARD
        self.tool = next(iter(self.easel.bench.brushes), MOVE)
        self._is_over_a_cell = False
        self._held: str | None = None
        """The key or button whose release ends the stroke."""

    @property
    def tools(self) -> list[Brush]:
        """All that a stroke can be made with."""
        return [*self.easel.bench.brushes, MOVE, ERASE]

    def back(self) -> None:
        if self.draft.tool or self.hardening:
            self.draft.cancel()
            self.hardening = None
        else:
            super().back()

    def on_input(self, event: Input) -> None:
        self.by_pointer &= not event.pressed
        if not event.pressed:
            if event.name == self._held:
                self._lift()
        elif action := None if event.repeat else self._shortcuts(event).get(event.hotkey):
            self._lift()
            action()
        elif self.focus != BOARD or not self._work_board(event):
            super().on_input(event)
        self.follow()

    def on_pointer(self, pointer: Pointer) -> None:
        draft, stage = self.draft, self.stage
        if self._held:
            return
        if pointer.kind == "move" and not pointer.down:
            self._lift()  # Its release went unseen.
        self.by_pointer, self._is_over_a_cell = True, stage.point_at(pointer.x, pointer.y)
        if pointer.kind == "scroll":
            self._cycle(pointer.step)
        elif pointer.kind == "press" and self._is_over_a_cell and stage.cursor:
            self.focus = BOARD
            draft.press(ERASE if pointer.secondary else self.tool, stage.cursor)
        elif not draft.tool:
            super().on_pointer(pointer)
        elif pointer.kind == "release":
            self._lift()
        self.follow()

    def on_hide(self) -> None:
        self._held = None
        super().on_hide()

    def draw(self, canvas: Canvas) -> None:
        bench = self.easel.bench
        layout = lay_out(self.pen.size, len(bench.brushes), 3 + bench.can_harden)
        canvas.backdrop(art.paint_sky)
        self.spot(BOARD, layout.stage)
        is_lit = self.focus == BOARD and (self._is_over_a_cell or not self.by_pointer)
        self.stage.draw(canvas, layout.stage, self.easel, shows_cursor=is_lit)
        self._draw_heading(canvas, layout)
        self._draw_tools(canvas, layout)
        self._draw_help(canvas, layout.help)
        self._draw_proof(canvas, layout)
        self._draw_actions(layout)
        art.draw_ground(canvas, self.pen.size[1])
        self.hints(*self._keys())

    def _keys(self) -> list[tuple[str, str]]:
        if self.shell.uses_pad:
            return [
                ("A", "paint"),
                ("X", "erase"),
                ("LB RB", "brush"),
                ("LT RT", "undo, redo"),
                ("Y", "try"),
                ("B", "back"),
            ]
        label = self.settings.key_label
        first = [("DRAG", "paint"), ("RIGHT DRAG", "erase"), ("WHEEL", "brush")]
        if not self.by_pointer:
            first = [("← → ↑ ↓", "move"), ("HOLD SPACE", "paint"), (label("X"), "erase"), ("TAB", "brush")]
        return [*first, ("CTRL+Z", "undo"), ("ESC", "back")]

    def _shortcuts(self, event: Input) -> dict[str, Callable[[], object]]:
        draft = self.draft
        actions: dict[str, Callable[[], object]] = {
            str((number + 1) % 10): partial(self._choose, brush)
            for number, brush in enumerate(self.easel.bench.brushes[:10])
        }
        for names, action in (
            ("M", partial(self._choose, MOVE)),
            ("E", partial(self._choose, ERASE)),
            ("TAB rightshoulder", partial(self._cycle, -1 if event.shift else 1)),
            ("leftshoulder", partial(self._cycle, -1)),
            ("CTRL+Z lefttrigger", draft.redo if event.shift else draft.undo),
            ("CTRL+Y righttrigger", draft.redo),
            ("T y", self.try_it),
            ("W", self.watch),
            ("H" * self.easel.bench.can_harden, self.harden),
            ("CTRL+C", self.copy),
            ("CTRL+S", self.save),
            ("F2", self.rename),
            ("start", self._switch_sides),
        ):
            actions |= dict.fromkeys(names.split(), action)
        return actions

    def _work_board(self, event: Input) -> bool:
        """Returns whether the press was the board's. A fresh one at its edge goes on to the widgets."""
        if event.nav in STEPS:
            is_at_a_wall = event.nav == "up" or (event.nav == "down" and self.pen.size[0] >= WIDTH)
            has_moved = self.stage.step(*STEPS[event.nav])
            return has_moved or event.repeat or self.draft.tool is not None or is_at_a_wall
        if event.name in (*PAINTING, *ERASING) and self.stage.cursor:
            self.draft.press(ERASE if event.name in ERASING else self.tool, self.stage.cursor)
            self._held = event.name
            return True
        return False

    def _lift(self) -> None:
        before, self._held = self.entry.scenario, None
        self.draft.lift()
        if self.entry.scenario is not before:
            self.shell.sound("menu.move")

    def _choose(self, tool: Brush) -> None:
        self.tool, self.draft.refusal = tool, ""
        if not self.by_pointer:
            self.focus = BOARD

    def _cycle(self, step: int) -> None:
        tools = self.tools
        place = tools.index(self.tool) if self.tool in tools else 0
        self._choose(tools[(place + step) % len(tools)])
        self.shell.sound("menu.move")

    def _switch_sides(self) -> None:
        self.focus = "try" if self.focus == BOARD else BOARD

    def _draw_heading(self, canvas: Canvas, layout: Layout) -> None:
        back, status, title, game = layout.back, layout.status, layout.title, self.easel.game
        ink = self.pen.plate(back, self.click_area(back, self.back))
        self.pen.text("← BACK", back.cx, back.cy, ink, narrow=True)
        is_kept = self.desk.shelves.holder_of(self.entry.id) is not None
        word = "NEW" if not is_kept else "SAVED" if self.save_in is None else "SAVING"
        word, color = ("NOT SAVED", theme.DANGER) if self.is_at_risk else (word, theme.DIM)
        canvas.text(word, status.right, status.cy, color, font=NARROW, align="right", outline=theme.PAGE)
        if not layout.is_upright:
            canvas.text(game.title.upper(), title.x, title.cy, accent_of(game), font=NARROW, width=title.w)

    def _draw_tools(self, canvas: Canvas, layout: Layout) -> None:
        bench, draft = self.easel.bench, self.draft
        for box, brush in zip(layout.swatches, bench.brushes, strict=True):
            self.pen.plate(box, self.spot(("brush", brush.mark), box, partial(self._choose, brush)))
            bench.draw_brush(canvas, box.inset(box.w // 6), brush)
            self._ring(canvas, box, brush)
        buttons: tuple[tuple[str, str, str, Callable[[], object], bool], ...] = (
            ("move", "move", "MOVE", partial(self._choose, MOVE), True),
            ("erase", "erase", "ERASE", partial(self._choose, ERASE), True),
            ("undo", "undo", "UNDO", draft.undo, draft.can_undo),
            ("redo", "redo", "REDO", draft.redo, draft.can_redo),
            ("clear", "bin", "START OVER", self.clear, True),
        )
        for box, (id, icon, text, action, is_on) in zip(layout.tools, buttons, strict=True):
            color = theme.DANGER if id == "clear" else theme.ACCENT
            icon_button(self, id, box, icon, text * (not layout.is_upright), action, color=color, is_on=is_on)
        for box, tool in zip(layout.tools, (MOVE, ERASE), strict=False):
            self._ring(canvas, box, tool)

    def _ring(self, canvas: Canvas, box: Box, tool: Brush) -> None:
        if tool == self.tool:
            canvas.panel(box.inset(-3), None, theme.GOLD, radius=10, thickness=3)

    def _draw_help(self, canvas: Canvas, box: Box) -> None:
        """About the brush under the focus, or else the chosen one."""
        pointed = (each for each in self.easel.bench.brushes if self.focus == ("brush", each.mark))
        tool, refusal = next(pointed, self.tool), self.draft.refusal
        canvas.panel(box, theme.BOARD, theme.GOLD if refusal else theme.BORDER)
        canvas.text(tool.title.upper(), box.x + 12, box.y + 22, font=NARROW, width=box.w - 48)
        number = self.tools.index(tool) + 1 if tool in self.tools else 0
        key = {MOVE: "M", ERASE: "E"}.get(tool) or str(number % 10) * (0 < number <= 10)
        if key and not self.shell.uses_pad:
            canvas.text(
                self.settings.key_label(key),
                box.right - 12,
                box.y + 22,
                theme.DIM,
                font=NARROW,
                align="right",
            )
        words = sentence(refusal) if refusal else tool.help or "Click or drag to paint."
        area = Box(box.x + 12, box.y + 40, box.w - 20, box.h - 44)
        canvas.paragraph(words, area, theme.GOLD if refusal else theme.LABEL, spacing=1.25)

    def _draw_proof(self, canvas: Canvas, layout: Layout) -> None:
        bench, name, finding = self.easel.bench, layout.name, self.inquiry.finding
        self.pen.plate(name, self.spot("name", name, self.rename))
        self.pen.text(name_of(self.entry), name.x + 12, name.cy, align="left", width=name.w - 52)
        draw_icon(canvas, "pencil", name.right - 22, name.cy, theme.DIM)
        busy = self.busy_seconds * (not self.settings.reduced_motion) if self.is_busy else None
        shown = finding._replace(note=HARDENING) if self.hardening else finding
        draw_finding(canvas, layout.finding, shown, bench.move_word, busy)
        for box, knob in zip(layout.knobs, bench.knobs(self.draft.shown), strict=False):
            self._draw_knob(canvas, box, knob)

    def _draw_actions(self, layout: Layout) -> None:
        finding, label = self.inquiry.finding, self.settings.key_label
        is_won, can_start = finding.state == "won", finding.state != "unready"
        rows = [
            ("try", "play", "TRY IT", self.try_it, label("T"), theme.GOOD, can_start),
            ("watch", "film", "WATCH SOLUTION", self.watch, label("W"), theme.ACCENT, is_won),
            ("copy", "copy", "COPY CODE", self.copy, "CTRL+C", theme.GOLD, can_start),
        ]
        if self.easel.bench.can_harden:
            text = "STOP LOOKING" if self.hardening else "MAKE IT HARDER"
            is_on = is_won and not finding.is_played
            rows.insert(2, ("harder", "harder", text, self.harden, label("H"), theme.ACCENT, is_on))
        for box, (id, icon, text, action, key, color, is_on) in zip(layout.actions, rows, strict=True):
            words, key = (SHORTER.get(text, text), "") if layout.is_upright else (text, key)
            icon_button(self, id, box, icon, words, action, key=key, color=color, is_on=is_on)

    def _draw_knob(self, canvas: Canvas, box: Box, knob: Knob) -> None:
        def turn(step: int) -> None:
            self.draft.change(knob.turn(step))

        look = self.spot(("knob", knob.title), box, adjust=turn)
        ink = self.pen.plate(box, look)
        canvas.text(
            knob.title.upper(), box.cx, box.cy - 11, ink, font=NARROW, align="center", width=box.w - 72
        )
        color = theme.GOLD if look.focused else theme.TEXT
        self.pen.text(str(knob.value).upper(), box.cx, box.cy + 11, color, width=box.w - 64)
        for arrow, step, x in (("◀", -1, box.x), ("▶", 1, box.right - 40)):
            canvas.text(arrow, x + 20, box.cy, ink, align="center", alpha=1 if look.focused else 0.6)
            self.click_area(Box(x, box.y, 40, box.h), partial(turn, step))
