"""Master on screen: the grade and the level on the left, the way to the top grade and the sections on the right."""

from typing import Any

import msgspec

from game.api import TICK, TICKS_PER_SECOND, PieceLocked, Progress, Queue, RowsCleared, Score, World
from game.components.drop.master import GATES, GRADES, LAST_LEVEL, SECTION, TOP_GRADE, Standing
from game.toolkit.board import Cell
from game.ui.games.drop.board import color_of
from game.ui.games.drop.modern.columns import CELL
from game.ui.games.drop.modern.hud import gap_color
from game.ui.games.drop.schools import master_art as art
from game.ui.games.drop.schools.card import TileCard
from game.ui.games.drop.schools.view import SchoolView, SchoolWell
from game.ui.games.drop.view import VIEWER_BAR
from game.view import NARROW, Area, Box, Canvas, Run, Sidebar, clock_text

SECTIONS = range(LAST_LEVEL // SECTION + 1)
FRAME, SECTION_LINE, GATE_HEIGHT = 8, 22, 92
FASTEST = 20
STACK_SHADE = 0.24


def standing_of(world: World) -> Standing:
    """The grade and the sections, which are blank if a mod has disabled them."""
    return world.first(Standing) or Standing()


def section_times(world: World) -> dict[int, int]:
    """The ticks that each section took, with those so far of the one in play."""
    standing = standing_of(world)
    ends = {**standing.section_ends, standing.section: max(world.elapsed, 0)}
    return {section: end - ends.get(section - 1, 0) for section, end in ends.items() if section in SECTIONS}


def best_times(best: Run | None) -> dict[int, int]:
    """The same of the sections that the best run finished."""
    try:
        return dict(msgspec.convert(best.details.get("sections", ()) if best else (), list[tuple[int, int]]))
    except msgspec.ValidationError:
        return {}


class MasterWell(SchoolWell):
    """A dimmed stack with a bright edge. A lock flashes, and a clear shatters."""

    def color(self, kind: str) -> str:
        """The cabinet's colour for a piece, unless the player needs others."""
        usual = color_of(kind, self.world.rules.pieces, self.settings)
        return usual if self.settings.color_blind else art.COLORS.get(kind, usual)

    def on_tick(self) -> None:
        for event in self.world.emitted:
            if isinstance(event, PieceLocked):
                for cell in (cell for cell in event.cells if cell[1] >= 0):
                    self.effects.flash(self.area(cell))
            elif isinstance(event, RowsCleared):
                for gone in event.cells:
                    box = Box(*self.area((gone.col, gone.row)))
                    self.effects.burst(box.cx, box.cy, self.color(gone.kind), 2, self.cell / 3)

    def draw_frame(self, canvas: Canvas) -> None:
        canvas.rect(self.box, art.NIGHT, 0.86)
        canvas.picture(art.paint_frame, self.box.inset(-FRAME), FRAME / (self.box.w + 2 * FRAME))

    def draw_block(
        self, canvas: Canvas, area: Area, kind: str, alpha: float = 1.0, color: str | None = None
    ) -> None:
        if self.settings.patterns:
            super().draw_block(canvas, area, kind, alpha, color or self.color(kind))
        else:
            canvas.picture(art.paint_block, area, color or self.color(kind), alpha=alpha)

    def dress_stack(self, canvas: Canvas, cells: set[Cell]) -> None:
        for col, row in sorted(cells):
            box = Box(*self.area((col, row)))
            canvas.rect(box, art.NIGHT, STACK_SHADE)
            edges = {
                (col, row - 1): box._replace(h=2),
                (col, row + 1): box._replace(y=box.bottom - 2, h=2),
                (col - 1, row): box._replace(w=2),
                (col + 1, row): box._replace(x=box.right - 2, w=2),
            }
            for beside, edge in edges.items():
                if beside not in cells and self.box.contains(*Box(*self.area(beside)).inset(1)[:2]):
                    canvas.rect(edge, "#e6edfb")


class MasterCard(TileCard):
    """The grade beside the score, and a bar for each section."""

    skin, tile_color = art.Cabinet, "#121829"

    def draw_face(self, canvas: Canvas, card: Box) -> None:
        canvas.rect(card, "#070a14")
        canvas.picture(art.paint_frame, card.inset(-6), 6 / (card.w + 12))

    def draw_headline(self, canvas: Canvas, box: Box) -> None:
        grade = Box(box.cx - 264, box.y - 6, 150, 76)
        canvas.picture(art.paint_grade, grade, standing_of(self.world).grade)
        self.pen.text("GRADE", grade.cx, box.y + 76, self.pen.soft)
        super().draw_headline(canvas, box._replace(x=grade.right, w=2 * 264 - grade.w))

    def tiles(self) -> list[tuple[str, str]]:
        standing = standing_of(self.world)
        own = {
            "SPINS": ("LEVEL", str(self.world.one(Progress).level)),
            "BEST B2B": ("GM GATES", f"{sum(standing.gates)} OF {len(GATES)}"),
        }
        return [own.get(tile[0], tile) for tile in super().tiles()]

    def draw_chart(self, canvas: Canvas, box: Box) -> None:
        pen, times, best = self.pen, section_times(self.world), best_times(self.best)
        canvas.text("SECTION TIMES", box.x, box.y, pen.soft, font=NARROW)
        canvas.text("— BEST RUN" * bool(best), box.right, box.y, pen.gold, font=NARROW, align="right")
        longest, step = max([*times.values(), *best.values(), 1]), box.w // len(SECTIONS)
        floor, tallest = box.bottom - 26, box.h - 66
        canvas.rect((box.x, floor, box.w, 1), art.STEEL)
        for section in SECTIONS:
            column, ticks = Box(box.x + section * step + 8, 0, step - 16, 0), times.get(section)
            canvas.text(
                f"{section * SECTION:03}", column.cx, floor + 16, pen.soft, font=NARROW, align="center"
            )
            canvas.rect((column.x, floor - tallest, column.w, tallest), art.SECTION_LIGHTS[section], 0.1)
            if ticks is not None:
                height, is_done = tallest * ticks // longest, section in standing_of(self.world).section_ends
                light = art.SECTION_LIGHTS[section]
                canvas.rect((column.x, floor - height, column.w, height), light, 1 if is_done else 0.4)
                y = floor - tallest * max(ticks, best.get(section, 0)) // longest - 12
                canvas.text(
                    clock_text(ticks, hundredths=step > 60),
                    column.cx,
                    y,
                    pen.ink,
                    font=NARROW,
                    align="center",
                )
            if section in best:
                canvas.rect(
                    (column.x - 3, floor - tallest * best[section] // longest, column.w + 6, 2), pen.gold
                )


class MasterView(SchoolView):
    """The preview waits above the well, where it will enter."""

    skin, well_kind, card_kind = art.Cabinet, MasterWell, MasterCard
    tune, title_ink = "drop.tune.master", art.Cabinet.soft
    charges = ("left", "right", "cw", "ccw")

    def start(self) -> None:
        super().start()
        self._best_times, self._grade = best_times(self.best), standing_of(self.world).grade

    def details(self) -> dict[str, Any]:
        standing, times = standing_of(self.world), section_times(self.world)
        sections = [[section, times[section]] for section in standing.section_ends if section in times]
        return {**super().details(), "grade": standing.grade, "sections": sections}

    def on_tick(self) -> bool:
        before, self._grade = self._grade, standing_of(self.world).grade
        if self._grade != before:
            self.effects.burst(self.left.cx, self.left.y + 80, art.Cabinet.gold, 24, 6)
        return super().on_tick()

    def reset(self) -> None:
        super().reset()
        self._grade = standing_of(self.world).grade

    def holds_result(self, seconds: float) -> bool:
        return seconds < 1

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(art.paint_dial, min(self.world.one(Progress).level // SECTION, SECTIONS[-1]))

    def draw_columns(self, canvas: Canvas, far: Sidebar) -> None:
        world, left = self.world, Sidebar(self.pen, self.left)
        right = left if self.is_tall else Sidebar(self.pen, self.right)
        self._draw_grade(canvas, left)
        left.stat("POINTS", f"{world.one(Score).points:,}")
        self._draw_level(canvas, left)
        right.stat("TIME", clock_text(max(world.elapsed, 0)))
        self._draw_gates(canvas, right)
        self.draw_best(right)
        if not self.is_tall:
            self._draw_sections(canvas, far)
            canvas.text("NEXT", self.board.x, self.board.y - FRAME - 16, self.pen.soft, font=NARROW)
        top = self.room.y if self.is_tall else 0 if self.session else VIEWER_BAR
        cell = min(self.well.cell, int(self.board.y - top - 2 * FRAME) // 2)
        for number, kind in enumerate(world.one(Queue).upcoming[: min(world.rules.previews, 3)]):
            size = cell // 2 if number else cell
            x = self.board.cx + (0, 19, 31)[number] * max(cell, CELL) // 7
            self.well.draw_piece(
                canvas, Box.around(x, self.board.y - FRAME - 6 - size, 4 * size, 2 * size), kind, size
            )

    def _draw_grade(self, canvas: Canvas, bar: Sidebar) -> None:
        if (inside := bar.box("GRADE", 186)) is None:
            return
        grade, points = standing_of(self.world).grade, self.world.one(Score).points
        canvas.picture(art.paint_grade, inside._replace(h=88), grade)
        goal = next((least for least in GRADES.values() if least > points), None)
        words = f"NEXT {goal:,}" if goal else "GRAND MASTER" if grade == TOP_GRADE else "NEXT: THE GATES"
        canvas.text(words, inside.cx, inside.y + 106, self.pen.soft, font=NARROW, align="center")
        least = GRADES.get(grade, 0)
        share = (points - least) / max(goal - least, 1) if goal else 1
        self.pen.meter(Box(inside.x, inside.bottom - 18, inside.w, 14), share, self.pen.gold)

    def _draw_level(self, canvas: Canvas, bar: Sidebar) -> None:
        if (inside := bar.box("LEVEL", 176)) is None:
            return
        pen, level = self.pen, self.world.one(Progress).level
        stop = min((level // SECTION + 1) * SECTION, LAST_LEVEL)
        canvas.text(
            level,
            inside.cx + 2,
            inside.y + 22,
            pen.gold if level == stop - 1 else pen.ink,
            32,
            align="center",
        )
        canvas.rect(Box.around(inside.cx, inside.y + 48, 96, 2), pen.soft)
        canvas.text(stop, inside.cx + 2, inside.y + 68, pen.soft, 24, align="center")
        speed = min(TICK / max(self.world.rules.gravity(level), 1e-9), FASTEST)
        color = pen.bad if speed >= FASTEST else pen.accent
        canvas.text(f"{round(speed, 2):g}G", inside.cx, inside.y + 100, color, font=NARROW, align="center")
        pen.meter(Box(inside.x, inside.bottom - 18, inside.w, 14), (speed / FASTEST) ** 0.4, color)

    def _draw_gates(self, canvas: Canvas, bar: Sidebar) -> None:
        """With no room for them all, those that come next."""
        pen, world, judged = self.pen, self.world, standing_of(self.world).gates
        count = min(int(bar.bottom - bar.y - 40) // GATE_HEIGHT, len(GATES))
        if count < 1 or (inside := bar.box("TO GM", 40 + GATE_HEIGHT * count)) is None:
            return
        points, first = world.one(Score).points, min(len(judged), len(GATES) - count)
        for number, gate in enumerate(GATES[first : first + count], first):
            y = inside.y + (number - first) * GATE_HEIGHT
            left = gate.seconds * TICKS_PER_SECOND - max(world.elapsed, 0)
            is_met = judged[number] if number < len(judged) else None if left >= 0 else False
            color, state = (pen.good, "★ MET") if is_met else (pen.bad, "MISSED")
            if is_met is None:
                color, state = pen.accent, f"{clock_text(left, hundredths=False)} LEFT"
            elif gate.level <= (world.rules.start_level or 0):
                color, state = art.STEEL, "SKIPPED"
            canvas.rect((inside.x, y, inside.w, 1), art.STEEL)
            lines = ((f"LEVEL {gate.level}", pen.ink), (f"{gate.score:,} POINTS", pen.soft), (state, color))
            for line, (words, ink) in enumerate(lines):
                canvas.text(words, inside.cx, y + 15 + 20 * line, ink, font=NARROW, align="center")
            pen.meter(Box(inside.x, y + 70, inside.w, 14), points / gate.score, color)

    def _draw_sections(self, canvas: Canvas, bar: Sidebar) -> None:
        if (inside := bar.box("SECTIONS", 46 + SECTION_LINE * len(SECTIONS))) is None:
            return
        pen, times, now = self.pen, section_times(self.world), standing_of(self.world).section
        for section in SECTIONS:
            y, ticks, best = (
                inside.y + 12 + section * SECTION_LINE,
                times.get(section),
                self._best_times.get(section),
            )
            if section == now:
                canvas.rect((inside.x - 4, y - 11, inside.w + 8, 21), art.SECTION_LIGHTS[section], 0.55)
            canvas.text(
                f"{section * SECTION:03}", inside.x, y, pen.ink if section == now else pen.soft, font=NARROW
            )
            shown = best if ticks is None else ticks
            text = "-:--.--" if shown is None else clock_text(shown)
            color = art.STEEL if ticks is None else pen.ink
            canvas.text(text, inside.x + 94, y, color, font=NARROW, align="right")
            if ticks is not None and best is not None and section != now:
                gap = f"{(ticks - best) / TICKS_PER_SECOND:+.0f}"
                canvas.text(gap, inside.right, y, gap_color(ticks - best), font=NARROW, align="right")
