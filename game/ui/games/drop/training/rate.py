"""In practice: the chance of a perfect clear from the present board, and each way to make one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.api import BadInput, World
from game.rules.drop.patterns import Pattern
from game.solvers.drop.clears import Clear, Clears
from game.solvers.drop.odds import MOST_CLEARS, MOST_PIECES, MOST_REMEMBERED, Odds
from game.solvers.drop.position import Position, can_follow, play
from game.solvers.drop.reading import position_of, rules_of
from game.solvers.drop.script import UNUSED_ACTIONS
from game.solvers.slices import Job
from game.ui.games.drop.board import BoardView, color_of
from game.ui.games.drop.coach.outline import draw_outline
from game.ui.games.drop.training.dealer import Dealer
from game.view import NARROW, Box, Canvas, Layer, Sidebar, counted, theme, work_for

PANEL_HEIGHT = 226
SECONDS_PER_FRAME = 0.004
FRAMES_PER_DRAW = 6
PIECES_SEEN = 21


def key_of(layer: Layer, shortcut: str) -> str:
    """The key of a shortcut, unless a mod has taken its name."""
    with suppress(BadInput):
        return "-" if shortcut in layer.world.actions else layer.key_for(shortcut)
    return "-"


class Rate:
    """Follows a world through moves, undo and painting, and searches a slice at each frame."""

    def __init__(self) -> None:
        self.odds: Odds | None = None
        self.shown = 0
        """Which clear is outlined, from 1. None is at first, so that the player can find one."""
        self._clears: Clears | None = None
        self._asked: tuple[Position | None, Pattern | None] = (None, None)
        self._job: Job[None] | None = None
        self._frames = 0

    @property
    def is_done(self) -> bool:
        """Whether there is nothing left to search."""
        return self._job is None or self._job.done

    @property
    def clear(self) -> Clear | None:
        """The one that is outlined."""
        found = self.odds.found if self.odds else []
        return found[self.shown - 1] if 0 < self.shown <= len(found) else None

    def step(self, step: int) -> None:
        """Goes round the clears, by way of none."""
        count = len(self.odds.found) if self.odds else 0
        self.shown = (self.shown + step) % (count + 1) if count else int(not self.shown)

    def update(self, world: World, dealer: Dealer) -> bool:
        """Returns whether to draw again."""
        rules = rules_of(world, without=UNUSED_ACTIONS, spins=False)
        if self._clears is None or self._clears.rules is not rules:
            self._clears, self._asked, self.odds = Clears(rules, MOST_REMEMBERED), (None, None), None
        position, pattern = asked = position_of(world, rules, PIECES_SEEN), dealer.rest(world)
        if is_new := asked != self._asked:
            odds = Odds(self._clears, position, pattern) if position else None
            if odds and (kept := self._carried_over(self._clears, odds.position)):
                odds.keep(kept)
            self._asked, self.odds, self._job = asked, odds, Job(odds.run()) if odds else None
            self.shown, self._frames = min(self.shown, 1), 0
        if self._job is None or self._job.done:
            return is_new
        self._frames += 1
        return (
            work_for(SECONDS_PER_FRAME, partial(self._job.advance, 1)) or self._frames % FRAMES_PER_DRAW == 1
        )

    def draw(self, canvas: Canvas, layer: Layer, box: Box, step: Callable[[int], object]) -> None:
        """Draws the panel."""
        inside, odds = Sidebar(layer.pen, box).box("CHANCE", box.h), self.odds
        if inside is None or odds is None or self._clears is None:
            return
        if not odds.is_in_range:
            why = f"A perfect clear is over {MOST_PIECES} pieces away."
            words = why if odds.needed else "No number of pieces fills the empty cells."
            canvas.paragraph(words, inside.inset(2, 24), theme.LABEL, align="center")
            return
        line = partial(canvas.text, x=inside.cx, font=NARROW, align="center", width=inside.w)
        is_sure = odds.is_exact and self.is_done
        share = odds.solved / odds.tried if odds.tried else 0
        figure = "…" if not odds.tried else f"{share:.1%}" if is_sure and 0 < share < 1 else f"{share:.0%}"
        figure = "99.9%" if figure == "100.0%" else figure
        layer.pen.text(
            "~" * (odds.tried and not is_sure) + figure,
            inside.cx,
            inside.y + 16,
            theme.GOLD,
            24,
            width=inside.w,
        )
        line(f"{odds.solved} of {odds.tried}{' tried' * (not is_sure)}", y=inside.y + 44)
        if not self.is_done:
            canvas.rect(
                (inside.x + 4, inside.y + 57, (inside.w - 8) * odds.tried / odds.total, 2), theme.ACCENT
            )
        pattern = odds.pattern.spelled(list(self._clears.rules.pieces))
        line(",".join(filter(None, (odds.known, pattern))), y=inside.y + 72, color=theme.LABEL)
        canvas.rect((inside.x + 4, inside.y + 90, inside.w - 8, 2), theme.BORDER)
        line("THIS QUEUE", y=inside.y + 110, color=theme.LABEL)
        words, color = self._ways(odds)
        line(words, y=inside.y + 134, color=color)
        half = Box(inside.x, inside.bottom - 30, inside.w / 2 - 2, 30)
        for name, arrow, way, x in (("previous", "◀", -1, 0), ("next", "▶", 1, half.w + 4)) * bool(
            odds.found
        ):
            key = ("LT", "RT")[way > 0] if layer.shell.uses_pad else key_of(layer, f"{name}_clear")
            layer.chip(half.moved(x), key, arrow, partial(step, way))

    def draw_clear(self, canvas: Canvas, well: BoardView) -> None:
        """Outlines each piece of the chosen clear, with its turn. The next is brightest."""
        if not ((clear := self.clear) and self._clears and self.odds):
            return
        for turn, (move, spot) in reversed(list(enumerate(zip(clear.moves, clear.spots, strict=True), 1))):
            cells = self._clears.rules.coords(spot)
            color = theme.TEXT if turn == 1 else color_of(move.piece, well.world.rules.pieces, well.settings)
            draw_outline(canvas, well, cells, color, move.piece)
            mark = Box(*well.area(cells[len(cells) // 2]))
            if well.cell >= 16:
                canvas.text(turn, mark.cx, mark.cy, font=NARROW, align="center", outline=theme.PAGE)

    def _ways(self, odds: Odds) -> tuple[str, str]:
        count, more = len(odds.found), "+" * (not odds.has_all_clears or len(odds.found) == MOST_CLEARS)
        if count:
            return (
                f"Way {self.shown} of {count}{more}"
                if self.clear
                else f"{count}{more} way{'s' * (count > 1)}",
                theme.GOOD,
            )
        if not odds.has_all_clears:
            return "Looking…", theme.DIM
        dealt = len(odds.position.queue + odds.position.hold)
        if dealt < odds.most_pieces:
            return f"None in {counted(dealt, 'piece')}", theme.LABEL
        return "No way", theme.DANGER

    def _carried_over(self, clears: Clears, position: Position) -> Clear | None:
        """What is left of the outlined clear while the player follows it, so that the plan does not waver."""
        if not ((clear := self.clear) and self.odds):
            return None
        before, moves = self.odds.position, clear.moves
        if position.board != before.board:
            if position.board != play(clears.rules, before, moves[0]).position.board:
                return None
            moves = moves[1:]
        is_open = moves and can_follow(clears.rules, position, moves)
        return Clear.of(clears.rules.grid, position.board, moves) if is_open else None
