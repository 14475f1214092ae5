"""The end of a match: who won, both sides' figures, and what to do next."""

from collections.abc import Sequence

from game.api import Rounds, World
from game.components.drop.modern import Stats
from game.components.drop.state import Progress
from game.components.versus import Firepower
from game.ui.games.drop.versus.art import paint_portrait, paint_rays
from game.ui.games.drop.versus.side import Seat, figures
from game.view import NARROW, Box, Canvas, Card, Item, Shell, theme

WIDE, TALL = (680, 600), (576, 840)
LIGHT_HEIGHT, BUTTON_PITCH = 228, 56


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

    reflows = True

    def __init__(
        self, shell: Shell, items: list[Item], sides: Sequence[Seat], note: str, own: int | None
    ) -> None:
        super().__init__(shell, "", items, note)
        self.sides, self.own = sides, own

    @property
    def is_tall(self) -> bool:
        """Whether the window is upright."""
        return self.pen.size[1] > self.pen.size[0]

    def centred(self, width: float, height: float) -> Box:
        """A card of that size."""
        return Box.around(self.pen.size[0] // 2, self.pen.size[1] // 2, width, height)

    def draw(self, canvas: Canvas) -> None:
        card = self.centred(*(TALL if self.is_tall else WIDE))
        self.draw_card(canvas, card)
        score = "-".join(str(side.world.one(Rounds).wins) for side in self.sides)
        self.pen.text(score, card.cx + 3, card.y + 140, theme.TEXT, 48, width=card.w - 336)
        for side, x in zip(self.sides, (card.x + 116, card.right - 116), strict=True):
            who = side.character
            canvas.art(paint_portrait, Box.around(x, card.y + 136, 96, 96), who.head, who.color, side.mood())
            self.pen.label(who.name, Box.around(x, card.y + 204, 200, 16), who.color)
        if self.message:
            canvas.paragraph(
                self.message, (card.x + 40, card.y + 270, card.w - 80, 160), theme.GOLD, align="center"
            )
        else:
            self._draw_figures(canvas, card.inset(24, 0).moved(dy=256))
        self.draw_choices(card, "CHOOSE")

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
        self.pen.text(title, card.cx, card.y + 46, color, 32, width=card.w - 32)

    def draw_choices(self, card: Box, enter_does: str) -> None:
        """The buttons and the hints along its foot."""
        rows = [self.items[:2], self.items[2:]] if self.is_tall else [self.items]
        rows = [row for row in rows if row]
        for up, items in enumerate(rows, 1 - len(rows)):
            step, y = (card.w - 40) / len(items), card.bottom - 96 + up * BUTTON_PITCH
            for at, item in enumerate(items):
                self.item_button(item, Box(card.x + 24 + at * step, y, step - 8, 48))
        lift = "Y" if self.shell.uses_pad else "TAB"
        self.hints(("ENTER", enter_does), (lift, "SEE THE BOARDS"), ("ESC", "MENU"), y=card.bottom - 24)

    def _draw_figures(self, canvas: Canvas, area: Box) -> None:
        """Bars grow outward from each figure's name, the larger at full length. Upright, they lie under it."""
        pitch, gap, drop = (70, 3, 24) if self.is_tall else (38, 80, 0)
        longest = area.w // 2 - gap - 96
        for line, pair in enumerate(zip(*(comparison(side.world) for side in self.sides), strict=True)):
            y, most = area.y + line * pitch + drop, max(value for _, value, _ in pair) or 1
            canvas.text(pair[0][0], area.cx, y - drop, theme.LABEL, font=NARROW, align="center")
            for way, side, (_, value, words) in zip((-1, 1), self.sides, pair, strict=True):
                root, length = area.cx + way * gap, round(longest * value / most)
                canvas.rect((min(root, root + way * longest), y - 6, longest, 12), theme.RAISED)
                canvas.rect((min(root, root + way * length), y - 6, length, 12), side.character.color)
                color = theme.TEXT if value == most else theme.LABEL
                canvas.text(
                    words, root + way * (longest + 14), y, color, align="left" if way > 0 else "right"
                )
