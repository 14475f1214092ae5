"""The rival's advice, in any game that rises."""

from collections.abc import Iterator

from game.api import World
from game.components.swap.events import SwapAccepted
from game.components.swap.state import Swaps
from game.solvers.swap.rival import COACH, Route, advice
from game.ui.games.swap.view import PalsView
from game.view import Canvas, Chore, Layer, Session, theme

MARK = "hint"
THINKING_SECONDS_PER_FRAME = 0.002
REMARK_TICKS = 150
MOST_LOOKS = 4
WARNING = "A hint takes this game out of the records. Ask again to take one"


class HintLayer(Layer):
    """Marks the swaps of the best plan in sight, one after another, for as long as the player follows it."""

    session: Session
    view: PalsView

    def suits(self) -> bool:
        is_alone = self.session is not None and len(self.session.people) == 1 and not self.session.is_online
        return is_alone and isinstance(self.view, PalsView) and not self.world.rules.is_puzzle

    def start(self) -> None:
        self._has_warned = False
        self.reset()

    def reset(self) -> None:
        self.route: Route | None = None
        self._thinking: Chore | None = None

    def on_shortcut(self, name: str) -> None:
        session, mode = self.session, self.world.mode
        if name != "hint" or not session.running or self.world.elapsed < 0 or self.world.one(Swaps).barred:
            return
        if mode.record and not (session.marks or mode.practice or self._has_warned):
            self._has_warned = True
            self.shell.toast(WARNING, theme.GOLD)
            return
        self.shell.dismiss(WARNING)
        session.marks.add(MARK)
        self.route, self._thinking = None, Chore(self._think())

    def on_event(self, event: object, world: World) -> None:
        if self.route and world is self.world and isinstance(event, SwapAccepted):
            if event.press[:2] == self.route.next_swap(world):
                self.route.advance()
            else:
                self.route = None

    def on_tick(self) -> bool:
        is_stale = self.route and not self.world.one(Swaps).queued and not self.route.next_swap(self.world)
        if is_stale:
            self.route = None
        return bool(is_stale)

    def update(self, seconds: float) -> bool:
        swaps = self.world.one(Swaps)
        if not self._thinking or swaps.queued or swaps.waiting:
            return False
        return self._thinking.work_for(THINKING_SECONDS_PER_FRAME)

    def draw(self, canvas: Canvas) -> None:
        if self.route and not self.world.over and (cell := self.route.next_swap(self.world)):
            self.view.well.draw_hint(self.view.pen, cell, len(self.route))

    def _think(self) -> Iterator[int]:
        for _ in range(MOST_LOOKS):  # The board may change while it thinks.
            route, words = yield from advice(self.world, COACH)
            if not route or route.next_swap(self.world):
                break
        else:
            route, words = None, "Ask me again in a moment."
        self.route = route
        self._thinking = None
        self.shell.sound("swap.hint")
        self.view.friend.say(words, REMARK_TICKS)
