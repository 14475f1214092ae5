"""What every card that sums up a finished run says."""

from game.api import Score, World
from game.components.drop.events import LockScored
from game.components.drop.state import Progress
from game.rules.drop.points import QUAD
from game.ui.games.drop.modern.figures import Details, gap_text, stats_of
from game.ui.games.drop.modern.impact import SPIN_COLOR
from game.ui.games.drop.modern.plot import draw_pace
from game.view import (
    NARROW,
    Box,
    Canvas,
    Card,
    Item,
    Outcome,
    Run,
    Shell,
    clock_text,
    fonts,
    record_text,
    theme,
)

BUTTON_HEIGHT = 52
MOST_FEATS = 200


class ResultCard(Card):
    """The headline figure beside the best before it, the counts of the run, and its pace."""

    def __init__(
        self, shell: Shell, items: list[Item], world: World, outcome: Outcome | None, best: Run | None
    ) -> None:
        super().__init__(shell, "FINISHED" if world.won else "GAME OVER", items)
        self.world, self.outcome, self.best = world, outcome, best
        self.details = Details.of(world)
        self.best_details = Details.stored(best.details) if best else Details()
        self.feats = [
            (tick, theme.GOLD if lock.perfect else theme.ACCENT if lock.spin == "none" else SPIN_COLOR)
            for tick, lock in world.history(LockScored)
            if lock.perfect or lock.lines >= QUAD or (lock.lines and lock.spin != "none")
        ][-MOST_FEATS:]

    def draw_buttons(self, items: list[Item], row: Box) -> None:
        """Shares the top of a box among some choices, each with its key."""
        x, words = row.x, sum(fonts.measure(item.label) for item in items)
        spare = (row.w + 8 - words) // len(items)
        for item in items:
            box = Box(x, row.y, fonts.measure(item.label) + spare - 8, BUTTON_HEIGHT)
            note = (
                self.settings.key_label(item.key) if item.key else "ENTER" * (self.focus in (None, item.id))
            )
            self.item_button(item, box, note=note * (not self.shell.uses_pad))
            x = box.right + 8

    def draw_chart(self, canvas: Canvas, box: Box) -> None:
        """Draws the pace of the run. The top of the box is the line for its heading."""
        canvas.text("PIECES PER SECOND", box.x, box.y, theme.LABEL, font=NARROW)
        key = [("QUAD", theme.ACCENT, 3), ("SPIN", SPIN_COLOR, 3)] if self.feats else []
        key += [("BEST RUN", theme.GOLD, 16)] if self.best_details.pace else []
        x = box.right
        for name, color, length in reversed(key):
            x -= 8 * len(name)
            canvas.text(name, x, box.y, theme.LABEL, font=NARROW)
            canvas.rect(Box.around(x - 8 - length / 2, box.y, length, 10 if length < 10 else 3), color)
            x -= length + 28
        plot, best_ticks = box._replace(y=box.y + 26, h=box.h - 26), self.best.ticks if self.best else 0
        ticks = self.world.elapsed
        draw_pace(canvas, plot, self.details.pace, ticks, self.best_details.pace, best_ticks, self.feats)

    def headline(self) -> tuple[str, str, str, str]:
        """The figure of the run and its colour, then how it compares and the colour of that."""
        world, outcome, pen, mode = self.world, self.outcome, self.pen, self.world.mode
        if mode.record is None or outcome is None or outcome.value is None:
            plain = clock_text(world.elapsed) if self._is_for_time else f"{world.one(Score).points:,}"
            is_short = mode.record is not None and mode.record.needs_win and not world.won
            return plain, pen.soft if is_short else pen.ink, "DID NOT FINISH" * is_short, pen.soft
        note, color = ("★ NEW BEST ★", pen.gold) if outcome.is_new_best else ("", pen.soft)
        if outcome.previous_best is not None:
            gap = int(outcome.value - outcome.previous_best)
            shown = gap_text(gap) if self._is_for_time else f"{gap:+,}"
            note = f"{note or 'BEST ' + record_text(mode.record, outcome.previous_best)}  {shown}"
        return (
            record_text(mode.record, outcome.value),
            pen.gold if outcome.is_new_best else pen.ink,
            note,
            color,
        )

    @property
    def _is_for_time(self) -> bool:
        return self.world.mode.record is not None and self.world.mode.record.key == "ticks"

    def tiles(self) -> list[tuple[str, str]]:
        """Twelve counts, each with its name."""
        world, details = self.world, self.details
        stats, progress, is_race = stats_of(world), world.one(Progress), self._is_for_time
        return [
            ("SCORE", f"{world.one(Score).points:,}") if is_race else ("TIME", clock_text(world.elapsed)),
            ("PIECES", f"{progress.pieces:,}"),
            ("PIECES / SEC", f"{details.pps:.2f}"),
            ("KEYS / PIECE", f"{details.kpp:.2f}"),
            ("FINESSE", f"{100 * stats.clean_pieces // max(progress.pieces, 1)}%"),
            ("FAULTS", f"{stats.faults:,}"),
            ("LINES", f"{progress.lines:,}"),
            ("QUADS", f"{stats.quads:,}"),
            ("SPINS", f"{stats.spins:,}"),
            ("BEST COMBO", str(stats.best_combo)),
            ("BEST B2B", str(stats.best_back_to_back)),
            ("PERFECTS", f"{stats.perfect_clears:,}"),
        ]
