"""Analyse in the replay viewer: the costliest placements, the better move for each, and a way to try again."""

from functools import partial
from typing import Any

from game.components.drop.state import Progress, Queue
from game.solvers.drop.analysis import Analysis
from game.solvers.drop.coach import WORST_COST, Mistake, describe
from game.solvers.drop.mistakes import Puzzle
from game.solvers.drop.rows import rows_of
from game.solvers.slices import Job
from game.ui.games.drop.board import BoardView
from game.ui.games.drop.coach.outline import draw_crosses, draw_outline
from game.ui.games.drop.training.review import solve
from game.ui.games.drop.view import Roomy
from game.view import NARROW, Box, Canvas, Input, Tool, theme

NODES_PER_FRAME = 1600
CARD = Box(10, 84, 180, 524)
COVER = (264, 524)
FOOT = 240
BUTTON_HEIGHT, LINE = 30, 22
# From this cost up, counted in holes.
GRADES = ((3.0, "BLUNDER", theme.DANGER), (1.2, "MISTAKE", "#ff9d3c"), (0.0, "SLIP", theme.GOLD))
COLOR_BLIND_PAIR = ("#ffb000", "#8fd3ff")
PRACTICE = "practice"
HIGHEST_START = {"master_practice": 998, "retro_practice": 29}
KEPT_RULES = (
    "width",
    "height",
    "pieces",
    "rotation",
    "randomizer",
    "previews",
    "hold",
    "half_turns",
    "spins",
)


def grade(mistake: Mistake) -> tuple[str, str]:
    """The word and the colour for how bad a mistake is."""
    return next((word, color) for least, word, color in GRADES if mistake.cost >= least)


class AnalyseTool(Tool):
    """Reviews one seat. In a match the card covers the others, and in a tall window it lies under the board."""

    label = "Analyse"
    key = "A"

    def suits(self) -> bool:
        return hasattr(self.view, "wells")

    def start(self) -> None:
        self.mistakes: list[Mistake] = []
        self.seat = self.world.seat
        self._analysis: Analysis | None = None
        self._job: Job[list[Mistake]] | None = None
        self._making: Job[list[Puzzle]] | None = None

    @property
    def current(self) -> Mistake | None:
        """The mistake whose piece is in play now."""
        now = self.playback.now
        return next((each for each in self.mistakes if each.turn.appeared <= now < each.turn.locked), None)

    def activate(self) -> None:
        self.showing = "" if self.showing else "analysis"
        if isinstance(self.view, Roomy):
            self.view.foot = FOOT * bool(self.showing)
        if self._analysis is None:
            self.review(self.seat)

    def review(self, seat: int) -> None:
        """Starts on one seat's game."""
        self.seat, self._analysis = seat, Analysis(self.playback.timeline, seat)
        self._job, self.progress = Job(self._analysis.run()), 0.0
        self.mistakes, self.marks, self._making = [], [], None
        if feature := getattr(self.view, "feature", None):
            feature(seat)
        self.playback.playing = False

    def on_tick(self) -> bool:
        return False

    def update(self, seconds: float) -> bool:
        if self._making:
            self._make_puzzles(self._making)
            return True
        if self._job is None or self._analysis is None:
            return False
        self._job.advance(NODES_PER_FRAME)
        self.progress = self._analysis.progress
        if self._job.done:
            self.mistakes, self._job, self.progress = self._job.result or [], None, None
            self.marks = [each.turn.appeared for each in self.mistakes]
            if self.marks and self.showing and not self.playback.playing:
                self.playback.show(self.marks[0])
        return True

    def on_input(self, event: Input) -> bool:
        if self.showing and len(self._wells()) > 1 and (event.is_key("TAB") or event.is_button("back")):
            self._next_seat()
            return True
        if self.showing and self.mistakes and (event.is_key("S") or event.is_button("rightstick")):
            self.solve_all()
            return True
        if self.showing and self.current:
            if event.is_key("R") or event.is_button("x"):
                self.retry()
                return True
            if (event.is_key("G") or event.is_button("leftstick")) and self._practice():
                self.practise()
                return True
        return False

    def solve_all(self) -> None:
        """Turns the mistakes into puzzles, which are played at once and come back in the daily review."""
        if self._analysis and not self._making:
            self._making, self.playback.playing = Job(self._analysis.puzzles(self.mistakes)), False

    def retry(self) -> None:
        """Takes over the game from the moment that the piece appeared."""
        if mistake := self.current:
            self.playback.show(mistake.turn.appeared)
            self.shell.take_over(self.playback.timeline, self.seat)

    def practise(self) -> None:
        """Opens the position in practice, where the coach and undo are to hand."""
        if mistake := self.current:
            self.playback.show(mistake.turn.appeared)
            world, position = self.match.worlds[self.seat], mistake.turn.position
            queue = position.queue[0] + "".join(world.one(Queue).upcoming)
            start = {"board": rows_of(world), "queue": queue, "hold": position.hold}
            self.shell.play({**self._practice_request(), **start}, custom=True)

    def draw(self, canvas: Canvas) -> None:
        if not self.showing or self._analysis is None:
            return
        mistake, rules, wells = self.current, self._analysis.rules, self._wells()
        well = wells.pop(self.seat)
        card = self._card(wells)
        if mistake:
            bad, good = self._colors()
            draw_outline(canvas, well, rules.coords(mistake.better.cells), good, mistake.better.piece)
            draw_crosses(canvas, well, rules.coords(mistake.turn.played.cells), bad)
        canvas.panel(card, theme.PANEL, theme.BORDER)
        inside = card.inset(12)
        columns = [
            inside._replace(x=inside.x + at * (inside.w + 12) // 3, w=inside.w // 3 - 8) for at in range(3)
        ]
        inside = columns[0] if card.w > card.h else inside
        canvas.text("ANALYSIS", inside.cx, inside.y + 10, theme.LABEL, align="center")
        body = Box(inside.x, inside.y + 34, inside.w, inside.h - 34)
        if wells:
            row = Box(body.x, body.bottom - BUTTON_HEIGHT, body.w, BUTTON_HEIGHT)
            words = "NEXT PLAYER" if len(wells) > 1 else "THE OTHER SIDE"
            self.chip(row, self._key("TAB", "BACK"), words, self._next_seat)
            body = body._replace(h=body.h - BUTTON_HEIGHT - 6)
        if self.progress is not None:
            canvas.text(f"{self.progress:.0%}", body.cx, body.y + 40, size=24, align="center")
            words = f"{self._analysis.placements} pieces seen"
            canvas.text(words, body.cx, body.y + 76, theme.LABEL, font=NARROW, align="center", width=body.w)
        elif self.mistakes:
            words_room, buttons = body.moved(dy=84), body
            if card.w > card.h:
                words_room, buttons = columns[1].moved(dy=10), columns[2]
            self._draw_count(canvas, body, self._analysis, mistake)
            self._draw_verdict(canvas, words_room, self._analysis, mistake)
            self._draw_buttons(buttons, mistake is not None)
        else:
            words = (
                f"Not one costly move in {self._analysis.placements}." if self._analysis.placements else ""
            )
            words += f" You opened with {self._analysis.opener}." * bool(self._analysis.opener)
            canvas.paragraph(words or "No piece was placed.", body.moved(dy=20), theme.GOOD, align="center")

    def _card(self, others: list[BoardView]) -> Box:
        if isinstance(view := self.view, Roomy) and view.is_tall:
            return Box.around(view.room.cx // 1, view.room.bottom // 1 + FOOT // 2 - 2, 584, FOOT - 4)
        if not others:
            return CARD
        aside = getattr(self.view, "aside", None) if len(others) > 1 else None
        middle = aside or others[0].box
        return Box.around(middle.cx // 1, middle.cy // 1, aside.w + 8 if aside else COVER[0], COVER[1])

    def _next_seat(self) -> None:
        self.review((self.seat + 1) % len(self.match.worlds))

    def _make_puzzles(self, job: Job[list[Puzzle]]) -> None:
        if job.advance(NODES_PER_FRAME):
            self._making = None
            if job.result:
                solve(self.shell, job.result)
            else:
                self.shell.toast("None of these mistakes makes a puzzle")

    def _key(self, key: str, button: str) -> str:
        return button if self.shell.uses_pad else self.settings.key_label(key)

    def _wells(self) -> list[BoardView]:
        return list(getattr(self.view, "wells", ()))

    def _colors(self) -> tuple[str, str]:
        """The colours of the move played and of the better one."""
        return COLOR_BLIND_PAIR if self.settings.color_blind else (theme.DANGER, theme.GOOD)

    def _draw_count(self, canvas: Canvas, body: Box, analysis: Analysis, mistake: Mistake | None) -> None:
        sound = analysis.placements - len(analysis.mistakes)
        canvas.text(
            f"{sound} of {analysis.placements} good",
            body.cx,
            body.y + 4,
            font=NARROW,
            align="center",
            width=body.w,
        )
        self._draw_chart(canvas, Box(body.x, body.y + 20, body.w, 40), mistake)

    def _draw_verdict(self, canvas: Canvas, body: Box, analysis: Analysis, mistake: Mistake | None) -> None:
        y = body.y
        if mistake is None:
            words = f"You opened with {analysis.opener}. " * bool(analysis.opener)
            canvas.paragraph(
                f"{words}Go to a mark to see the better move.", (body.x, y, body.w, 154), theme.LABEL
            )
        else:
            word, color = grade(mistake)
            turn, better = mistake.turn, mistake.better
            canvas.text(word, body.x, y, color)
            canvas.text(f"Piece {turn.number}", body.x, y + 24, theme.LABEL, font=NARROW)
            y += 58 + canvas.paragraph(mistake.reason, (body.x, y + 38, body.w, 3 * LINE))
            bad, good = self._colors()
            canvas.text("× PLAYED", body.x, y, bad, font=NARROW)
            canvas.text("BETTER", body.x + 16, y + 26, good, font=NARROW)
            canvas.panel((body.x, y + 20, 11, 11), None, good, radius=0)
            gain = describe(analysis.rules, turn.position, better)
            how = "Hold, and play the" if better.piece != turn.position.queue[0] else "Play the"
            words = f"{how} {better.piece} {f'for a {gain}' if gain else 'as outlined'}"
            canvas.paragraph(words, (body.x, y + 40, body.w, 3 * LINE))

    def _draw_chart(self, canvas: Canvas, box: Box, chosen: Mistake | None) -> None:
        """A bar for each mistake, as tall as its cost. Each can be clicked."""
        step = min(box.w // len(self.mistakes), 28)
        left = box.cx - step * len(self.mistakes) // 2
        canvas.rect((box.x, box.bottom, box.w, 2), theme.BORDER)
        for at, mistake in enumerate(self.mistakes):
            column = Box(left + at * step, box.y, step, box.h)
            height = round(box.h * (mistake.cost / WORST_COST) ** 0.5)
            bar = Box(column.x + 3, box.bottom - height, step - 6, height)
            canvas.rect(bar, grade(mistake)[1], 1 if mistake is chosen else 0.4)
            if mistake is chosen:
                canvas.rect((bar.x, box.bottom + 4, bar.w, 3), theme.TEXT)
            self.click_area(column, partial(self.playback.show, mistake.turn.appeared))

    def _draw_buttons(self, body: Box, is_on_a_mistake: bool) -> None:
        row = Box(body.x, body.bottom - BUTTON_HEIGHT, body.w, BUTTON_HEIGHT)
        half = row._replace(w=row.w / 2 - 3)
        self.chip(half, self._key("BRACKETLEFT", "LT"), "BACK", partial(self._step, -1))
        self.chip(half.moved(row.w / 2 + 3), self._key("BRACKETRIGHT", "RT"), "NEXT", partial(self._step, 1))
        row = row.moved(dy=-BUTTON_HEIGHT - 6)
        self.chip(
            row, self._key("S", "RS"), "ONE MOMENT" if self._making else "SOLVE THEM ALL", self.solve_all
        )
        if is_on_a_mistake and self._practice():
            row = row.moved(dy=-BUTTON_HEIGHT - 6)
            self.chip(row, self._key("G", "LS"), "PRACTISE IT", self.practise)
        if is_on_a_mistake:
            self.chip(row.moved(dy=-BUTTON_HEIGHT - 6), self._key("R", "X"), "RETRY FROM HERE", self.retry)

    def _step(self, step: int) -> None:
        tick = self.playback.neighbour(list(self.marks), step)
        self.playback.show(tick if tick in self.marks else self.marks[0 if step > 0 else -1])

    def _practice_request(self) -> dict[str, Any]:
        scenario, mode = self.world.scenario, self._practice()
        rules = {name: value for name, value in scenario.rules.items() if name in KEPT_RULES}
        if mode in HIGHEST_START:
            rules["start_level"] = min(self.world.one(Progress).level, HIGHEST_START[mode])
        return {"game": scenario.game, "mode": mode, "rules": rules}

    def _practice(self) -> str:
        """The built-in practice mode whose pieces move as this game's do, if there is one."""
        mode = self.world.mode
        own = f"{mode.name.removesuffix('_practice')}_practice"
        return "" if self.modded else own if own in HIGHEST_START else PRACTICE * ("modern" in mode.labels)
