"""Retro on screen: the piece counts on the left; the score, the share of quads and the drought on the right."""

from collections import Counter
from typing import Any

from game.api import EntryDelay, LockScored, Progress, Queue, Score, World
from game.components.drop.retro import CHARGED, Pad, Tally
from game.rules.drop.points import QUAD
from game.toolkit.board import Cell
from game.ui.games.drop.board import color_of
from game.ui.games.drop.schools import retro_art as art
from game.ui.games.drop.schools.card import TileCard
from game.ui.games.drop.schools.view import SchoolView, SchoolWell
from game.view import NARROW, Area, Box, Canvas, Sidebar, counted

LONG_DROUGHT = 13
MOST_COUNTED = 7
FURTHEST_RISE = 200
CLEAR_NAMES = ("SINGLES", "DOUBLES", "TRIPLES", "QUADS")


def tally_of(world: World) -> Tally:
    """The counts, which are all zero if a mod has disabled them."""
    return world.first(Tally) or Tally()


def palette_of(world: World) -> tuple[str, str]:
    """The level's two colours."""
    return art.PALETTES[world.one(Progress).level % len(art.PALETTES)]


class RetroWell(SchoolWell):
    """Blocks in the level's colours. A clear opens from the middle, and a quad lights the well."""

    def draw_frame(self, canvas: Canvas) -> None:
        art.draw_border(canvas, self.box)
        delay = self.world.one(EntryDelay)
        if len({cell.row for cell in delay.cleared}) >= QUAD and not self.settings.reduced_flashing:
            canvas.rect(self.box, art.WHITE, delay.clearing / 2)

    def draw_block(
        self, canvas: Canvas, area: Area, kind: str, alpha: float = 1.0, color: str | None = None
    ) -> None:
        if self.settings.patterns:
            super().draw_block(canvas, area, kind, alpha, color)
            return
        shade, is_hollow = art.STYLES.get(kind, (0, False))
        if not color and (self.settings.color_blind or kind not in art.STYLES):
            color = color_of(kind, self.world.rules.pieces, self.settings)
        canvas.art(art.paint_block, area, color or palette_of(self.world)[shade], is_hollow, alpha=alpha)

    def dress_stack(self, canvas: Canvas, cells: set[Cell]) -> None:
        delay, half = self.world.one(EntryDelay), self.world.rules.width / 2
        for col, row, kind, _ in delay.cleared if delay.clearing else ():
            if row >= 0 and abs(col + 0.5 - half) > (1 - delay.clearing) * half:
                self.draw_block(canvas, self.area((col, row)), kind)


class RetroCard(TileCard):
    """Where the lines came from, beside the pieces that were dealt."""

    skin, tile_color = art.Console, "#14181e"

    def tiles(self) -> list[tuple[str, str]]:
        tally, world = tally_of(self.world), self.world
        own = {
            "SPINS": ("FROM QUADS", f"{tally.quad_share}%"),
            "BEST COMBO": ("TOP DROUGHT", str(tally.longest_drought)),
            "BEST B2B": ("START LEVEL", str(world.rules.start_level or 0)),
            "PERFECTS": ("LEVEL", str(world.one(Progress).level)),
        }
        return [own.get(tile[0], tile) for tile in super().tiles()]

    def draw_chart(self, canvas: Canvas, box: Box) -> None:
        pen, world, half = self.pen, self.world, box.w // 2 - 20
        pitch = (box.h - 20) // len(CLEAR_NAMES)
        clears = Counter(min(lock.lines, QUAD) for _, lock in world.history(LockScored))
        lines = {name: size * clears[size] for size, name in enumerate(CLEAR_NAMES, 1)}
        canvas.text("LINES FROM", box.x, box.y, pen.soft, font=NARROW)
        for number, (name, count) in enumerate(lines.items()):
            y = box.y + 32 + pitch // 2 + pitch * number - 12
            canvas.text(name, box.x, y, pen.ink, font=NARROW)
            color = pen.gold if number == QUAD - 1 else palette_of(world)[1]
            pen.meter(Box(box.x + 72, y - 12, half - 132, 24), count / max(*lines.values(), 1), color)
            canvas.text(count, box.x + half, y, pen.ink, align="right")
        right = Box(box.right - half, box.y + 20, half, box.h - 26)
        canvas.text("PIECES DEALT", right.x, box.y, pen.soft, font=NARROW)
        well, dealt = RetroWell(self.settings, world, 0, 0), tally_of(world).dealt
        for number, kind in enumerate(world.rules.pieces.kinds[:MOST_COUNTED]):
            row = right._replace(y=right.y + (right.h + 6) // MOST_COUNTED * number, h=pitch // 2)
            well.draw_piece(canvas, row._replace(w=56), kind, 14 if row.h > 28 else 7)
            share = dealt.get(kind, 0) / max([*dealt.values(), 1])
            pen.meter(Box(row.x + 72, row.cy // 1 - 7, half - 132, 14), share, palette_of(world)[0])
            canvas.text(dealt.get(kind, 0), row.right, row.cy, pen.ink, align="right")


class RetroView(SchoolView):
    """The lines are counted over the well."""

    skin, well_kind, card_kind = art.Console, RetroWell, RetroCard
    tune, title_ink = "drop.tune.retro", art.WHITE

    def arrange(self) -> None:
        super().arrange()
        if not self.is_tall:
            self.left, self.right = self.left.moved(-6), self.right.moved(6)
            self.far_left, self.far_right = self.far_left.moved(-2), self.far_right.moved(2)

    def draw_title(self) -> None:
        if not self.is_tall:  # There the count of lines has its place.
            super().draw_title()

    def details(self) -> dict[str, Any]:
        tally = tally_of(self.world)
        return {**super().details(), "quad_share": tally.quad_share, "longest_drought": tally.longest_drought}

    def holds_result(self, seconds: float) -> bool:
        return seconds < 1

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(art.paint_wall, palette_of(self.world)[0])

    def draw_columns(self, canvas: Canvas, far: Sidebar) -> None:
        pen, world, right = self.pen, self.world, Sidebar(self.pen, self.right)
        progress, tally = world.one(Progress), tally_of(world)
        banner = Box(self.board.x, self.board.y - 38, self.board.w, 24)
        art.draw_border(canvas, banner)
        pen.label(f"LINES {progress.lines:03}", banner)
        left, far = (right, right) if self.is_tall else (Sidebar(pen, self.left), far)
        if world.rules.previews and (inside := right.box("NEXT", 112)):
            for kind in world.one(Queue).upcoming[:1]:
                self.well.draw_piece(canvas, inside, kind, 21)
        right.stat("SCORE", f"{world.one(Score).points:,}")
        if inside := right.box("LEVEL", 110):
            canvas.text(f"{progress.level:02}", inside.cx + 2, inside.y + 20, pen.ink, 32, align="center")
            rises = (
                more
                for more in range(1, FURTHEST_RISE)
                if progress.level_after(more, world.rules) > progress.level
            )
            if more := next(rises, 0):
                pen.text(
                    f"{counted(more, 'line')} left".upper(), inside.cx, inside.y + 54, pen.soft, narrow=True
                )
        if inside := right.box("QUADS", 96):
            pen.label(f"{tally.quad_share}%", inside._replace(h=26), pen.gold)
            pen.meter(Box(inside.x + 5, inside.y + 34, inside.w - 8, 12), tally.quad_share / 100, pen.gold)
        if inside := right.box("DROUGHT", 70):
            is_long = tally.drought >= LONG_DROUGHT
            if "I" in world.rules.pieces.specs:
                self.well.draw_piece(canvas, inside._replace(x=inside.x + 4, w=56), "I", 14)
            pen.text(
                tally.drought, inside.right - 4, inside.cy, pen.bad if is_long else pen.ink, align="right"
            )
        self.draw_best(far)
        if (pad := world.first(Pad)) and (inside := far.box("CHARGE", 66)):
            color = pen.good if pad.counter >= CHARGED - 6 else pen.soft
            pen.meter(Box(inside.x + 5, inside.y + 4, inside.w - 8, 12), pad.counter / CHARGED, color)
        self._draw_counts(canvas, left, tally)

    def _draw_counts(self, canvas: Canvas, bar: Sidebar, tally: Tally) -> None:
        kinds = self.world.rules.pieces.kinds[:MOST_COUNTED]
        pitch = min(int(bar.bottom - bar.y - 48) // len(kinds), 56)
        if pitch < 20 or (inside := bar.box("PIECES", 48 + pitch * len(kinds))) is None:
            return
        for number, kind in enumerate(kinds):
            row = Box(inside.x + 2, inside.y + pitch * number, 56, pitch)
            self.well.draw_piece(canvas, row, kind, 14 if pitch > 32 else 7)
            self.pen.text(
                f"{tally.dealt.get(kind, 0):03}", inside.right, row.cy, self.pen.bad, align="right", width=50
            )
