"""The look of the field, and what the pointer and the cursor do to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.api import World
from game.view import ROUNDED, Box, Canvas, Card, Item, Outcome, Pointer, Settings, Shell, View, theme

from .field import Dug, Place, Square, seconds

CELL = 48
LONG_PRESS_SECONDS, RESULT_AFTER_SECONDS = 0.4, 1.4
WINS_TO_MASTER = 10
NUMBER_COLORS = ("#6fd3ff", "#6be58c", "#ff7a85", "#c59bff", "#ffb347", "#4fe0c0", "#ff9ad5", "#e8e9ff")
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SAMPLE = ("..1F##", "1122##", "#F1122", "#22.1*", "##1.11")


@dataclass
class Wins:
    """Saved progress: the fields cleared, by mode."""

    by_mode: dict[str, int] = field(default_factory=dict)


class FieldView(View):
    """A click digs, and a right click or a long press flags. A click on a number digs around it."""

    def start(self) -> None:
        self.size = (self.world.rules.cols * CELL, self.world.rules.rows * CELL)
        self.cursor: Place | None = None
        self.held_for: float | None = None

    def on_pointer(self, pointer: Pointer) -> None:
        place = int(pointer.x // CELL), int(pointer.y // CELL)
        if place != self.cursor and self.held_for is not None:
            self.held_for = 0
        self.cursor = place if self.board.contains(pointer.x, pointer.y) else None
        if pointer.kind == "press" and pointer.secondary:
            self.aim("flag")
        elif pointer.kind == "press":
            self.held_for = 0
        elif pointer.kind == "release" and self.held_for is not None:
            self.aim("dig")

    def on_shortcut(self, name: str) -> None:
        if name in STEPS:
            cols, rows, (dx, dy) = self.world.rules.cols, self.world.rules.rows, STEPS[name]
            col, row = self.cursor or (cols // 2 - dx, rows // 2 - dy)
            self.cursor = (col + dx) % cols, (row + dy) % rows
        elif name in ("dig_here", "flag_here") and self.session and self.session.running:
            self.aim(name.removesuffix("_here"))

    def aim(self, action: str) -> None:
        self.held_for = None
        if self.cursor:
            self.tap(action, *self.cursor)

    def let_go(self) -> None:
        self.held_for = None

    def update(self, seconds: float) -> None:
        if self.held_for is not None and self.settings["minesweeper.hold_to_flag"]:
            self.held_for += seconds
            covered = [(each.col, each.row) for _, each in self.world.all(Square) if not each.open]
            if self.held_for >= LONG_PRESS_SECONDS and self.cursor in covered:
                self.aim("flag")

    def on_event(self, event: object, world: World) -> None:
        if isinstance(event, Dug):
            for col, row in event.places[:12]:
                box, is_blast = box_of(col, row), world.over and not world.won
                self.effects.burst(
                    box.cx, box.cy, "#ffb347" if is_blast else "#5f7be8", 24 if is_blast else 2
                )

    def on_tick(self) -> bool:
        return bool(self.world.emitted)

    def draw(self, canvas: Canvas) -> None:
        world = self.world
        for _, square in world.all(Square):
            box, mark = box_of(square.col, square.row), mark_of(square, world)
            is_aimed_at = (square.col, square.row) == self.cursor and not world.over
            draw_square(
                canvas, box, "." if is_aimed_at and self.held_for is not None and mark == "#" else mark
            )
            if is_aimed_at:
                canvas.panel(box, "#ffffff1c", theme.TEXT, radius=9, thickness=3)

    def draw_pause(self, canvas: Canvas, board: Box, hint: str) -> None:
        canvas.rect(board, theme.BOARD)  # A pause is no time to think in.
        super().draw_pause(canvas, board, hint)

    def holds_result(self, seconds: float) -> bool:
        return seconds < RESULT_AFTER_SECONDS

    def on_finished(self, outcome: Outcome) -> None:
        if self.world.won and not outcome.reasons:
            wins, mode = self.shell.progress("minesweeper", Wins), self.world.mode.name
            wins.by_mode[mode] = wins.by_mode.get(mode, 0) + 1
            self.shell.save_progress("minesweeper", wins)

    def result(self, choices: Mapping[str, Item]) -> Card:
        world, outcome = self.world, self.session.outcome if self.session else None
        figures: list[tuple[str, object]] = [("SECONDS", f"{seconds(world):.2f}")]
        if outcome and outcome.previous_best is not None:
            figures.append(("BEST BEFORE", f"{outcome.previous_best:.2f}"))
        figures.append(
            ("FIELDS CLEARED", self.shell.progress("minesweeper", Wins).by_mode.get(world.mode.name, 0))
        )
        return Card(
            self.shell,
            "CLEARED!" if world.won else "BOOM!",
            [
                choices["restart"]._replace(label="NEW FIELD"),
                choices["board"],
                choices["watch"],
                choices["home"],
            ],
            color=theme.GOOD if world.won else theme.DANGER,
            note="★ NEW BEST ★" if outcome and outcome.is_new_best else "",
            figures=figures,
        )


def box_of(col: int, row: int) -> Box:
    return Box(col * CELL, row * CELL, CELL, CELL)


def mark_of(square: Square, world: World) -> str:
    """As in the result's board. The end also shows each mine (`o`) and each flag that was wrong (`x`)."""
    if square.open:
        return "*" if square.mined else str(square.near or ".")
    if world.over and square.mined != square.flagged:
        return "x" if square.flagged else "F" if world.won else "o"
    return "F" if square.flagged else "#"


def draw_square(canvas: Canvas, box: Box, mark: str) -> None:
    canvas.image("art/cover.png" if mark in "#Fx" else "art/ground.png", box)
    if mark.isdigit():
        canvas.text(mark, box.cx, box.cy, NUMBER_COLORS[int(mark) - 1], box.h * 0.66, ROUNDED, align="center")
    for name, marks in (("blast", "*"), ("mine", "*o"), ("flag", "Fx"), ("wrong", "x")):
        if mark in marks:
            canvas.image(f"art/{name}.png", box)


def draw_card(canvas: Canvas, box: Box, settings: Settings, seconds: float) -> None:
    side = box.w / len(SAMPLE[0])
    canvas.rect(box, theme.BOARD)
    for row, marks in enumerate(SAMPLE):
        for col, mark in enumerate(marks):
            draw_square(canvas, Box(box.x + col * side, box.cy + (row - 2.5) * side, side, side), mark)


def bars(shell: Shell) -> list[tuple[str, int, int]]:
    wins = shell.progress("minesweeper", Wins).by_mode
    modes = shell.modes("minesweeper")
    return [
        (f"{mode.title} fields cleared", min(wins.get(mode.name, 0), WINS_TO_MASTER), WINS_TO_MASTER)
        for mode in modes
    ]
