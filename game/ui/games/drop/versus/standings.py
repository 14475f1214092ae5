"""The end of a match with three or more seats: who came where, and their figures."""

from collections.abc import Callable, Sequence
from functools import partial

from game.api import Rounds
from game.components.versus import Firepower
from game.ui.games.drop.versus.art import paint_portrait
from game.ui.games.drop.versus.result import BUTTON_PITCH, ResultCard
from game.ui.games.drop.versus.side import Seat, figures, ordinal
from game.view import NARROW, Box, Canvas, Item, Shell, theme

ROW, ABOVE, BELOW = 48, 108, 120
COLUMNS = ("ROUNDS", "PPS", "APM", "SENT")


def standing(side: Seat) -> tuple[bool, bool, int, int]:
    """Sorts the winner first and those who left last; the rest by rounds, then by how long they stood in the last."""
    world, rounds = side.world, side.world.one(Rounds)
    has_left = world.left or bool(rounds.forfeit)
    return not world.won, has_left, -rounds.wins, -world.elapsed if has_left else rounds.place


class Standings(ResultCard):
    """Choosing a row analyses that seat's play."""

    def __init__(
        self,
        shell: Shell,
        items: list[Item],
        sides: Sequence[Seat],
        own: int | None,
        analyse: Callable[[int], object],
    ) -> None:
        super().__init__(shell, items, sorted(sides, key=standing), "", own)
        self._analyse, self.focus = analyse, items[0].id

    def draw(self, canvas: Canvas) -> None:
        width, margin, pitch = (584, 12, ROW + 16) if self.is_tall else (780, 24, ROW)
        card = self.centred(width, ABOVE + pitch * len(self.sides) + BELOW + BUTTON_PITCH * self.is_tall)
        self.draw_card(canvas, card)
        for title, column in zip(COLUMNS, self._columns(card.inset(margin)), strict=True):
            canvas.text(title, column.cx, card.y + ABOVE - 16, theme.LABEL, font=NARROW, align="center")
        ranks = [standing(side) for side in self.sides]
        for line, side in enumerate(self.sides):
            box = Box(card.x + margin, card.y + ABOVE + line * pitch, card.w - 2 * margin, pitch - 4)
            self._draw_row(canvas, box, side, ranks.index(ranks[line]) + 1)
        self.draw_choices(card, "ANALYSE" if isinstance(self.focus, int) else "CHOOSE")

    def _columns(self, row: Box) -> list[Box]:
        width = 60 if self.is_tall else 84
        return [row._replace(x=row.right - 4 - width * left, w=width) for left in range(len(COLUMNS), 0, -1)]

    def _draw_row(self, canvas: Canvas, box: Box, side: Seat, place: int) -> None:
        world, who = side.world, side.character
        look = self.spot(world.seat, box, partial(self._analyse, world.seat))
        self.pen.plate(box, look, who.color)
        if world.seat == self.own:
            canvas.rect((box.x + 5, box.y + 8, 4, box.h - 16), who.color)
        canvas.text(ordinal(place), box.x + 20, box.cy, theme.GOLD if world.won else theme.LABEL)
        canvas.art(paint_portrait, Box.around(box.x + 100, box.cy, 32, 32), who.head, who.color, side.mood())
        columns, has_left = self._columns(box), standing(side)[1]
        room = columns[0].x - box.x - 128 - 40 * has_left
        self.pen.text(who.name, box.x + 128, box.cy, who.color, align="left", width=room)
        canvas.text("LEFT" * has_left, columns[0].x, box.cy, theme.LABEL, font=NARROW, align="right")
        speed, fire = figures(world)
        shown = (world.one(Rounds).wins, f"{speed:.2f}", f"{fire:.0f}", world.one(Firepower).sent)
        for column, value in zip(columns, shown, strict=True):
            self.pen.text(value, column.cx, box.cy, width=column.w, narrow=self.is_tall)
