"""The view of the endless drills."""

from dataclasses import dataclass, field

from game.components.drop.school import Drill, Exercise, Targets
from game.ui.games.drop.school.view import SchoolView
from game.view import NARROW, Box, Canvas, draw_prose, theme

PROGRESS, HELPED = "drop.drills", "helped"
FINESSE = (
    "Put the piece on its outline with the fewest presses. Holding {left} or {right} to the wall counts as one. "
    "A piece that you get wrong comes again at once, and once more a little later."
)
CLEARS = "Empty the well. It can always be done, with one piece to spare, so think of {hold}. A miss sets it again."
COMBOS = (
    "Clear a line with every piece. Three cells are always left over: keep them in a shape that the next pieces "
    "suit, and use {hold}."
)


@dataclass
class Bests:
    """The longest run in each drill, under each choice of its rules."""

    version: int = 1
    runs: dict[str, int] = field(default_factory=dict)


class DrillView(SchoolView):
    """Shows the run of successes. It is stored as a best only up to the first hint."""

    def start(self) -> None:
        super().start()
        world, self._notes = self.world, self.session.notes if self.session else {}
        chosen = (f"{rule}={getattr(world.rules, rule)}" for rule in world.mode.choices)
        self._key = " ".join([world.mode.name, *chosen])
        self._best = self.shell.progress(PROGRESS, Bests).runs.get(self._key, 0)

    @property
    def is_guided(self) -> bool:
        return bool(self.world.first(Targets) and self._drill.news)

    def on_shortcut(self, name: str) -> bool:
        self._notes[HELPED] = name == "hint" or self._notes.get(HELPED, False)
        return super().on_shortcut(name)

    def on_tick(self) -> bool:
        streak, session = self._drill.streak, self.session
        if not (streak or self.guide.is_asked):
            self._notes[HELPED] = False
        is_fair = session and not (self._notes.get(HELPED) or self.modded or "scenario" in session.marks)
        if is_fair and streak > self._best:
            bests = self.shell.progress(PROGRESS, Bests)
            self._best = bests.runs[self._key] = max(streak, bests.runs.get(self._key, 0))
            self.shell.save_progress(PROGRESS, bests)
        return super().on_tick()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        world, drill, pen = self.world, self._drill, self.pen
        said, room = self.draw_heading(canvas, "ENDLESS", world.mode.title)
        about = FINESSE if world.first(Targets) else CLEARS if world.first(Exercise) else COMBOS
        run, is_under = room._replace(h=168), room.x == said.x
        if is_under or not drill.news:
            draw_prose(canvas, about, said, self.key_or_name)
        canvas.panel(run, theme.BOARD, theme.BORDER, radius=6)
        pen.text("IN A ROW", run.cx, run.y + 22, theme.LABEL, narrow=True)
        pen.text(
            drill.streak, run.cx + 3, run.y + 68, theme.GOOD if drill.streak else theme.DIM, 48, width=run.w
        )
        figures = (("Best", self._best), ("Right", f"{drill.successes} of {drill.goes}"))
        for row, (name, value) in enumerate(figures):
            y = run.y + 122 + 24 * row
            canvas.text(name, run.x + 12, y, theme.LABEL, font=NARROW)
            canvas.text(value, run.right - 12, y, theme.TEXT, font=NARROW, align="right")
        if drill.news:
            note = Box(room.x, run.bottom + 12, room.w, 110) if is_under else said._replace(h=110)
            canvas.panel(note, theme.mix(theme.BOARD, theme.DANGER, 0.12), theme.DANGER, radius=6)
            draw_prose(canvas, drill.news, note.inset(12, 10), self.key_or_name)
        if self.session:
            hint = room._replace(y=room.bottom - 28, h=28)
            self.chip(hint, self.key_for("hint").strip("-"), "HINT", lambda: self.on_shortcut("hint"))

    @property
    def _drill(self) -> Drill:
        return self.world.first(Drill) or Drill()
