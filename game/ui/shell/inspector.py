"""F3: the schedule with each system's owner and cost, entity counts, and recent events."""

import re
from collections import Counter, deque

from game.engine.world import World
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box

COLUMN = 236
LINE = 18
TICKS_PER_AVERAGE = 30
MOST_EVENTS = 9
MOST_KINDS = 10


class Inspector:
    """Watches one world. The world times its systems only while an inspector is open."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.events: deque[tuple[int, str]] = deque(maxlen=MOST_EVENTS)
        self.microseconds: dict[str, float] = {}
        self._costs = world.costs = Counter[str]()
        self._ticks = 0

    def close(self) -> None:
        """Stops the timing."""
        self.world.costs = None

    def on_tick(self) -> None:
        """Takes in the tick that has just been played."""
        self.events.extend((self.world.ticks, _describe(event)) for event in self.world.emitted)
        self._ticks += 1
        if self._ticks == TICKS_PER_AVERAGE or not self.microseconds:
            self.microseconds = {name: cost / self._ticks / 1000 for name, cost in self._costs.items()}
            self._costs.clear()
            self._ticks = 0

    def draw(self, canvas: Canvas) -> None:
        """Draws a column up each side of the window, from the bottom, since games keep their panels at the top."""
        window, slots = canvas.window, self.world.blueprint.slots
        left = Box(window.x + 4, window.bottom - 4, COLUMN, 0)
        rows = []
        for slot in slots:
            cost = f"{self.microseconds[slot.name]:.1f}" if slot.name in self.microseconds else "-"
            color = theme.DIM if slot.system is None else theme.GOLD if slot.owner else theme.TEXT
            rows.append((f"{slot.name} [{slot.owner or 'core'}]", cost if slot.system else "off", color))
        left = _table(canvas, left, "F4 STEP", "F3 CLOSE", [])
        _table(canvas, left, f"TICK {self.world.ticks}", "µs", rows)
        census = Counter(self.world.census()).most_common(MOST_KINDS)
        right = Box(window.right - COLUMN - 4, window.bottom - 4, COLUMN, 0)
        right = _table(
            canvas, right, "ENTITIES", "", [(name, str(count), theme.TEXT) for name, count in census]
        )
        _table(
            canvas,
            right,
            "EVENTS",
            "TICK",
            [(text, str(tick), theme.TEXT) for tick, text in reversed(self.events)],
        )


def _table(canvas: Canvas, at: Box, title: str, unit: str, rows: list[tuple[str, str, str]]) -> Box:
    """Draws a titled table standing on a place, and returns the place above it."""
    height = (len(rows) + 1) * LINE + 14
    box = Box(at.x, at.y - height, at.w, height)
    canvas.panel(box, "#080a16f2", radius=6)
    for number, (name, value, color) in enumerate([(title, unit, theme.ACCENT), *rows]):
        y = box.y + 7 + (number + 0.5) * LINE
        canvas.text(name, box.x + 8, y, color, font=NARROW, width=box.w - 20 - 8 * len(value))
        canvas.text(value, box.right - 8, y, theme.LABEL, font=NARROW, align="right")
    return at.moved(0, -height - 4)


def _describe(event: object) -> str:
    text = repr(event)[:200]
    return type(event).__name__ if text.startswith("<") else re.sub(r"\w+=|'", "", text)
