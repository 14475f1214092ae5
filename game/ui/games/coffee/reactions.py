"""What each event of a level sets going on screen: a glide, a serving, an effect or a toast."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.components.coffee import (
    Crate,
    CrateMoved,
    CrateServed,
    HintShown,
    IceCracked,
    MoveRedone,
    MoveRefused,
    MoveUndone,
    ToolRefused,
    Tools,
    Unlocked,
    position,
)
from game.rules.coffee.level import Block, Move
from game.rules.coffee.moves import on_gate, routes
from game.ui.games.coffee import board, restraints
from game.ui.games.coffee.art import icons
from game.ui.games.coffee.art.pen import Point
from game.ui.games.coffee.conveyor import Conveyor, conveyor
from game.ui.games.coffee.glide import Glide
from game.ui.games.coffee.hand import Hand
from game.ui.games.coffee.layout import Well
from game.ui.games.coffee.pictures import sprite
from game.ui.games.coffee.serving import Serving
from game.view import Canvas, View, counted, easing

NOTICE_SECONDS, NOTICE_FADE = 2.6, 0.25
BLAST = 0.45
REFUSALS = {
    ("bomb", True): ("No bombs left", "Restart the level for a fresh set"),
    ("bomb", False): ("Nothing to undo", "Slide a crate first"),
    ("redo", False): ("Nothing to redo", "It takes back a bomb"),
    ("saw", True): ("No saws left", "Restart the level for a fresh set"),
    ("saw", False): ("Follow the dots", "This hint is already yours"),
}


@dataclass
class Notice:
    """A toast, and the seconds that it has left."""

    headline: str
    detail: str
    seconds: float = NOTICE_SECONDS


class Reactions:
    """All that is under way in a view, until time jumps. `well` gives the floor as it is drawn now."""

    def __init__(self, view: View, well: Callable[[], Well]) -> None:
        self._view, self.world, self._well = view, view.world, well
        self.hand = Hand(
            position(self.world.all), lambda move: view.tap("drag", *move), view.sound, self._refuse
        )
        self.notice: Notice | None = None
        self.servings: list[Serving] = []

    @property
    def _calm(self) -> bool:
        return self._view.settings.reduced_motion

    def say(self, headline: str, detail: str) -> None:
        """Shows a toast."""
        self.notice = Notice(headline, detail)

    def conveyor(self) -> Conveyor:
        """The belt, with seats for each crate's cups."""
        orders = tuple((crate.name, len(crate.shape)) for _, crate in self.world.all(Crate) if crate.color)
        return conveyor(self._well().columns, self._well().rows, orders)

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether anything has moved."""
        busy = self.hand.update(seconds) or bool(self.servings)
        for serving in self.servings:
            if serving.crate.name not in self.hand.glides:
                for sound, pitch in serving.advance(seconds):
                    self._view.sound(sound, pitch)
        self.servings = [serving for serving in self.servings if not serving.finished]
        if self.notice:
            self.notice.seconds -= seconds
            busy |= self.notice.seconds < NOTICE_FADE
            self.notice = self.notice if self.notice.seconds > 0 else None
        return busy

    def hear(self, event: object) -> None:
        """Sets going whatever shows an event."""
        hand, level = self.hand, self.hand.level
        if isinstance(event, CrateMoved) and (crate := self.world.get(event.entity, Crate)):
            let_go = len(event.path) - event.carried
            hand.follow(crate.name, event.path[:let_go], event.path[let_go:])
        elif isinstance(event, MoveRefused) and (crate := self.world.get(event.entity, Crate)):
            hand.spring_back(Move(crate.name, *event.spot))
            self._refuse(level.crate(crate.name), event.reason, aloud=False)
        elif isinstance(event, CrateServed) and (gate := on_gate(level, event.crate)):
            self.servings.append(Serving(event, gate, self.conveyor().seats.get(event.crate.name, ())))
        elif isinstance(event, IceCracked | Unlocked):
            self._show_release(event)
        elif isinstance(event, MoveRedone):
            self.say("Move redone", "You have the bomb back")
        elif isinstance(event, MoveUndone):
            self._show_undo(event)
            self.say("Boom! Move undone", _left(self.world.one(Tools).bombs, "bomb"))
        elif isinstance(event, HintShown):
            hand.turn_to(event.move.crate)
            self.say("Try this one", _left(self.world.one(Tools).saws, "saw"))
        elif isinstance(event, ToolRefused):
            self.say(*REFUSALS[event.tool, event.spent])

    def _refuse(self, crate: Block | None, reason: str, aloud: bool = True) -> None:
        """A crate that cannot move shakes, and so does the one that has its key."""
        headline, sound = "Not that way", "refuse"
        if crate and not crate.steps:
            headline, sound = ("Frozen solid", "frozen") if crate.ice else ("Locked", "rattle")
            if not self._calm:
                self.hand.shakes |= dict.fromkeys([crate.name, *filter(None, [crate.key])], 0)
        elif self.notice and self.notice.detail == reason:
            aloud = False
        self.say(headline, reason)
        if aloud:
            self._view.sound(f"coffee.{sound}")

    def _show_release(self, event: IceCracked | Unlocked) -> None:
        named = self.world.get(event.entity, Crate)
        if not (crate := self.hand.level.crate(named.name if named else "")):
            return
        at = partial(self._place_of, crate)
        if isinstance(event, IceCracked):
            self._view.effects.add(
                restraints.CRACK if event.left else restraints.SHATTER,
                lambda canvas, share: restraints.draw_chips(
                    canvas, self._well(), crate, at(), share, self._calm
                ),
            )
        for serving in self.servings:
            if isinstance(event, Unlocked) and serving.entity == event.key:
                locked, pairs = replace(crate, key=serving.crate.name), board.pairs_of(self.world)
                effect = restraints.unlocking(self._well, locked, at, serving.crate, pairs, self._calm)
                self._view.effects.add(restraints.UNLOCK, effect)

    def _place_of(self, crate: Block) -> Point:
        """Where a crate is on screen. It may be on its way before an effect on it has ended."""
        glide = self.hand.glides.get(crate.name)
        return glide.at if glide else (self.hand.level.crate(crate.name) or crate).spot

    def _show_undo(self, undone: MoveUndone) -> None:
        self.servings = [serving for serving in self.servings if serving.entity != undone.entity]
        self._view.effects.clear()  # Ice and locks that were coming off are back on.
        named = self.world.get(undone.entity, Crate)
        if crate := self.hand.level.crate(named.name if named else ""):
            self.hand.glides.pop(crate.name, None)
            spots = routes(self.hand.level, crate)
            if undone.came_from is not None and undone.came_from in spots:
                glide = self.hand.glides[crate.name] = Glide(spots, undone.came_from)
                glide.aim(crate.spot)
            if not self._calm:
                self._view.effects.add(BLAST, partial(self._draw_blast, crate))

    def _draw_blast(self, crate: Block, canvas: Canvas, share: float) -> None:
        zoom, alpha = 0.4 + easing.ease_out(share), 1 - share**2
        for index, (column, row) in enumerate(crate.cells):
            box = self._well().square((column + 0.5, row + 0.5), 1.2)
            sprite(canvas, icons.icon, box, "puff", zoom=zoom, angle=50 * index + 70 * share, alpha=alpha)


def _left(count: int, tool: str) -> str:
    return f"{counted(count, tool)} left" if count else f"That was the last {tool}"
