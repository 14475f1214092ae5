"""Choosing a rival and the length of the match."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.engine.clock import TICKS_PER_SECOND
from game.engine.errors import counted
from game.solvers.drop.bot import find_level, levels
from game.ui import inputs, theme, widgets
from game.ui.canvas import Canvas
from game.ui.choices import cycled
from game.ui.fonts import NARROW
from game.ui.geometry import Box
from game.ui.screen import WIDTH, Screen
from game.ui.versus import history, seats
from game.ui.versus.art import paint_backdrop, paint_portrait
from game.ui.versus.cast import BOTS, FIRST, GUEST, SECOND, YOU, Character, billing
from game.ui.versus.keycaps import draw_keys

if TYPE_CHECKING:
    from game.ui.app import App

LENGTHS = (1, 2, 3, 5, 7, 10)
LEFT, INNER_WIDTH, GAP = 32, WIDTH - 64, 10
CARDS_TOP, CARD_HEIGHT = 88, 184
DETAILS = Box(LEFT, 284, INNER_WIDTH, 252)
BAR_STEPS = 10


class Lobby(Screen):
    """A card for each rival. Enter starts the match; with the pointer, one click selects and a second starts."""

    def __init__(self, app: "App", request: dict[str, Any]) -> None:
        super().__init__(app)
        self.request = request
        self.rivals = [*BOTS, *[GUEST][: bool(app.options.bot)], SECOND]
        self.history = history.read(app.saves)
        self.first_to = self.history.first_to if self.history.first_to in LENGTHS else LENGTHS[1]
        self.stand_in = YOU
        self._by_pointer = False
        self._clicked: Character | None = None
        last = next((each for each in self.rivals if each.name == self.history.rival), BOTS[0])
        self.focus = self.shown = GUEST if app.options.bot else last

    def on_show(self) -> None:
        self.history, self._clicked = history.read(self.app.saves), None

    def draw(self, canvas: Canvas) -> None:
        if isinstance(self.focus, Character) and not self._by_pointer:
            self.shown = self.focus
        canvas.backdrop(paint_backdrop, theme.ACCENT, theme.DANGER)
        widgets.heading(self, canvas, "CHOOSE A RIVAL")
        width = (INNER_WIDTH + GAP) // len(self.rivals) - GAP
        left = (WIDTH + GAP - len(self.rivals) * (width + GAP)) // 2
        for at, rival in enumerate(self.rivals):
            self._draw_card(canvas, Box(left + at * (width + GAP), CARDS_TOP, width, CARD_HEIGHT), rival)
        self._draw_details(canvas)
        row = Box(WIDTH / 2 - 260, DETAILS.bottom + 12, 520, 40)
        widgets.stepper(self, canvas, row, "ROUNDS TO WIN", str(self.first_to), self._change_length)
        seat = YOU.name if self.stand_in is YOU else f"{self.stand_in.name} BOT"
        widgets.stepper(self, canvas, row.moved(dy=46), "YOUR SIDE IS PLAYED BY", seat, self._change_seat)
        widgets.hints(
            canvas, ("← →", "RIVAL"), ("↑ ↓", "OPTIONS"), ("ENTER", "FIGHT"), ("ESC", "BACK"), y=658
        )

    def on_input(self, event: inputs.Input) -> None:
        was_on_a_card = isinstance(self.focus, Character)
        if was_on_a_card and self._by_pointer:
            self.focus = self.shown
        self._by_pointer, self._clicked = False, None
        super().on_input(event)
        if not was_on_a_card and isinstance(self.focus, Character):
            self.focus = self.shown  # Come back to the chosen rival, not to whichever card is nearest.

    def on_pointer(self, pointer: inputs.Pointer) -> None:
        self._by_pointer = True
        super().on_pointer(pointer)

    def _choose(self, rival: Character) -> None:
        if self._by_pointer and rival is not self._clicked:
            self.shown = self._clicked = rival
        else:
            self._start(rival)

    def _start(self, rival: Character) -> None:
        history.remember_choice(self.app.saves, rival.name, self.first_to)
        first = FIRST if rival is SECOND and self.stand_in is YOU else self.stand_in
        rules = {**self.request.get("rules", {}), "first_to": self.first_to}
        self.app.play({**self.request, "name": billing((first, rival)), "rules": rules})

    def _change_length(self, step: int) -> None:
        self.first_to = cycled(LENGTHS, self.first_to, step)

    def _change_seat(self, step: int) -> None:
        self.stand_in = cycled([YOU, *BOTS], self.stand_in, step)

    def _draw_card(self, canvas: Canvas, box: Box, rival: Character) -> None:
        look = self.spot(rival, box, partial(self._choose, rival))
        is_shown = rival is self.shown
        widgets.plate(canvas, box, look, rival.color)
        if is_shown and not look.focused:
            canvas.panel(box, None, theme.mix(rival.color, theme.BORDER, 0.5))
        portrait = Box.around(box.cx, box.y + 66, 96, 96)
        mood = "glad" if look.focused else "calm"
        canvas.art(paint_portrait, portrait, rival.head, rival.color, mood, alpha=1 if is_shown else 0.7)
        name = "FRIEND" if rival is SECOND else rival.name
        color = rival.color if is_shown else theme.TEXT
        widgets.fitted(canvas, name, Box(box.x + 4, box.y + 128, box.w - 8, 16), color)
        won, lost = self.history.won.get(rival.name, 0), self.history.lost.get(rival.name, 0)
        note = f"{'★ ' * bool(won)}{won} - {lost}" if won or lost else "NOT PLAYED"
        note, color = "2 PLAYERS" if rival is SECOND else note, theme.GOLD if won else theme.LABEL
        if rival is self._clicked:
            note, color = "CLICK TO FIGHT", theme.TEXT
        canvas.text(note, box.cx, box.y + 164, color, font=NARROW, align="center", width=box.w - 8)

    def _draw_details(self, canvas: Canvas) -> None:
        rival, inside = self.shown, DETAILS.inset(32, 24)
        canvas.panel(DETAILS)
        canvas.text("A FRIEND" if rival is SECOND else rival.name, inside.x, inside.y + 12, rival.color, 24)
        canvas.text(rival.blurb, inside.right, inside.y + 12, theme.TEXT, font=NARROW, align="right")
        canvas.rect((inside.x, inside.y + 40, inside.w, 2), theme.BORDER)
        body = Box(inside.x, inside.y + 56, inside.w, inside.h - 56)
        if rival is SECOND:
            for seat, who in enumerate((FIRST, SECOND)):
                self._draw_controls(
                    canvas, Box(body.x + seat * (body.w / 2 + 24), body.y, body.w / 2 - 24, 0), who, seat
                )
            return
        if level := find_level(rival.name):
            speed, strongest = TICKS_PER_SECOND / level.pace, levels()[-1]
            bars = (
                ("SPEED", strongest.pace / level.pace, f"{speed:.1f} pieces a second"),
                ("FORESIGHT", level.depth / strongest.depth, counted(level.depth, "piece")),
                ("CARE", 1 - level.slips / 25, f"{level.slips} slips in 100" if level.slips else "no slips"),
            )
            for line, (name, share, words) in enumerate(bars):
                _draw_bar(canvas, body.moved(dy=32 * line), name, share, words, rival.color)
        else:
            canvas.text("COMMAND", body.x, body.y + 16, theme.LABEL)
            canvas.paragraph(self.app.options.bot, (body.x + 180, body.y + 5, body.w - 180, 88))
        rule = "Quads, T-spins and combos send garbage, and cancel any that is waiting for you."
        canvas.text(rule, body.cx, body.bottom - 16, theme.LABEL, font=NARROW, align="center")

    def _draw_controls(self, canvas: Canvas, box: Box, who: Character, seat: int) -> None:
        pads = self.app.pads
        pad = next((number for number, at in seats.pad_seats(pads).items() if at == seat), None)
        canvas.text(who.name, box.x, box.y + 12, who.color)
        device = "KEYBOARD" if pad is None else f"CONTROLLER {pad + 1}"
        canvas.text(device, box.right, box.y + 12, theme.LABEL, font=NARROW, align="right")
        if pad is not None or not seats.shares_keyboard(pads):
            usual = "Your usual keys." if pad is None else f"{pads[pad]}, with the usual buttons."
            canvas.paragraph(usual, (box.x, box.y + 36, box.w, 96))
            return
        draw_keys(canvas, self.app.settings, seat, box.moved(dy=46))


def _draw_bar(canvas: Canvas, box: Box, name: str, share: float, words: str, color: str) -> None:
    y = box.y + 16
    canvas.text(name, box.x, y, theme.LABEL)
    for step in range(BAR_STEPS):
        is_lit = step < round(share * BAR_STEPS)
        canvas.panel(
            (box.x + 180 + 44 * step, y - 8, 40, 16), color if is_lit else theme.RAISED, None, radius=3
        )
    canvas.text(words, box.right, y, font=NARROW, align="right")
