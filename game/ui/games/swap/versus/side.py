"""One seat of a match: its well, its friend, and its figures."""

from game.api import Rounds, World
from game.components.swap.garbage import BlockLanded, BlockSent, Outbox, Shake
from game.components.swap.state import Danger, Pace
from game.rules.swap.story import Round, Story
from game.rules.swap.tables import Level
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.board import Well
from game.ui.games.swap.friend import Friend
from game.ui.games.swap.skin import ALARM, GOLD, GOOD, LABEL, LOCKED, PalsSkin
from game.ui.games.swap.versus.places import Place
from game.view import Box, Settings

REMARK_TICKS = 90
# Only a block of this many cells, or one that shakes the board this long, is worth a word.
BOASTED_CELLS, PAINFUL_SHAKE = 12, 66
MOST_STARS = 3
VERDICTS = {"won": ("WIN!", GOOD), "lost": ("LOSE", ALARM), "drawn": ("DRAW", GOLD)}


def turn_of(character_id: str, story: Story, seat: int) -> int:
    """The place in the story of a seat's friend. One who is not in it leaves the seat with its usual friend."""
    known = [friend.character_id.lower() for friend in story.rounds]
    return known.index(character_id.lower()) if character_id.lower() in known else seat % len(known)


class Fighter(Friend):
    """A friend with a board of their own, who boasts of what they send and groans at what lands."""

    @property
    def pose(self) -> Pose:
        if verdict := self.world.one(Rounds).verdict:
            return {"won": Pose.HAPPY, "lost": Pose.WORRIED}.get(verdict, Pose.NEUTRAL)
        return Pose.WORRIED if self.world.one(Shake).ticks else super().pose

    def line(self, friend: Round) -> str:
        rounds = self.world.one(Rounds)
        lines = {"won": friend.gloat_lines, "lost": friend.beaten_lines}.get(rounds.verdict or "", ())
        return self._one_of(lines, rounds.played) if rounds.verdict else self.aside

    def react(self, event: object, friend: Round) -> None:
        """Finds a word for an event on their own board, unless they are still speaking."""
        lines: tuple[str, ...] = ()
        if isinstance(event, BlockSent) and event.parcel.width * event.parcel.height >= BOASTED_CELLS:
            lines = friend.taunt_lines
        elif isinstance(event, BlockLanded) and event.shake >= PAINFUL_SHAKE:
            lines = friend.ouch_lines
        if lines and not self.aside:
            self.say(self._one_of(lines, self.world.ticks), REMARK_TICKS)


class Side:
    """`turn` is the friend's place in the story, and `title` says who plays."""

    def __init__(self, world: World, settings: Settings, place: Place) -> None:
        self.world, self.place, self.turn, self.title = world, place, 0, ""
        self.well, self.friend = Well(world, settings, place.well), Fighter(world)

    def move_to(self, place: Place) -> None:
        """The window has another shape."""
        self.place, self.well.box = place, place.well

    def draw_player(self, pen: PalsSkin, *, still: bool, is_named: bool = True) -> None:
        """The friend, a name, the level, the garbage sent and the rounds won."""
        place, world, color = self.place, self.world, pen.studio.color(self.turn)
        self.friend.draw_portrait(pen, self.turn, place.portrait, still=still)
        if is_named:
            pen.box(place.name, color)
            pen.text(self.title.upper(), place.name.cx, place.name.cy, width=place.name.w - 20)
        box, difficulty = place.figures, world.one(Pace).difficulty
        pen.box(box, ALARM if world.one(Danger).ticks and not world.won else color)
        level = difficulty.number if isinstance(difficulty, Level) else "-"
        figures = [("LEVEL", level), ("SENT", world.one(Outbox).cells_sent)][-int(box.h // 64) :]
        for line, (name, value) in enumerate(figures):
            pen.text(name, box.cx, box.y + 20 + 54 * line, LABEL, narrow=True)
            pen.text(value, box.cx, box.y + 44 + 54 * line, WHITE, width=box.w - 14)
        self._draw_wins(pen, box.cx, box.bottom - (28 if box.h > 150 else 22))

    def draw_verdict(self, pen: PalsSkin) -> None:
        """How the round went, across the well."""
        if verdict := self.world.one(Rounds).verdict:
            words, color = VERDICTS[verdict]
            well = self.place.well
            band = Box.around(well.cx, well.y + well.h / 5, well.w, well.w / 3)
            pen.canvas.rect(band, INK, 0.7)
            pen.text(words, band.cx + 2, band.cy, color, 48, width=band.w - 16, outline=INK)

    def _draw_wins(self, pen: PalsSkin, x: float, y: float) -> None:
        wins, needed = self.world.one(Rounds).wins, self.world.rules.first_to
        if needed > MOST_STARS:
            pen.text(f"{wins}/{needed}", x, y, GOLD, width=64)
            return
        for star in range(needed):
            box = Box.around(x + (star - (needed - 1) / 2) * 20, y, 22, 22)
            pen.canvas.art(chrome.star, box, tint=WHITE if star < wins else LOCKED)
