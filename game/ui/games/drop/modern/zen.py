"""Zen: one game that goes on from day to day, from a quiet lake onward."""

from typing import Any

from game.api import TICKS_PER_SECOND, ActivePiece, Hold, PieceSpawned, Progress, Queue, Score
from game.components.drop.modern import Streaks
from game.ui.games.drop.modern.hud import Figure
from game.ui.games.drop.modern.view import ModernView
from game.view import Dialog, Item, Shell, theme

LONGEST_STRETCH = 10 * 60 * TICKS_PER_SECOND
"""Continuing a game plays it again, so after this long it starts anew from where it stands."""
MOST_LINES = 1_000_000
AFRESH = {"board": (), "queue": "", "hold": "", "lines": 0, "score": 0}


def lobby(shell: Shell, request: dict[str, Any]) -> None:
    """Carries on the game under these rules, if there is one."""
    shell.resume({"rules": {}, **request})


class ZenView(ModernView):
    """No clock and no faults. Restart only wipes the well; starting over is in the menu, and asks first."""

    listed_keys = (*ModernView.listed_keys[:-1], ("restart", "FRESH WELL"))

    def start(self) -> None:
        super().start()
        self.shows_advice = self._is_fresh = False

    def on_tick(self) -> bool:
        self._is_fresh = any(isinstance(event, PieceSpawned) for event in self.world.emitted)
        return super().on_tick()

    def update(self, seconds: float) -> bool:
        world = self.world
        if (
            self.session
            and self._is_fresh
            and world.ticks > LONGEST_STRETCH
            and not (world.held or self.modded)
        ):
            streaks, piece, hold = world.one(Streaks), world.first(ActivePiece), world.one(Hold)
            if piece and not (streaks.clears or streaks.difficult or hold.used):
                self._is_fresh = False
                self.session.restart(
                    board=self.match.result()["board"],
                    queue=piece.kind + "".join(world.one(Queue).upcoming),
                    hold=hold.kind or "",
                    lines=min(world.one(Progress).lines, MOST_LINES),
                    score=world.one(Score).points,
                )
        return super().update(seconds)

    def on_shortcut(self, name: str) -> bool:
        if name == "restart":
            self.tap("wipe")
        return name == "restart"

    def menu(self, items: list[Item]) -> list[Item]:
        over = Item("restart", "START OVER", self._ask_to_start_over)
        return [over if item.id == "restart" else item for item in super().menu(items)]

    def pace_figures(self) -> list[Figure]:
        return []

    def _ask_to_start_over(self) -> None:
        if session := self.session:
            items = [
                Item("keep", "KEEP GOING"),
                Item("over", "START OVER", lambda: session.restart(**AFRESH), color=theme.DANGER),
            ]
            message = f"Your {self.world.one(Progress).lines:,} lines and your score go back to nothing."
            self.shell.push(Dialog(self.shell, "START OVER?", items, message))
