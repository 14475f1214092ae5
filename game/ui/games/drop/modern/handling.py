"""The handling page: each setting, beside a board to try it on."""

from functools import partial
from typing import NamedTuple

import msgspec

from game.rules.drop.handling import INSTANT, Handling
from game.rules.drop.player_handling import MS_PER_FRAME, PLAYER_GUARD
from game.ui.games.drop.modern.rows import draw_help, on_or_off, row_box
from game.ui.games.drop.modern.tryout import Tryout
from game.view import NARROW, Box, Canvas, Input, MenuPage, Pointer, Shell, cycled, theme

SOFT_DROP_FACTORS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, INSTANT)
FASTEST_FACTOR = 100
EARLY_INPUT = ("off", "tap", "hold")
LONGEST_TYPED = 5
PRESETS = {
    "STANDARD": Handling(guard=PLAYER_GUARD),
    "BRISK": Handling(das=133, arr=10, sdf=20, guard=PLAYER_GUARD),
    "FAST": Handling(das=100, arr=0, sdf=INSTANT, guard=PLAYER_GUARD),
    "SHARP": Handling(das=75, arr=0, sdf=INSTANT, dcd=16.7, guard=PLAYER_GUARD),
}
YOUR_OWN = "YOUR OWN"
PRESET, UNIT, PLAYER, TRY = "preset", "unit", "player", "try"
HELP = {
    PRESET: "A starting point. Changes apply from the next game or restart, and are stored in its replay.",
    UNIT: "The unit that the times step and are typed in. A frame is a sixtieth of a second.",
    PLAYER: "Player 2 is the second person at this machine in versus, and has your handling until it is changed.",
    TRY: "Play on the board with your own keys. The pointer can still change the settings meanwhile.",
}


class Row(NamedTuple):
    """One setting. A time has the most milliseconds that it may be."""

    field: str
    label: str
    help: str
    longest: int = 0


ROWS = (
    Row("das", "DAS  REPEAT DELAY", "How long left or right is held before it starts to repeat.", 1000),
    Row(
        "arr", "ARR  REPEAT RATE", "The time between repeats. At 0 the piece slides to the wall at once.", 500
    ),
    Row("sdf", "SDF  SOFT DROP", "How many times faster than gravity soft drop is. Type 0 for instant."),
    Row(
        "dcd",
        "DCD  DAS CUT DELAY",
        "How long after a turn or a new piece a held direction does not repeat.",
        500,
    ),
    Row(
        "recharge",
        "NEW DAS ON REVERSAL",
        "With both directions held, letting go of one makes the other wait again.",
    ),
    Row(
        "irs",
        "IRS  TURN ON SPAWN",
        "Tap: a turn pressed during a delay waits for the piece. Hold: any held turn key turns it.",
    ),
    Row(
        "ihs",
        "IHS  HOLD ON SPAWN",
        "Tap: hold pressed during a delay waits for the piece. Hold: a held key swaps each piece.",
    ),
    Row(
        "guard",
        "HARD DROP GUARD",
        "How long hard drop is ignored after a piece locks by itself, to spare the next one.",
        500,
    ),
    Row(
        "debounce",
        "DOUBLE DROP GUARD",
        "How long hard drop is ignored after a hard drop. Try 50 ms if one press ever drops two pieces.",
        500,
    ),
)


class HandlingScreen(MenuPage):
    """Left and right step a value, and digits type it. Tab moves between the settings and the board."""

    title = "HANDLING"
    reflows = True

    def __init__(self, shell: Shell, *, is_mid_game: bool = False) -> None:
        super().__init__(shell)
        self.player, self._is_mid_game = 0, is_mid_game
        self.tryout = Tryout(shell, self.handling)
        self.trying = False
        self.in_frames = False
        self._presets = dict(PRESETS)
        self._typed: tuple[Row, str] | None = None

    @property
    def handling(self) -> Handling:
        """The settings as they are now."""
        return Handling(**self.settings.table("handling", self.player))

    @property
    def needs_every_frame(self) -> bool:
        return self.trying

    def update(self, seconds: float) -> bool:
        if self.trying:
            self.tryout.update(seconds)
        return self.trying

    def on_input(self, event: Input) -> None:
        leaves = event.is_key("ESCAPE") or event.is_button("start")
        if event.is_key("TAB") or (
            leaves if self.trying else event.is_button("leftshoulder", "rightshoulder")
        ):
            self._toggle_trying()
        elif self.trying:
            self.tryout.on_input(event)
        elif self._typed and event.is_key("BACKSPACE"):
            self._type(self._typed[0], self._typed[1][:-1])
        elif self._typed and event.is_key("ENTER", "NUM_ENTER"):
            self._typed = None
        else:
            self._typed = None if event.nav else self._typed
            super().on_input(event)

    def on_text(self, text: str) -> None:
        row = next(
            (row for row in ROWS if row.field == self.focus and (row.longest or row.field == "sdf")), None
        )
        digits = "".join(mark for mark in text.replace(",", ".") if mark in "0123456789.")
        if row and digits and not self.trying:
            self._type(row, (self._typed[1] if self._typed and self._typed[0] == row else "") + digits)

    def on_pointer(self, pointer: Pointer) -> None:
        self._typed = None if pointer.kind == "press" else self._typed
        super().on_pointer(pointer)

    def on_interrupt(self) -> None:
        if self.trying:
            self._toggle_trying()

    def keys(self) -> list[tuple[str, str]]:
        if self.trying:
            return [("START" if self.shell.uses_pad else "TAB", "return to the settings")]
        return [("← →", "change"), *[("0-9", "type a value")] * (not self.shell.uses_pad), ("TAB", "try it")]

    def draw_body(self, canvas: Canvas) -> None:
        words = {**HELP, **{row.field: row.help for row in ROWS}}.get(str(self.focus), "")
        count, (column, panel) = len(ROWS) + 3, self.split(draw_help(canvas, self.body, words), 0.61, 0.6)
        for number, row in enumerate(ROWS):
            self.stepper(
                row.field,
                row_box(column, number, count),
                row.label,
                self._text(row),
                partial(self._step, row),
            )
        unit = "FRAMES" if self.in_frames else "MS"
        whose = f"PLAYER {self.player + 1}"
        self.stepper(PLAYER, row_box(column, count - 3, count), "WHOSE", whose, self._change_player)
        self.stepper(UNIT, row_box(column, count - 2, count), "COUNT IN", unit, self._change_unit)
        self.stepper(PRESET, row_box(column, count - 1, count), "PRESET", self._preset(), self._change_preset)
        canvas.panel(panel, theme.PANEL, theme.ACCENT if self.trying else theme.BORDER)
        button = Box(panel.x + 46, panel.bottom - 44, panel.w - 92, 34)
        board = panel._replace(h=button.y - panel.y)
        if panel.w > 1.5 * panel.h:
            board, button = panel._replace(w=panel.w - 200), Box(panel.right - 200, panel.cy - 26, 168, 52)
        self.button(TRY, button, "DONE" if self.trying else "TRY IT", self._toggle_trying)
        if self._is_mid_game:
            note = "Your game takes changes when you restart it"
            canvas.text(note, self.body.cx, self.body.y - 11, theme.GOLD, font=NARROW, align="center")
        self.tryout.draw(canvas, board)

    def _text(self, row: Row) -> str:
        value = getattr(self.handling, row.field)
        if self._typed and self._typed[0] == row:
            return f"{self._typed[1]}_"
        if row.longest:
            return f"{value / MS_PER_FRAME:.1f} f" if self.in_frames else f"{value:g} ms"
        if row.field == "sdf":
            return "INSTANT" if value == INSTANT else f"×{value}"
        return on_or_off(value) if isinstance(value, bool) else str(value).upper()

    def _step(self, row: Row, step: int) -> None:
        value = getattr(self.handling, row.field)
        if row.longest:
            self._set_time(
                row, round(value / MS_PER_FRAME, 1) + step / 10 if self.in_frames else round(value) + step
            )
        elif row.field == "sdf":
            nearest = min(SOFT_DROP_FACTORS, key=lambda factor: abs(factor - value))
            at = min(max(SOFT_DROP_FACTORS.index(nearest) + step, 0), len(SOFT_DROP_FACTORS) - 1)
            self._set(sdf=SOFT_DROP_FACTORS[at])
        else:
            self._set(
                **{row.field: not value if isinstance(value, bool) else cycled(EARLY_INPUT, value, step)}
            )

    def _type(self, row: Row, text: str) -> None:
        if len(text) > LONGEST_TYPED or text.count(".") > 1:
            return
        self._typed = (row, text)
        if text.strip(".") and row.longest:
            self._set_time(row, float(text))
        elif text.strip("."):
            self._set(sdf=min(int(float(text)), FASTEST_FACTOR))

    def _set_time(self, row: Row, amount: float) -> None:
        milliseconds = round(amount * (MS_PER_FRAME if self.in_frames else 1), 1)
        self._set(**{row.field: min(max(milliseconds, 0), row.longest)})

    def _set(self, **values: object) -> None:
        for field, value in values.items():
            if value != getattr(self.handling, field):
                self.settings.set(f"handling{'_2' * self.player}.{field}", value)
        self.tryout.restart(self.handling)

    def _preset(self) -> str:
        return next((name for name, preset in PRESETS.items() if preset == self.handling), YOUR_OWN)

    def _change_preset(self, step: int) -> None:
        """The player's own settings stay among the choices, so a stray press loses nothing."""
        if self._preset() == YOUR_OWN:
            self._presets[YOUR_OWN] = self.handling
        self._set(**msgspec.structs.asdict(self._presets[cycled(list(self._presets), self._preset(), step)]))

    def _change_player(self, step: int) -> None:
        self.player = 1 - self.player
        self.tryout.restart(self.handling)

    def _change_unit(self, step: int) -> None:
        self.in_frames = not self.in_frames

    def _toggle_trying(self) -> None:
        self.trying, self._typed = not self.trying, None
        self.tryout.session.resume()
