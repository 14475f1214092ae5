"""Setting up a match: who plays each board, as which friend, and at what level."""

from functools import partial

from game.rules.swap.tables import LEVELS
from game.ui.games.swap import progress
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pixels import INK
from game.ui.games.swap.skin import CLEARED, GOLD, LABEL
from game.ui.games.swap.studio import paint_scenery
from game.ui.games.swap.versus.choosing import PalPage
from game.view import Box, Canvas, Player, Request, Shell, cycled

LENGTHS = (1, 2, 3, 5)
CARDS = (Box(32, 268, 432, 268), Box(496, 268, 432, 268))
PEOPLE = (Player("You"), Player("Player 2", blurb="Share the keyboard, or use controllers."))


class VersusLobby(PalPage):
    """A card for each seat. A lower level clears more slowly and forgives more, so unequal players can meet."""

    name = "versus"

    def __init__(self, shell: Shell, request: Request) -> None:
        super().__init__(shell)
        self.request, self.focus = request, "start"
        self.bots = shell.bots(request)

    def player(self, seat: int) -> Player:
        """Who was last chosen for a seat. At first the rival is the weakest bot."""
        usual = self.bots[0].bot if seat and self.bots else ""
        wanted = self.progress.choices.get(f"seat_{seat + 1}", usual)
        return next((each for each in self.bots if each.bot == wanted), PEOPLE[seat])

    def turn(self, player: int) -> int:
        """As in the match, one who has chosen no friend gives way to the other's."""
        turn = super().turn(player)
        gives_way = not self.pal(player)["friend"] and turn == super().turn(1 - player)
        return (turn + gives_way) % len(self.story.rounds)

    @property
    def first_to(self) -> int:
        """The rounds that win the match."""
        return next(each for each in (self.progress.choices.get("first_to"), LENGTHS[1]) if each in LENGTHS)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(paint_scenery, "klaxon", 2)
        upright = [CARDS[0]._replace(x=self.middle - 216, y=y) for y in (188, 560)]
        for seat, card in enumerate(upright if self.reflows else CARDS):
            self._draw_card(seat, card)
        self.heading("VERSUS")
        self.pen.text("VS", self.middle + 4, 510 if self.reflows else 180, GOLD, 64, outline=INK)
        row = Box.around(self.middle, 858 if self.reflows else 568, 432, 44)
        self.stepper("first_to", row, "FIRST TO", self.first_to, self._change_length)
        self.button("start", row.moved(0, 52), "START", self._start, CLEARED)

    def _draw_card(self, seat: int, card: Box) -> None:
        pen, turn, player = self.pen, self.turn(seat), self.player(seat)
        is_chosen = self.focus == ("friend", seat)
        upright = Box.around(card.cx + (300 * seat - 150), card.y - 58, 100, 140)
        portrait = upright if self.reflows else Box.around(card.cx, 156, 200, 280)
        pen.character(turn, Pose.HAPPY if is_chosen else Pose.NEUTRAL, portrait)
        pen.box(card, self.studio.color(turn))
        row = Box(card.x + 16, card.y + 18, card.w - 32, 44)
        self.stepper(
            ("seat", seat), row, "PLAYED BY", player.name.upper(), partial(self._change_player, seat)
        )
        self.friend_stepper(seat, row.moved(0, 52))
        self.level_stepper(seat, row.moved(0, 104))
        level = LEVELS[self.level(seat)]
        pace = f"Speed {level.speed}, {level.endless_colors} colours, {level.grace / 60:.1f} s at the top"
        pen.text(pace, card.cx, card.y + 190, LABEL, narrow=True, width=row.w)
        pen.paragraph(player.blurb or "A lower level forgives more.", (row.x, card.y + 206, row.w, 48))

    def _change_player(self, seat: int, step: int) -> None:
        chosen = cycled([PEOPLE[seat], *self.bots], self.player(seat), step)
        self.progress = progress.record_choice(self.shell, f"seat_{seat + 1}", chosen.bot)

    def _change_length(self, step: int) -> None:
        self.progress = progress.record_choice(self.shell, "first_to", cycled(LENGTHS, self.first_to, step))

    def _start(self) -> None:
        players = [self.player(seat) for seat in range(len(CARDS))]
        seats = [
            {"pal": self.pal(seat), **({"bot": each.bot} if each.bot else {})}
            for seat, each in enumerate(players)
        ]
        rules = {**self.request.get("rules", {}), "first_to": self.first_to}
        rules.pop("level", None)  # Each has just chosen their own.
        self.shell.play({**self.request, "seats": seats, "rules": rules})
