"""The coach in practice: it outlines where the piece should go, and says how to get it there."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.api import AutoShift, BadInput, World
from game.components.drop.state import ActivePiece
from game.solvers.drop.analysis import coaching_rules
from game.solvers.drop.bot import Forfeit
from game.solvers.drop.coach import Advice, advise, describe, reviewer
from game.solvers.drop.directions import from_here, is_clean
from game.solvers.drop.hands import within_reach
from game.solvers.drop.outside import OutsideBot
from game.solvers.drop.position import Position, can_follow, play
from game.solvers.drop.reading import pose_of, position_of
from game.solvers.drop.ruleset import Pose, Ruleset
from game.solvers.drop.search import Searcher
from game.solvers.slices import Job, Work
from game.ui.games.drop.board import BoardView
from game.ui.games.drop.coach.outline import draw_outline
from game.view import NARROW, Canvas, Shell, theme

NODES_PER_FRAME = 700
# The coach may look past the previews, at pieces that are already dealt, to see a whole perfect clear.
PIECES_SEEN = 12
PONDER_SECONDS = 0.3
CAPTION_WIDTH = 600
MOST_SPELLED = 5
UNBOUND = "-"
# The presses that are more than a tap: the action whose key is held, and until when.
HELD = {"left_wall": ("left", "TO WALL"), "right_wall": ("right", "TO WALL"), "sink": ("soft", "TO FLOOR")}
HELD["dip"] = ("soft", "PART WAY")


class Coach:
    """Follows a world through moves, undo and painting, and thinks a slice at each frame."""

    def __init__(self, shell: Shell, key_for: Callable[[str], str]) -> None:
        self.shell, self._key_for = shell, key_for
        self.advice: Advice | None = None
        self._command = shell.bot_command
        self._guest: OutsideBot | None = None
        self._searcher: Searcher | None = None
        self._position: Position | None = None
        self._job: Job[Advice | None] | None = None
        self._pose: Pose | None = None
        self._caption = ""

    def update(self, world: World) -> bool:
        """Returns whether to draw again."""
        rules = coaching_rules(world)
        if self._searcher is None or self._searcher.rules is not rules:
            self.close()
            self._searcher = reviewer(rules)
        position, before = position_of(world, rules, PIECES_SEEN), (self.advice, self._caption)
        if position != self._position:
            self._job = position and Job(
                self._think(world, self._searcher, position, self._carried_over(rules, position))
            )
            self._position, self.advice, self._pose = position, None, None
        if self._job and self._job.advance(NODES_PER_FRAME):
            self.advice, self._job = self._job.result, None
        piece = world.first(ActivePiece)
        if self.advice is None or position is None or piece is None:
            self._caption = "COACH: THINKING" if self._job else ""
        elif (pose := pose_of(piece, rules)) != self._pose:
            self._pose, self._caption = pose, self._words(world, rules, position, self.advice)
        return before != (self.advice, self._caption)

    def draw(self, canvas: Canvas, well: BoardView) -> None:
        """Draws the outline in a well, and a caption under it."""
        color = theme.LABEL
        if self.advice and self._searcher:
            color = theme.GOLD if self.advice.perfect_clear else theme.TEXT
            piece, cells, _ = self.advice.placement
            draw_outline(canvas, well, self._searcher.rules.coords(cells), color, piece)
        x, y = well.box.cx, well.box.bottom + 20
        canvas.text(
            self._caption, x, y, color, font=NARROW, align="center", width=CAPTION_WIDTH, outline=theme.PAGE
        )

    def close(self) -> None:
        """Stops thinking, and ends any outside bot."""
        if self._guest:
            self._guest.close()
        self._guest = self._job = self._position = self.advice = None

    def _keys(self, world: World) -> set[str]:
        """The actions that the player has a key for."""
        return {action for action in world.actions if self._key_for(action) != UNBOUND}

    def _think(
        self, world: World, searcher: Searcher, position: Position, known: Advice | None
    ) -> Work[Advice | None]:
        if world.first(AutoShift):
            return (yield from advise(searcher, within_reach(world, searcher.rules, position)))
        if self._command and not known:
            try:
                self._guest = self._guest or OutsideBot(searcher.rules, self._command, ponder=PONDER_SECONDS)
                placement = yield from self._guest.think(position)
                return placement and Advice(placement)
            except (Forfeit, BadInput) as error:
                cause = f"{self._guest.name} {error}" if self._guest else error
                self.shell.toast(f"{cause}. The built-in coach takes over", theme.DANGER)
                self._command, self._guest = "", None
        suits = partial(is_clean, world, searcher.rules, keys=self._keys(world))
        return known or (yield from advise(searcher, position, suits))

    def _carried_over(self, rules: Ruleset, position: Position) -> Advice | None:
        """The advice that still stands if the player is following it, so that the plan does not waver."""
        advice, before = self.advice, self._position
        if advice is None or before is None:
            return None
        has_held = before.can_hold and not position.can_hold and position.board == before.board
        if has_held and position.queue[0] == advice.placement.piece:
            return advice
        rest = advice.perfect_clear[1:]
        if rest and position.board == play(rules, before, advice.placement).position.board:
            return Advice(rest[0], rest) if can_follow(rules, position, rest) else None
        return None

    def _words(self, world: World, rules: Ruleset, position: Position, advice: Advice) -> str:
        """What the placement is for, and the keys that lead to it from here."""
        goal, left = advice.placement, len(advice.perfect_clear)
        aim = f"perfect clear in {left}" if left > 1 else describe(rules, position, goal)
        title = (aim or (self._guest.name if self._guest else "best move")).upper()
        holds = goal.piece != position.queue[0]
        path = ("hold",) if holds else from_here(world, rules, position.board, goal, self._keys(world))
        if path is None:
            if world.first(AutoShift):
                self._position = None  # There is no going back, so it thinks again from here.
            return f"{title}: OUT OF REACH FROM HERE"
        if world.first(AutoShift):  # Held to the floor, the key would lock a piece that has further to go.
            path = (*("dip" if press == "sink" else press for press in path[:-1]), path[-1])
        keys = []
        for action, run in groupby(path):
            label, count = self._label(action), len(list(run))
            keys.append(f"{label} ×{count}" if count > MOST_SPELLED else "  ".join([label] * count))
        return f"{title}:  {'HOLD FIRST, WITH ' * holds}{'  '.join(keys)}"

    def _label(self, press: str) -> str:
        if press in HELD:
            return f"{self._key_for(HELD[press][0])} {HELD[press][1]}"
        return "WAIT" if press == "wait" else self._key_for(press)
