"""Choosing a stage."""

from functools import partial

from game.rules.swap.story import STAGES_PER_ROUND, Stage
from game.rules.swap.tables import DIFFICULTIES
from game.ui.games.swap import progress
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pack import look_of
from game.ui.games.swap.art.pixels import WHITE
from game.ui.games.swap.cutscene import begin_stage
from game.ui.games.swap.page import PalsPage
from game.ui.games.swap.skin import CLEARED, LABEL, LOCKED, PalsSkin
from game.ui.games.swap.studio import paint_scenery
from game.view import Box, Canvas, Shell, cycled

CARD = Box(0, 172, 144, 376)
CARD_STEP = 152
CARDS_SHOWN = 6
TALL_CARD = Box(0, 148, 144, 316)
BURIED = "#484078"


class StageSelect(PalsPage):
    """A card for each friend. They look worried until they have been dug out, and happy after."""

    name = "stages"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._first = 0

    def on_show(self) -> None:
        super().on_show()
        stage = self.progress.next_stage(self.studio.story)
        self.focus, self._first = stage.number, stage.round // CARDS_SHOWN * CARDS_SHOWN

    def draw(self, canvas: Canvas) -> None:
        pen, story = self.pen, self.studio.story
        canvas.backdrop(paint_scenery, look_of(self.progress.next_stage(story).friend), 2)
        self.heading("STAGE CLEAR", has_more=len(story.rounds) > CARDS_SHOWN)
        turns = range(self._first, min(self._first + CARDS_SHOWN, len(story.rounds)))
        for place, turn in enumerate(turns):
            card = TALL_CARD if self.reflows else CARD
            self._draw_card(pen, self.placed(card, place, len(turns), CARD_STEP), turn)
        box = Box.around(self.middle, (pen.size[1] + 842) // 2 if self.reflows else 596, 440, 48)
        self.stepper(
            "difficulty", box, "DIFFICULTY", self.progress.difficulty.upper(), self._change_difficulty
        )
        if len(story.rounds) > CARDS_SHOWN:
            self.button("more", self.beside(box), "MORE ▶", self._turn_page)

    def _draw_card(self, pen: PalsSkin, card: Box, turn: int) -> None:
        stages = self.studio.story.stages[turn * STAGES_PER_ROUND : (turn + 1) * STAGES_PER_ROUND]
        is_met, is_free = self.progress.is_open(stages[0]), all(map(self.progress.stars, stages))
        pen.box(card, self.studio.color(turn) if is_met else LOCKED)
        pose = Pose.HAPPY if is_free else Pose.NEUTRAL if is_met else Pose.WORRIED
        pen.character(turn, pose, Box.around(card.cx, card.y - 2, 100, 140), WHITE if is_met else BURIED)
        name = stages[0].friend.title.upper()
        pen.text(name, card.cx, card.y + 88, WHITE if is_met else LABEL, width=card.w - 16)
        for stage in stages:
            pitch = (card.h - 120) // STAGES_PER_ROUND
            box = Box(card.x + 12, card.y + 111 + (stage.step - 1) * pitch, card.w - 24, pitch - 5)
            self._draw_stage(pen, box, stage)

    def _draw_stage(self, pen: PalsSkin, box: Box, stage: Stage) -> None:
        if not self.progress.is_open(stage):
            pen.plate(box, color=LOCKED)
            pen.canvas.art(chrome.padlock, Box.around(box.cx, box.cy - 1, 20, 22))
            return
        stars = self.progress.stars(stage)
        look = self.spot(stage.number, box, partial(begin_stage, self.shell, stage))
        ink = pen.plate(box, look, CLEARED if stars else "")
        pen.text(stage.label, box.x + 26 if stars else box.cx, box.cy - 1, ink, width=40 if stars else box.w)
        pen.stars(stars, box.right - 40, box.cy - 1, 18)

    def _change_difficulty(self, step: int) -> None:
        chosen = cycled(list(DIFFICULTIES), self.progress.difficulty, step)
        self.progress = progress.record_choice(self.shell, "difficulty", chosen)

    def _turn_page(self) -> None:
        following = self._first + CARDS_SHOWN
        self._first = following if following < len(self.studio.story.rounds) else 0
