"""The result of a game of Master or Retro: tiles over a chart, on a card in the cabinet's own look."""

from game.ui.games.drop.modern.figures import title_of
from game.ui.games.drop.modern.result import BUTTON_HEIGHT, ResultCard
from game.view import NARROW, Box, Canvas, theme

WIDE, TALL = (880, 632), (568, 920)
TILE_HEIGHT, GAP = 64, 8


class TileCard(ResultCard):
    """Upright, it has three tiles and three buttons to a row."""

    reflows = True
    tile_color = theme.PANEL

    def draw(self, canvas: Canvas) -> None:
        pen, (across, down) = self.pen, self.pen.size
        is_tall = down > across
        card = Box.around(across // 2, down // 2, *(TALL if is_tall else WIDE))
        inside = card.inset(20 if is_tall else 32, 28)
        canvas.rect(canvas.window, theme.SHADE)
        self.draw_face(canvas, card)
        canvas.text(title_of(self.world), inside.x, inside.y + 8, pen.soft, width=inside.w - 160)
        canvas.text(
            self.title, inside.right, inside.y + 8, pen.good if self.world.won else pen.bad, align="right"
        )
        self.draw_headline(canvas, Box(inside.x, inside.y + 22, inside.w, 88))
        top = self._draw_tiles(canvas, inside.moved(dy=122), 3 if is_tall else 6) + 16
        rows = [self.items[:3], self.items[3:]] if is_tall else [self.items]
        buttons = inside.bottom + 14 - len(rows) * (BUTTON_HEIGHT + GAP)
        self.draw_chart(canvas, inside._replace(y=top, h=buttons - 16 - top))
        for number, items in enumerate(rows):
            self.draw_buttons(items, inside._replace(y=buttons + number * (BUTTON_HEIGHT + GAP)))

    def draw_face(self, canvas: Canvas, card: Box) -> None:
        """Draws the empty card."""
        self.pen.box(card)

    def draw_headline(self, canvas: Canvas, box: Box) -> None:
        """Draws the score, over how it compares."""
        figure, color, note, ink = self.headline()
        self.pen.text(figure, box.cx + 3, box.y + 32, color, 48, width=box.w)
        self.pen.text(note or "POINTS", box.cx, box.y + 76, ink, width=box.w)

    def _draw_tiles(self, canvas: Canvas, area: Box, across: int) -> float:
        """Returns where they end."""
        pitch, tiles = (area.w + GAP) // across, self.tiles()
        for number, (label, value) in enumerate(tiles):
            row, col = divmod(number, across)
            box = Box(area.x + col * pitch, area.y + row * (TILE_HEIGHT + GAP), pitch - GAP, TILE_HEIGHT)
            canvas.panel(box, self.tile_color, None)
            canvas.text(label, box.cx, box.y + 19, self.pen.soft, font=NARROW, align="center")
            self.pen.label(value, Box(box.x + 6, box.y + 34, box.w - 12, 22))
        return area.y + len(tiles) // across * (TILE_HEIGHT + GAP)
