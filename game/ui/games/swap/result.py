"""The card at the end of a game."""

from collections.abc import Mapping

from game.api import Score, World
from game.components.swap.state import Tally
from game.rules.swap.tables import SMALLEST_COMBO
from game.ui.games.swap.art.pixels import INK
from game.ui.games.swap.hud import clock
from game.view import Canvas, Card, Item


class Result(Card):
    """It lies over the darkened well."""

    def draw(self, canvas: Canvas) -> None:
        canvas.rect(self.board, INK, 0.45)
        super().draw(canvas)


def usual_items(choices: Mapping[str, Item], again: str = "PLAY AGAIN") -> list[Item]:
    """What every card ends with."""
    return [choices["restart"]._replace(label=again), choices["watch"], choices.get("back", choices["home"])]


def figures_of(world: World) -> list[tuple[str, object]]:
    """The figures of a finished game."""
    tally = world.one(Tally)
    return [
        ("SCORE", f"{world.one(Score).points:,}"),
        ("TIME", clock(world.elapsed)),
        ("PANELS", f"{tally.panels:,}"),
        ("BEST CHAIN", f"×{tally.chain}" if tally.chain > 1 else "-"),
        ("BEST COMBO", tally.combo if tally.combo >= SMALLEST_COMBO else "-"),
    ]
