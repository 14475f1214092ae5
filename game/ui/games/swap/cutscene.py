"""A friend's introduction, and the way from one stage to the next."""

import random

from game.rules.swap.story import STAGES_PER_ROUND, Stage
from game.ui.games.swap import progress
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.page import PalsPage
from game.ui.games.swap.skin import GOLD, LABEL
from game.ui.games.swap.studio import RELOAD_KEY, paint_backdrop, studio_of
from game.view import Box, Canvas, Input, Page, Pointer, Request, Shell

SPEAKER = Box(330, 80, 300, 420)
SPEECH = Box(96, 492, 768, 152)
LINE = 26
LETTERS_PER_SECOND = 110
LETTERS_PER_BLIP = 9
# Each round's friend talks this many semitones up.
VOICES = (7, -7, 0, 3, -3, 12)
NOT_ANY_KEY = ("LALT", "RALT", "LCTRL", "RCTRL", "LWINDOWS", "RWINDOWS", "LCOMMAND", "RCOMMAND", "TAB")


def begin_stage(shell: Shell, stage: Stage, *, replace: bool = False) -> None:
    """Starts a stage, after its friend's introduction if it is their first."""
    request = progress.stage_request(shell, stage)
    if stage.has_intro:
        shell.push(Cutscene(shell, stage.round, request), replace=replace)
    else:
        shell.play(request, replace=replace)


def lobby(shell: Shell, request: Request) -> Page | None:
    """Stage Clear, asked for by name, begins with an introduction if a new friend is next."""
    stage = progress.load(shell).next_stage(studio_of(shell).story)
    return Cutscene(shell, stage.round, request) if request["mode"] == "stage" and stage.has_intro else None


class Cutscene(PalsPage):
    """Plays a friend's `introLines` or `challengeLines`, one for each press, over a background. Then play begins."""

    def __init__(self, shell: Shell, turn: int, request: Request, *, is_challenge: bool = False) -> None:
        super().__init__(shell)
        self._turn, self.request, self._is_challenge = turn, request, is_challenge
        self.view_number = random.randint(1, STAGES_PER_ROUND)
        self.line = 0
        self._letters = 0.0

    @property
    def turn(self) -> int:
        """The friend's place in the story, which a reload may have shortened."""
        return min(self._turn, len(self.studio.story.rounds) - 1)

    @property
    def lines(self) -> tuple[str, ...]:
        """All that the friend has to say."""
        friend = self.studio.story.rounds[self.turn]
        return friend.challenge_lines if self._is_challenge else friend.intro_lines

    @property
    def words(self) -> str:
        """The line being spoken."""
        return "".join(self.lines[self.line : self.line + 1])

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        if self._letters >= len(self.words):
            return False
        before, self._letters = self._letters, self._letters + min(seconds, 0.05) * LETTERS_PER_SECOND
        if self.settings.reduced_motion:
            self._letters = len(self.words)
        elif before // LETTERS_PER_BLIP != self._letters // LETTERS_PER_BLIP:
            self.shell.sound("swap.talk", VOICES[self.turn % len(VOICES)])
        return True

    def on_input(self, event: Input) -> None:
        if event.is_key("ESCAPE") or event.is_button("start"):
            self._play()
        elif event.is_key(RELOAD_KEY):
            super().on_input(event)
        elif event.pressed and not event.repeat and event.name not in NOT_ANY_KEY:
            self._advance()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self._advance()

    def draw(self, canvas: Canvas) -> None:
        pen = self.pen
        friend, color = self.studio.story.rounds[self.turn], self.studio.color(self.turn)
        canvas.backdrop(paint_backdrop, pen.pack, self.turn, self.view_number)
        pen.text(
            f"{'RIVAL' if self._is_challenge else 'ROUND'} {self.turn + 1}",
            self.middle,
            32,
            GOLD,
            outline=INK,
        )
        pen.text(friend.place.upper(), self.middle, 68, WHITE, 32, outline=INK, width=2 * self.middle - 64)
        speech = Box(12, 672, 2 * self.middle - 24, 230) if self.reflows else SPEECH
        pen.character(
            self.turn, Pose.NEUTRAL, SPEAKER._replace(x=speech.cx - SPEAKER.w / 2, y=speech.y - 412)
        )
        pen.box(speech, color)
        name = Box(speech.x + 24, speech.y - 26, 184, 40)
        pen.plate(name, color=color)
        pen.text(friend.title.upper(), name.cx, name.cy - 1, INK, width=name.w - 16)
        count = f"{self.line + 1}/{len(self.lines)} ▶"
        pen.text(count, speech.right - 20, speech.bottom - 20, LABEL, align="right", narrow=True)
        keys = ("A", "START") if self.shell.uses_pad else ("ANY KEY", "ESC")
        pen.hints(list(zip(keys, ("NEXT", "SKIP"), strict=True)))
        room, letters, most = speech.w - 64, int(self._letters), int(speech.h - 48) // LINE
        narrow = len(pen.lines(self.words, room, narrow=False)) > most
        for number, line in enumerate(pen.lines(self.words, room, narrow=narrow)[:most]):
            y = speech.y + 40 + LINE * number
            pen.text(line[: max(letters, 0)], speech.x + 32, y, align="left", narrow=narrow)
            letters -= len(line)

    def _advance(self) -> None:
        if self.line + 1 >= len(self.lines):
            self._play()
        else:
            self.line, self._letters = self.line + 1, 0

    def _play(self) -> None:
        self.shell.play(self.request, replace=True)
