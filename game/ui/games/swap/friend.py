"""The friend who watches beside the board, and what they say."""

from collections.abc import Sequence
from random import Random

from game.api import Score, World
from game.components.swap.state import Danger
from game.rules.swap.story import Round, Story
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.layout import Layout
from game.ui.games.swap.skin import LINE, PalsSkin
from game.view import Box

MOST_BUBBLE_LINES = 8
CHEER_TICKS = 100
WORRY_TICKS = 120
HOP = (4, 8, 12, 14, 14, 12, 8, 4)


def casting(world: World, story: Story) -> tuple[int, int]:
    """Whose round it is, and which of their five views: by stage or puzzle number, or else by the seed."""
    scenario, rules = world.scenario, world.rules
    if rules.staged:
        index = scenario.stage - 1
    elif rules.is_puzzle:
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
        self.reset()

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
        if world.over and world.rules.is_puzzle:
            return self._one_of(friend.solved_lines if world.won else friend.stuck_lines, world.elapsed)
        if world.over:
            return self._one_of(friend.win_lines if world.won else friend.lose_lines, world.elapsed)
        if self.aside:
            return self.aside
        if self._since_cheer < CHEER_TICKS:
            return self._one_of(friend.cheer_lines, self._cheered_at)
        if 0 < danger < WORRY_TICKS and not world.rules.is_puzzle:
            return self._one_of(friend.worry_lines, world.elapsed - danger)
        return self.remark

    @property
    def aside(self) -> str:
        """What they were last given to `say`, for as long as it lasts."""
        return self._said * (self.world.ticks < self._said_until)

    def say(self, words: str, ticks: int) -> None:
        """Has them say this for a while, before anything else."""
        self._said, self._said_until = words, self.world.ticks + ticks

    def cheer(self) -> None:
        """There has just been a chain or a combo."""
        self._cheered_at = self.world.ticks

    def reset(self) -> None:
        """Time has jumped."""
        self._cheered_at, self._said, self._said_until = -CHEER_TICKS, "", 0

    def draw(self, pen: PalsSkin, turn: int, layout: Layout, *, still: bool) -> None:
        """Portrait, name and speech bubble. In a tall window the speech is a caption under the board."""
        friend, portrait = pen.studio.story.rounds[turn], layout.portrait
        self.draw_portrait(pen, turn, portrait, still=still)
        if not layout.is_tall:
            name = Box.around(portrait.cx, portrait.bottom + 6, 168, 40)
            pen.box(name, pen.studio.color(turn))
            pen.text(friend.title.upper(), name.cx, name.cy, width=name.w - 20)
        if line := self.line(friend):
            (draw_caption if layout.is_tall else draw_bubble)(pen, line, layout.bubble)

    def draw_portrait(self, pen: PalsSkin, turn: int, box: Box, *, still: bool) -> None:
        """They hop as they cheer."""
        beat = self._since_cheer // 2
        hop = HOP[beat] if 0 <= beat < len(HOP) and not (still or self.world.over) else 0
        pen.character(turn, self.pose, box.moved(0, -hop))

    @property
    def _since_cheer(self) -> int:
        return self.world.ticks - self._cheered_at

    def _one_of(self, lines: Sequence[str], moment: int) -> str:
        """A random line that is the same in every frame, and in a replay."""
        return Random(f"{self.world.scenario.seed} {moment}").choice(lines) if lines else ""


def draw_bubble(pen: PalsSkin, line: str, foot: Box, most_lines: int = MOST_BUBBLE_LINES) -> None:
    """Speech that grows upwards from the tip of its tail."""
    room = foot.w - 28
    is_short = len(pen.lines(line, room, narrow=False)) == 1
    depth = LINE * min(len(pen.lines(line, room)), most_lines)
    box = Box(foot.x, foot.y - depth - 42, foot.w, depth + 42)
    pen.canvas.art(chrome.bubble, box, int(box.w), int(box.h))
    if is_short:
        pen.text(line, box.cx, box.y + 13 + LINE / 2, INK)
    else:
        pen.paragraph(line, (box.x + 14, box.y + 13, room, depth), INK)


def draw_caption(pen: PalsSkin, line: str, place: Box) -> None:
    """Speech on a strip of one or two lines, with its middle at `place`."""
    depth = LINE * min(len(pen.lines(line, place.w - 24)), 2)
    box = Box.around(place.cx, place.y, place.w, min(depth + 10, 2 * LINE + 4))
    pen.canvas.panel(box, WHITE, INK, radius=6)
    pen.paragraph(line, Box.around(box.cx, box.cy, box.w - 24, depth), INK)
