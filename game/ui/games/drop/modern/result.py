"""The card that sums up a finished run."""

from game.api import Score, World
from game.components.drop.events import LockScored
from game.components.drop.state import Progress
from game.rules.drop.points import QUAD
from game.ui.games.drop.modern.figures import Details, gap_text, stats_of
from game.ui.games.drop.modern.hud import SPIN_COLOR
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

CARD = Box(80, 24, 800, 632)
INSIDE = CARD.inset(32)
TILES_ACROSS = 6
TILE_HEIGHT, TILE_GAP = 64, 8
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

    def draw(self, canvas: Canvas) -> None:
        canvas.rect(canvas.window, theme.SHADE)
        is_best = self.outcome is not None and self.outcome.is_new_best
        canvas.panel(CARD, theme.BOARD, theme.GOLD if is_best else theme.BORDER, radius=12)
        self._draw_headline(canvas)
        width = (INSIDE.w + TILE_GAP) // TILES_ACROSS
        for number, (label, value) in enumerate(self._tiles()):
            row, col = divmod(number, TILES_ACROSS)
            box = Box(
                INSIDE.x + col * width,
                INSIDE.y + 116 + row * (TILE_HEIGHT + TILE_GAP),
                width - TILE_GAP,
                TILE_HEIGHT,
            )
            canvas.panel(box, theme.PANEL, None)
            canvas.text(label, box.cx, box.y + 19, theme.LABEL, font=NARROW, align="center")
            self.pen.label(value, Box(box.x + 2, box.y + 34, box.w - 4, 22))
        y = INSIDE.y + 280
        canvas.text("PIECES PER SECOND", INSIDE.x, y, theme.LABEL, font=NARROW)
        key = [("QUAD", theme.ACCENT, 3), ("SPIN", SPIN_COLOR, 3)] if self.feats else []
        key += [("BEST RUN", theme.GOLD, 16)] if self.best_details.pace else []
        x = INSIDE.right
        for name, color, length in reversed(key):
            x -= 8 * len(name)
            canvas.text(name, x, y, theme.LABEL, font=NARROW)
            canvas.rect(Box.around(x - 8 - length / 2, y, length, 10 if length < 10 else 3), color)
            x -= length + 28
        plot = Box(INSIDE.x, y + 26, INSIDE.w, 196)
        best_ticks = self.best.ticks if self.best else 0
        draw_pace(
            canvas,
            plot,
            self.details.pace,
            self.world.elapsed,
            self.best_details.pace,
            best_ticks,
            self.feats,
        )
        x, spare = (
            INSIDE.x,
            (INSIDE.w + 8 - sum(fonts.measure(item.label) for item in self.items)) // len(self.items),
        )
        for item in self.items:
            box = Box(
                x, INSIDE.bottom - BUTTON_HEIGHT + 6, fonts.measure(item.label) + spare - 8, BUTTON_HEIGHT
            )
            note = item.key or "ENTER" * (self.focus in (None, item.id))
            self.item_button(item, box, note=note * (not self.shell.uses_pad))
            x = box.right + 8

    def _draw_headline(self, canvas: Canvas) -> None:
        world, outcome = self.world, self.outcome
        mode, y = world.mode, INSIDE.y + 8
        canvas.text(mode.title.upper(), INSIDE.x, y, theme.LABEL, width=INSIDE.w / 2)
        canvas.text(self.title, INSIDE.right, y, theme.GOOD if world.won else theme.DANGER, align="right")
        if mode.record is None or outcome is None or outcome.value is None:
            is_race = mode.record is not None and mode.record.key == "ticks"
            plain = clock_text(world.elapsed) if is_race else f"{world.one(Score).points:,}"
            canvas.text(plain, INSIDE.cx, y + 40, theme.LABEL if is_race else theme.TEXT, 48, align="center")
            if is_race:
                canvas.text("DID NOT FINISH", INSIDE.cx, y + 86, theme.DIM, align="center")
            return
        color = theme.GOLD if outcome.is_new_best else theme.TEXT
        canvas.text(record_text(mode.record, outcome.value), INSIDE.cx, y + 40, color, 48, align="center")
        note, color = " ".join(outcome.reasons).upper(), theme.LABEL
        if outcome.is_new_best:
            note, color = "★ NEW BEST ★", theme.GOLD
        if outcome.previous_best is not None and (outcome.is_new_best or not note):
            gap = int(outcome.value - outcome.previous_best)
            shown = gap_text(gap) if mode.record.key == "ticks" else f"{gap:+,}"
            note = f"{note or 'BEST ' + record_text(mode.record, outcome.previous_best)}  {shown}"
        canvas.text(note, INSIDE.cx, y + 86, color, align="center", width=INSIDE.w)

    def _tiles(self) -> list[tuple[str, str]]:
        world, details = self.world, self.details
        stats, progress, record = stats_of(world), world.one(Progress), world.mode.record
        is_race = record is not None and record.key == "ticks"
        return [
            ("SCORE", f"{world.one(Score).points:,}") if is_race else ("TIME", clock_text(world.elapsed)),
            ("PIECES", f"{progress.pieces:,}"),
            ("PIECES / SEC", f"{details.pps:.2f}"),
            ("KEYS / PIECE", f"{details.kpp:.2f}"),
            ("FINESSE", f"{100 * stats.clean_pieces // max(progress.pieces, 1)}%"),
            ("FAULTS", f"{stats.faults:,}"),
            ("LINES", f"{progress.lines:,}"),
            ("QUADS", str(stats.quads)),
            ("SPINS", str(stats.spins)),
            ("BEST COMBO", str(stats.best_combo)),
            ("BEST B2B", str(stats.best_back_to_back)),
            ("PERFECTS", str(stats.perfect_clears)),
        ]
