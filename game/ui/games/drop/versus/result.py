"""The end of a match: who won, both sides' figures, and what to do next."""

from collections.abc import Sequence

from game.api import Rounds, World
from game.components.drop.modern import Stats
from game.components.drop.state import Progress
from game.components.versus import Firepower
from game.ui.games.drop.versus.art import paint_portrait, paint_rays
from game.ui.games.drop.versus.side import Seat, figures
from game.view import NARROW, WIDTH, Box, Canvas, Card, Item, Shell, fonts, theme

CARD = Box(150, 60, WIDTH - 300, 560)
ROW_HEIGHT, BAR_WIDTH, LIGHT_HEIGHT = 32, 128, 228


def comparison(world: World) -> list[tuple[str, float, str]]:
    """A seat's figures: each a name, a value, and the value in words."""
    speed, fire = figures(world)
    stats, firepower = world.first(Stats) or Stats(), world.one(Firepower)
    per_piece = firepower.made / max(world.one(Progress).pieces, 1)
    counts = (("GARBAGE SENT", firepower.sent), ("QUADS", stats.quads), ("SPINS", stats.spins))
    return [
        ("PIECES A SECOND", speed, f"{speed:.2f}"),
        ("ATTACK A MINUTE", fire, f"{fire:.1f}"),
        ("ATTACK A PIECE", per_piece, f"{per_piece:.2f}"),
        *((name, count, str(count)) for name, count in counts),
    ]


class ResultCard(Card):
    """`note` says why somebody forfeited, if anybody did. `own` is the seat of the one person here."""

    def __init__(
        self, shell: Shell, items: list[Item], sides: Sequence[Seat], note: str, own: int | None
    ) -> None:
        super().__init__(shell, "", items, note)
        self.sides, self.own = sides, own

    def draw(self, canvas: Canvas) -> None:
        self.draw_card(canvas, CARD)
        score = "-".join(str(side.world.one(Rounds).wins) for side in self.sides)
        canvas.text(score, CARD.cx + 3, CARD.y + 140, theme.TEXT, 48, align="center")
        for side, x in zip(self.sides, (CARD.x + 116, CARD.right - 116), strict=True):
            who = side.character
            canvas.art(paint_portrait, Box.around(x, CARD.y + 136, 96, 96), who.head, who.color, side.mood())
            self.pen.label(who.name, Box.around(x, CARD.y + 204, 200, 16), who.color)
        if self.message:
            canvas.paragraph(
                self.message, (CARD.x + 40, CARD.y + 270, CARD.w - 80, 160), theme.GOLD, align="center"
            )
        else:
            self._draw_figures(canvas, CARD.y + 250)
        self.draw_choices(CARD, "CHOOSE")

    def draw_card(self, canvas: Canvas, card: Box) -> None:
        """The card itself, headed by who won."""
        winner = next((side for side in self.sides if side.world.won), None)
        color = winner.character.color if winner else theme.TEXT
        canvas.rect(canvas.window, theme.SHADE, 0.7)
        canvas.panel(card, theme.BOARD, None, radius=12)
        light = Box(card.x + 2, card.y + 2, card.w - 4, LIGHT_HEIGHT)
        canvas.picture(paint_rays, light, tint=color, alpha=0.34)
        canvas.panel(card, None, color, radius=12)
        title = f"{winner.character.name} WINS" if winner else "A DRAW"
        title = (
            "YOU WIN!"
            if winner and (winner.world.seat == self.own or winner.character.name == "YOU")
            else title
        )
        size = 32 if fonts.measure(title, 32) < card.w - 32 else 16
        self.pen.text(title, card.cx, card.y + 46, color, size, width=card.w - 32)

    def draw_choices(self, card: Box, enter_does: str) -> None:
        """The buttons and the hints along its foot."""
        step = (card.w - 40) / len(self.items)
        for at, item in enumerate(self.items):
            self.item_button(item, Box(card.x + 24 + at * step, card.bottom - 96, step - 8, 48))
        lift = "Y" if self.shell.uses_pad else "TAB"
        self.hints(("ENTER", enter_does), (lift, "SEE THE BOARDS"), ("ESC", "MENU"), y=card.bottom - 24)

    def _draw_figures(self, canvas: Canvas, top: float) -> None:
        """Bars grow outward from each figure's name, the larger at full length."""
        for line, pair in enumerate(zip(*(comparison(side.world) for side in self.sides), strict=True)):
            y, most = top + line * ROW_HEIGHT, max(value for _, value, _ in pair) or 1
            canvas.text(pair[0][0], CARD.cx, y, theme.LABEL, font=NARROW, align="center")
            for way, side, (_, value, words) in zip((-1, 1), self.sides, pair, strict=True):
                root, length = CARD.cx + way * 80, round(BAR_WIDTH * value / most)
                canvas.rect((min(root, root + way * BAR_WIDTH), y - 5, BAR_WIDTH, 10), theme.RAISED)
                canvas.rect((min(root, root + way * length), y - 5, length, 10), side.character.color)
                x = root + way * (BAR_WIDTH + 14)
                canvas.text(
                    words,
                    x,
                    y,
                    theme.TEXT if value == most else theme.LABEL,
                    align="left" if way > 0 else "right",
                )
