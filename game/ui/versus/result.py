"""The end of a match: who won, both sides' figures, and what to do next."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.components.drop.modern import Stats
from game.components.drop.state import Progress
from game.components.versus import Firepower, Rounds
from game.engine.world import World
from game.ui import fonts, theme, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import NARROW
from game.ui.geometry import Box
from game.ui.inputs import Input
from game.ui.play.screen import PlayScreen
from game.ui.screen import WIDTH, Screen
from game.ui.versus.art import paint_portrait
from game.ui.versus.cast import YOU
from game.ui.versus.lobby import Lobby
from game.ui.versus.side import Side, figures

if TYPE_CHECKING:
    from game.ui.app import App

CARD = Box(150, 60, WIDTH - 300, 560)
GUARD_SECONDS = 0.4
ROW_HEIGHT, BAR_WIDTH = 32, 128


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


class ResultScreen(Screen):
    """Lies over a finished match. `note` says why a bot forfeited, if one did."""

    overlay = True

    def __init__(self, app: "App", match: PlayScreen, sides: Sequence[Side], note: str = "") -> None:
        super().__init__(app)
        self.match, self.sides, self.note = match, sides, note
        self._age = 0.0

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return self._age < GUARD_SECONDS

    def on_input(self, event: Input) -> None:
        if self._age < GUARD_SECONDS:
            return
        if event.is_key("A"):
            self.analyse()
        elif event.is_key("TAB") or event.is_button("y"):
            self.app.pop()
        else:
            super().on_input(event)

    def back(self) -> None:
        self.app.pop()
        self.match.back()

    def analyse(self) -> None:
        """Opens the match's replay with its analysis running."""
        from game.ui.coach.analyse import open_analysis  # It brings the whole viewer with it.

        open_analysis(self.app, self.match.timeline)

    def choose_rival(self) -> None:
        """Goes back to the lobby, or opens one if the match was continued from the home screen."""
        lobby = next((screen for screen in self.app.screens if isinstance(screen, Lobby)), None)
        if lobby:
            self.app.pop_to(lobby)
        else:
            blueprint = self.match.timeline.blueprint
            self.app.replace(
                self.match, Lobby(self.app, {"game": blueprint.game.name, "mode": blueprint.mode.name})
            )

    def draw(self, canvas: Canvas) -> None:
        winner = next((side for side in self.sides if side.world.won), None)
        color = winner.character.color if winner else theme.TEXT
        canvas.rect(canvas.window, theme.SHADE)
        canvas.panel(CARD, theme.BOARD, color, radius=12)
        title = (
            "A DRAW" if winner is None else "YOU WIN!" if winner.character is YOU else f"{winner.name} WINS"
        )
        size = 32 if fonts.measure(title, 32) < CARD.w - 32 else 16
        canvas.text(title, CARD.cx, CARD.y + 46, color, size, align="center", width=CARD.w - 32)
        score = "-".join(str(side.world.one(Rounds).wins) for side in self.sides)
        canvas.text(score, CARD.cx + 3, CARD.y + 140, theme.TEXT, 48, align="center")
        for side, x in zip(self.sides, (CARD.x + 116, CARD.right - 116), strict=True):
            who = side.character
            canvas.art(paint_portrait, Box.around(x, CARD.y + 136, 96, 96), who.head, who.color, side.mood())
            widgets.fitted(canvas, side.name, Box.around(x, CARD.y + 204, 200, 16), who.color)
        if self.note:
            canvas.paragraph(
                self.note, (CARD.x + 40, CARD.y + 270, CARD.w - 80, 160), theme.GOLD, align="center"
            )
        else:
            self._draw_figures(canvas, CARD.y + 250)
        choices: list[tuple[str, Callable[[], object]]] = [
            ("REMATCH", self.match.restart),
            ("ANALYSE", self.analyse),
            ("RIVALS", self.choose_rival),
            ("HOME", self.app.go_home),
        ]
        step = (CARD.w - 40) / len(choices)
        for at, (text, action) in enumerate(choices):
            box = Box(CARD.x + 24 + at * step, CARD.bottom - 96, step - 8, widgets.BUTTON_HEIGHT)
            widgets.button(self, canvas, box, text, action)
        widgets.hints(
            canvas, ("ENTER", "CHOOSE"), ("TAB", "SEE THE BOARDS"), ("ESC", "MENU"), y=CARD.bottom - 24
        )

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
