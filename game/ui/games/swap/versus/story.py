"""The versus story: each friend in turn is the rival, and plays better than the last."""

from collections.abc import Mapping
from functools import partial

from game.rules.swap.story import Story
from game.ui.games.swap import hints, progress
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pack import look_of
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.cutscene import Cutscene
from game.ui.games.swap.finale import Finale
from game.ui.games.swap.result import usual_items
from game.ui.games.swap.skin import CLEARED, LABEL, LOCKED
from game.ui.games.swap.stages import BURIED, CARD_STEP, CARDS_SHOWN
from game.ui.games.swap.studio import paint_scenery, studio_of
from game.ui.games.swap.versus.choosing import PalPage
from game.ui.games.swap.versus.view import VersusView
from game.view import Box, Canvas, Card, Item, Layer, Outcome, Request, Session, Shell

MODE = "story"
# Each rival's bot and level. The best bot comes twice: first at a level that forgives it little.
LADDER = (("beginner", 5), ("easy", 5), ("medium", 5), ("strong", 5), ("hard", 8), ("hard", 5))
CARD = Box(0, 236, 144, 184)


def rung(turn: int, story: Story) -> tuple[str, int]:
    """The bot and the level of a friend. A longer or a shorter story is spread over the same ladder."""
    return LADDER[round(turn * (len(LADDER) - 1) / max(len(story.rounds) - 1, 1))]


def match_request(turn: int, story: Story) -> Request:
    """A match against one friend. The player's own friend and level come from the settings."""
    (bot, level), friend = rung(turn, story), story.rounds[turn]
    rival = {"name": friend.title, "bot": bot, "pal": {"friend": friend.character_id, "level": level}}
    return {"game": "swap", "mode": MODE, "stage": turn + 1, "seats": [{}, rival]}


def go_on(shell: Shell, request: Request) -> Request:
    """Asked for by name, the story goes on with the first friend who has not been beaten."""
    if request["mode"] != MODE or request.keys() & {"version", "seats"}:
        return request
    story, asked = studio_of(shell).story, request.get("stage")
    is_asked = isinstance(asked, int) and 1 <= asked <= len(story.rounds)
    turn = request["stage"] - 1 if is_asked else progress.load(shell).next_rival(story)
    return {**match_request(turn, story), **request}


def challenge(shell: Shell, turn: int, *, replace: bool = False) -> None:
    """Starts a match, after whatever the friend has to say first."""
    story = studio_of(shell).story
    if story.rounds[turn].challenge_lines:
        shell.push(Cutscene(shell, turn, match_request(turn, story), is_challenge=True), replace=replace)
    else:
        shell.play(match_request(turn, story), replace=replace)


class RivalSelect(PalPage):
    """The friends in a row, each standing higher than the last. A win opens the next."""

    name = "rivals"

    def __init__(self, shell: Shell, request: Request | None = None) -> None:
        super().__init__(shell)
        self._first = 0

    def on_show(self) -> None:
        super().on_show()
        self.focus = turn = self.progress.next_rival(self.story)
        self._first = turn // CARDS_SHOWN * CARDS_SHOWN

    def draw(self, canvas: Canvas) -> None:
        story = self.story
        canvas.backdrop(paint_scenery, look_of(story.rounds[self.progress.next_rival(story)]), 4)
        self.heading("VERSUS STORY", has_more=len(story.rounds) > CARDS_SHOWN)
        turns = range(self._first, min(self._first + CARDS_SHOWN, len(story.rounds)))
        for place, turn in enumerate(turns):
            card = self.placed(CARD, place, len(turns), CARD_STEP)
            self._draw_card(card.moved(0, -30 if self.reflows else 60 - 24 * place), turn)
        row = Box.around(self.middle, 800 if self.reflows else 540, 480, 48)
        self.friend_stepper(0, row, "YOU PLAY AS")
        self.level_stepper(0, row.moved(0, 56), "YOUR LEVEL")
        if self.focus == (own := self.turn(0)) and len(story.rounds) > 1:
            stand_in = story.rounds[(own + 1) % len(story.rounds)].title
            words = f"{stand_in} stands in for you in this match"
            self.pen.canvas.rect(note := Box(row.x, row.y - 30, row.w, 24), INK, 0.85)
            self.pen.text(words, note.cx, note.cy, WHITE, narrow=True, width=note.w - 16)
        if len(story.rounds) > CARDS_SHOWN:
            self.button("more", self.beside(row), "MORE ▶", self._turn_page)

    def _draw_card(self, card: Box, turn: int) -> None:
        pen, stars, is_open = self.pen, self.progress.rival_stars(turn), self.progress.can_challenge(turn)
        pen.box(card, self.studio.color(turn) if is_open else LOCKED)
        pose = Pose.WORRIED if stars else Pose.HAPPY if self.focus == turn else Pose.NEUTRAL
        pen.character(turn, pose, Box.around(card.cx, card.y - 2, 100, 140), WHITE if is_open else BURIED)
        name = self.story.rounds[turn].title.upper()
        pen.text(name, card.cx, card.y + 84, WHITE if is_open else LABEL, width=card.w - 16)
        bot, level = rung(turn, self.story)
        pen.text(f"{bot.upper()}, LV {level}", card.cx, card.y + 108, LABEL, narrow=True)
        box = Box(card.x + 12, card.y + 126, card.w - 24, 46)
        if not is_open:
            pen.plate(box, color=LOCKED)
            pen.canvas.art(chrome.padlock, Box.around(box.cx, box.cy - 1, 20, 22))
            return
        look = self.spot(turn, box, partial(challenge, self.shell, turn))
        ink = pen.plate(box, look, CLEARED if stars else "")
        pen.text("PLAY" * (not stars), box.cx, box.cy - 1, ink)
        pen.stars(stars, box.cx, box.cy - 1, 24)

    def _turn_page(self) -> None:
        following = self._first + CARDS_SHOWN
        self._first = following if following < len(self.story.rounds) else 0


class StoryLayer(Layer):
    """A win is saved, and leads to the next friend."""

    session: Session
    view: VersusView

    def suits(self) -> bool:
        """A match that was set up in any other way is no part of the story."""
        if self.session is None or self.world.mode.name != MODE or not isinstance(self.view, VersusView):
            return False
        story, turn = studio_of(self.shell).story, self.world.scenario.stage - 1
        is_as_told = turn < len(story.rounds) and self.player(1).bot == rung(turn, story)[0]
        return is_as_told and not self.session.marks & {"scenario", "bot"}

    def on_tick(self) -> bool:
        return False

    def on_finished(self, outcome: Outcome) -> None:
        if self.world.won:
            progress.record_rival(self.shell, self.world.scenario.stage - 1, self._stars)

    def result(self, choices: Mapping[str, Item]) -> Card:
        if not self.world.won:
            return self.view.card(usual_items(choices, "TRY AGAIN"))
        shell, following = self.shell, self.world.scenario.stage
        onward = Item("next", "NEXT RIVAL", partial(challenge, shell, following, replace=True))
        if following >= len(studio_of(shell).story.rounds):
            onward = Item("next", "FINALE", lambda: shell.push(Finale(shell, is_versus=True), replace=True))
        return self.view.card([onward, *usual_items(choices)], stars=self._stars)

    @property
    def _stars(self) -> int:
        return progress.WITH_HINTS if hints.MARK in self.session.marks else progress.UNAIDED
