"""Playing with the pointer: five round buttons, and taps and swipes on the board."""

from collections.abc import Callable

from game.view import Box, Canvas, Pointer, shapes, theme

BUTTON = 56
BUTTON_GAP = 14
REPEAT_SECONDS = 0.11
REPEATING = ("left", "soft", "right")
SHORTEST_SWIPE = 24
FILL, PRESSED_FILL, OUTLINE = "#1c2a66b0", "#4c7dffc0", "#4c6ae0"
_LEFT = ("...#....", "..##....", ".#######", "########", ".#######", "..##....", "...#....")
_DOWN = ("..###..", "..###..", "..###..", "..###..", "#######", ".#####.", "..###..", "...#...")
MARKS = {
    "left": _LEFT,
    "soft": _DOWN,
    "right": tuple(row[::-1] for row in _LEFT),
    "cw": ("..####.#", ".##..###", "##...###", "##......", "##......", "##....##", ".##..##.", "..####.."),
    "hard": ("..###..", "..###..", "#######", ".#####.", "..###..", "...#...", ".......", "#######"),
}


class TouchControls:
    """Turns the pointer into taps of actions. The strip, when shown, spans `strip` with a group at each end."""

    marks = MARKS

    def __init__(self, board: Box, strip: Box | None, tap: Callable[[str], None]) -> None:
        self._board, self.tap = board, tap
        self.buttons: dict[str, Box] = {}
        self.held: str | None = None
        self._until_repeat = 0.0
        self._touched_at: tuple[float, float] | None = None
        if strip is not None:
            step = BUTTON + BUTTON_GAP
            lefts = [strip.x + n * step for n in range(3)] + [strip.right - BUTTON - n * step for n in (1, 0)]
            self.buttons = {
                name: Box(x, strip.y, BUTTON, BUTTON) for name, x in zip(MARKS, lefts, strict=True)
            }

    def on_pointer(self, pointer: Pointer) -> None:
        """Presses or releases a button, or finishes a gesture."""
        under = next((name for name, box in self.buttons.items() if box.contains(pointer.x, pointer.y)), None)
        if pointer.kind == "press" and not pointer.secondary:
            self.held, self._until_repeat = under, REPEAT_SECONDS
            self._touched_at = (pointer.x, pointer.y) if self._board.contains(pointer.x, pointer.y) else None
            if under:
                self.tap(under)
        elif pointer.kind == "release":
            if self._touched_at and (
                action := _gesture(pointer.x - self._touched_at[0], pointer.y - self._touched_at[1])
            ):
                self.tap(action)
            self.let_go()
        elif under != self.held:
            self.held = None

    def let_go(self) -> None:
        """Ends whatever the pointer was doing."""
        self.held = self._touched_at = None

    def update(self, seconds: float) -> None:
        """Repeats a held button."""
        if self.held in REPEATING:
            self._until_repeat -= seconds
            if self._until_repeat <= 0:
                self._until_repeat = max(self._until_repeat + REPEAT_SECONDS, 0)
                self.tap(self.held)

    def draw(self, canvas: Canvas) -> None:
        """Draws the buttons."""
        for name, box in self.buttons.items():
            pressed, mark = name == self.held, self.marks[name]
            canvas.picture(shapes.disc, box, tint=PRESSED_FILL if pressed else FILL)
            canvas.picture(
                shapes.disc, box, max(round(2 * canvas.scale), 1), tint=theme.TEXT if pressed else OUTLINE
            )
            area = Box.around(box.cx, box.cy, 3 * len(mark[0]), 3 * len(mark))
            canvas.art(shapes.bitmap, area, mark, tint=theme.TEXT)


def _gesture(dx: float, dy: float) -> str | None:
    if max(abs(dx), abs(dy)) < SHORTEST_SWIPE:
        return "cw"
    if abs(dx) > abs(dy):
        return "right" if dx > 0 else "left"
    return "hard" if dy > 0 else None
