"""The friend who watches beside the board, and what they say."""

from collections.abc import Sequence
from random import Random

from game.api import Score, World
from game.components.swap.state import Danger
from game.rules.swap.story import Round, Story
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pixels import INK
from game.ui.games.swap.skin import LINE, PalsSkin
from game.view import Box

PORTRAIT = Box(108, 336, 200, 280)
BUBBLE_WIDTH = 256
MOST_BUBBLE_LINES = 8
CHEER_TICKS = 100
WORRY_TICKS = 120
HOP = (4, 8, 12, 14, 14, 12, 8, 4)


def casting(world: World, story: Story) -> tuple[int, int]:
    """Whose round it is, and which of their five views: by stage or puzzle number, or else by the seed."""
    scenario, rules = world.scenario, world.rules
    if rules.staged:
        index = scenario.stage - 1
    elif not rules.rising:
        index = scenario.puzzle - 1
    else:
        index = scenario.seed
    stage = story.stages[index % len(story.stages)]
    return stage.round, stage.step


def has_triumphed(world: World) -> bool:
    """Whether there is a win to celebrate. Sitting out a Time Attack is a win too, but not one of those."""
    return world.won and (world.one(Score).points > 0 or not world.rules.time_limit)


class Friend:
    """Cheers at chains and combos, and frets near the top. `remark` is what they say the rest of the time."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.remark = ""
        self._cheered_at = -CHEER_TICKS

    @property
    def pose(self) -> Pose:
        """How they look now."""
        if self.world.over:
            return (
                Pose.HAPPY if has_triumphed(self.world) else Pose.NEUTRAL if self.world.won else Pose.WORRIED
            )
        if self._since_cheer < CHEER_TICKS:
            return Pose.HAPPY
        return Pose.WORRIED if self.world.one(Danger).ticks else Pose.NEUTRAL

    def line(self, friend: Round) -> str:
        """What they are saying now."""
        world, danger = self.world, self.world.one(Danger).ticks
        if world.won and not has_triumphed(world):
            return ""
        if world.over and not world.rules.rising:
            return self._one_of(friend.solved_lines if world.won else friend.stuck_lines, world.elapsed)
        if world.over:
            return self._one_of(friend.win_lines if world.won else friend.lose_lines, world.elapsed)
        if self._since_cheer < CHEER_TICKS:
            return self._one_of(friend.cheer_lines, self._cheered_at)
        if 0 < danger < WORRY_TICKS and world.rules.rising:
            return self._one_of(friend.worry_lines, world.elapsed - danger)
        return self.remark

    def cheer(self) -> None:
        """There has just been a chain or a combo."""
        self._cheered_at = self.world.ticks

    def reset(self) -> None:
        """Time has jumped."""
        self._cheered_at = -CHEER_TICKS

    def draw(self, pen: PalsSkin, turn: int, *, still: bool) -> None:
        """Portrait, name and speech bubble."""
        friend, beat = pen.studio.story.rounds[turn], self._since_cheer // 2
        hop = HOP[beat] if 0 <= beat < len(HOP) and not (still or self.world.over) else 0
        pen.character(turn, self.pose, PORTRAIT.moved(0, -hop))
        name = Box.around(PORTRAIT.cx, PORTRAIT.bottom + 6, 168, 40)
        pen.box(name, pen.studio.color(turn))
        pen.text(friend.title.upper(), name.cx, name.cy, width=name.w - 20)
        if line := self.line(friend):
            self._draw_bubble(pen, line)

    @property
    def _since_cheer(self) -> int:
        return self.world.ticks - self._cheered_at

    def _one_of(self, lines: Sequence[str], moment: int) -> str:
        """A random line that is the same in every frame, and in a replay."""
        return Random(f"{self.world.scenario.seed} {moment}").choice(lines) if lines else ""

    def _draw_bubble(self, pen: PalsSkin, line: str) -> None:
        room = BUBBLE_WIDTH - 28
        is_short = len(pen.lines(line, room, narrow=False)) == 1
        depth = LINE * min(len(pen.lines(line, room)), MOST_BUBBLE_LINES)
        box = Box(PORTRAIT.right + 8 - BUBBLE_WIDTH, PORTRAIT.y - depth - 32, BUBBLE_WIDTH, depth + 42)
        pen.canvas.art(chrome.bubble, box, int(box.w), int(box.h))
        if is_short:
            pen.text(line, box.cx, box.y + 13 + LINE / 2, INK)
        else:
            pen.paragraph(line, (box.x + 14, box.y + 13, room, depth), INK)
