"""A puzzle as it is being drawn: the stroke under way, and all that can be undone."""

from collections import deque

from game.engine.errors import BadInput
from game.storage.shelves import Entry, Win
from game.ui.kit.shell import Request
from game.ui.kit.workbench import Brush, Place, Workbench
from game.ui.shell.workshop.easel import plain

MOST_UNDONE = 500
MOVE = Brush("", "Move", help="Drag anything to another place.")
ERASE = Brush("", "Erase", help="Rub things out. The right button does so with any brush.")


class Draft:
    """Changes an entry in place. `shown` is its puzzle with the stroke under way, which counts once it is lifted."""

    def __init__(self, bench: Workbench, entry: Entry) -> None:
        self.bench, self.entry = bench, entry
        self.shown: Request = entry.scenario
        self.tool: Brush | None = None
        """What the stroke under way is made with."""
        self.refusal = ""
        """Why the last change was not made."""
        self._stroke: list[Place] = []
        self._past: deque[tuple[Request, Win | None]] = deque(maxlen=MOST_UNDONE)
        self._future: deque[tuple[Request, Win | None]] = deque()

    @property
    def can_undo(self) -> bool:
        """Whether anything has been changed."""
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        """Whether the last thing done was an undo."""
        return bool(self._future)

    def press(self, tool: Brush, place: Place) -> None:
        """Begins a stroke."""
        self.lift()
        self.tool = tool
        self.reach(place)

    def reach(self, place: Place) -> None:
        """Takes the stroke on to a cell. Where the bench refuses that, it shows as it last could."""
        if self.tool is None or self._stroke[-1:] == [place]:
            return
        self._stroke.append(place)
        bench, before, stroke = self.bench, self.entry.scenario, tuple(self._stroke)
        try:
            if self.tool is MOVE:
                after = bench.move(before, stroke[0], place)
            elif self.tool is ERASE:
                after = bench.erase(before, stroke)
            else:
                after = bench.paint(before, self.tool.mark, stroke)
            self.shown, self.refusal = self._whole(after), ""
        except BadInput as error:
            self.refusal = error.cause

    def lift(self) -> None:
        """Ends the stroke, as one step to undo."""
        self.tool, self._stroke = None, []
        self._keep(self.shown)

    def cancel(self) -> None:
        """Ends the stroke with nothing changed."""
        self.shown = self.entry.scenario
        self.lift()

    def change(self, puzzle: Request) -> None:
        """Makes a change that is no stroke."""
        self.lift()
        self.refusal = ""
        self._keep(self._whole(puzzle))

    def rename(self, name: str) -> None:
        """Undo leaves the name alone, and so does the proof."""
        self.lift()
        self.shown = self.entry.scenario = {**self.entry.scenario, "name": name}

    def undo(self) -> None:
        """Takes back the last change, and brings back the win that it had put an end to."""
        self._step(self._past, self._future)

    def redo(self) -> None:
        """Makes it again."""
        self._step(self._future, self._past)

    def _step(self, source: deque[tuple[Request, Win | None]], to: deque[tuple[Request, Win | None]]) -> None:
        self.lift()
        if source:
            to.append((self.entry.scenario, self.entry.win))
            self._show(*source.pop())
            self.refusal = ""

    def _keep(self, puzzle: Request) -> None:
        if puzzle != self.entry.scenario:
            self._past.append((self.entry.scenario, self.entry.win))
            self._future.clear()
            self._show(puzzle, None)

    def _show(self, puzzle: Request, win: Win | None) -> None:
        self.entry.redraw(self._whole(puzzle))
        self.shown, self.entry.win, self.entry.par = self.entry.scenario, win, 0

    def _whole(self, puzzle: Request) -> dict[str, object]:
        now = self.entry.scenario
        return plain({**puzzle, "game": now["game"], "name": now.get("name", "")})
