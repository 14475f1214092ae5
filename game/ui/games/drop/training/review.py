"""The daily review: a few puzzles from the player's own mistakes."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from game.api import Attempt, Course, Lesson
from game.rules.drop.pieces import TETROMINOES
from game.solvers.drop.mistakes import Puzzle, winning_script
from game.ui.games.drop.training import history
from game.ui.games.drop.training.backlog import Backlog
from game.ui.games.drop.training.deck import PER_DAY, Card, Deck
from game.ui.games.drop.training.sketch import draw_stack
from game.view import NARROW, Box, Canvas, Dialog, Input, Item, MenuPage, Shell, counted, theme

STANDING_HEIGHT, ROW_PITCH = 114, 42
A_MISTAKE = ("....TTT...", "JJ...T..OO", "JSS.ZZ.LOO", "JISSIZZLLL")
DAYS_AHEAD = 7
WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")


def solve(shell: Shell, puzzles: Sequence[Puzzle], first: int = 0) -> None:
    """Plays puzzles as lessons. Each that is tried joins the deck, and its result decides when it comes back."""
    by_key = {puzzle.key: puzzle for puzzle in puzzles}

    def grade(lesson: Lesson, attempt: Attempt) -> None:
        if attempt.won or attempt.misses or attempt.hints:
            deck, today = Deck.load(shell), history.today()
            deck.add(by_key[lesson.id], today)
            deck.grade(lesson.id, attempt, today)
            deck.save(shell)

    lessons = tuple(_lesson(shell, puzzle) for puzzle in by_key.values())
    shell.teach(Course(title="Your mistakes", lessons=lessons), first, grade)


def _lesson(shell: Shell, puzzle: Puzzle) -> Lesson:
    # An empty wait keeps the usual handling, which is what a lesson's script is shown with.
    trial = shell.try_out({**puzzle.scenario(), "script": "wait:0"}, mods=False)
    script, piece = winning_script(trial.timeline), puzzle.answers[0][0]
    trial.close()
    fault = f"In the game you {puzzle.reason[:1].lower()}{puzzle.reason[1:]}."
    which = (
        f"The coach plays the {piece} that is falling."
        if puzzle.queue.startswith(piece)
        else f"The coach presses {{hold}}, and plays the {piece}."
    )
    scenario = {**puzzle.scenario(), "script": script}
    return Lesson(
        id=puzzle.key,
        title=puzzle.name,
        text=puzzle.text,
        hints=(fault, which),
        advice=fault,
        shown_first=False,
        scenario=scenario,
    )


class ReviewPage(MenuPage):
    """Today's puzzles on the left, and the one in focus on the right."""

    title, name = "DAILY REVIEW", "Review"
    reflows = True
    blurb = (
        f"Up to {PER_DAY} puzzles a day, made from the costliest moves of your own games. One that you miss "
        "comes back tomorrow, and one that you know stays away for longer each time."
    )

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._backlog = Backlog.of(shell)
        self.on_show()

    @staticmethod
    def status(shell: Shell) -> str:
        """Its line in the school."""
        deck, today = Deck.load(shell), history.today()
        if due := deck.due(today):
            return f"{len(due)} due today"
        return (
            "A game to look at"
            if Backlog.of(shell)
            else "Done for today"
            if deck.done(today)
            else "Nothing is due"
        )

    def on_show(self) -> None:
        self.deck, self.today = Deck.load(self.shell), history.today()
        self.due = self.deck.due(self.today)
        self.cards = [*self.due, *self.deck.done(self.today)][:PER_DAY]
        self.focus = None

    def update(self, seconds: float) -> bool:
        if self._backlog.work() or self.today != history.today():
            self.on_show()
            return True
        return bool(self._backlog)

    def keys(self) -> list[tuple[str, str]]:
        return [("ENTER", "solve"), ("DEL", "drop this puzzle")] if self.cards else [("ENTER", "choose")]

    def on_input(self, event: Input) -> None:
        if self.cards and (event.is_key("DELETE") or event.is_button("x")):
            self._ask_to_drop()
        else:
            super().on_input(event)

    def draw_body(self, canvas: Canvas) -> None:
        listed = ROW_PITCH * max(len(self.cards), PER_DAY // 2) + STANDING_HEIGHT + 6
        column, right = self.split(self.body, 0.49, listed / self.body.h)
        column = column if self.cards else self.body
        rows = column._replace(h=column.h - STANDING_HEIGHT - 12)
        if self.cards:
            for row, card in enumerate(self.cards):
                self._draw_row(canvas, rows._replace(y=rows.y + row * ROW_PITCH, h=ROW_PITCH - 6), row, card)
            self._draw_puzzle(canvas, right, self._chosen)
        else:
            self._draw_nothing(canvas, rows)
        self._draw_standing(canvas, column._replace(y=rows.bottom + 12, h=STANDING_HEIGHT))

    @property
    def _chosen(self) -> Card:
        return self.cards[self.focus if isinstance(self.focus, int) else 0]

    def _draw_row(self, canvas: Canvas, box: Box, row: int, card: Card) -> None:
        """Solving goes on through the others that are due. One that is done can be played again, for nothing."""
        cards = [*self.due[row:], *self.due[:row]] if row < len(self.due) else [card]
        ink = self.pen.plate(
            box, self.spot(row, box, partial(solve, self.shell, [each.puzzle for each in cards]))
        )
        canvas.text(card.puzzle.name, box.x + 14, box.cy, ink, font=NARROW, width=box.w - 200)
        words, color = ("AGAIN", theme.ACCENT) if card.seen else ("NEW", theme.GOLD)
        if card.seen == self.today:
            words = f"{'Right' if card.was_right else 'Missed'}: {_when(card.due, self.today)}"
            color = theme.GOOD if card.was_right else theme.DANGER
        canvas.text(words, box.right - 14, box.cy, color, font=NARROW, align="right")

    def _draw_puzzle(self, canvas: Canvas, box: Box, card: Card) -> None:
        room = box.inset(18)
        canvas.panel(box, theme.BOARD, radius=10)
        headline = f"{len(self.due)} TO GO" if self.due else "DONE FOR TODAY"
        self.pen.text(headline, room.cx, room.y + 10, theme.GOLD if self.due else theme.GOOD)
        board = card.puzzle.board or ["." * card.puzzle.rules.get("width", 10)]
        draw_stack(canvas, room._replace(y=room.y + 36, h=room.h - 84), board, TETROMINOES, self.settings)
        canvas.text(
            f"From {_when(card.added, self.today)}", room.x, room.bottom - 16, theme.LABEL, font=NARROW
        )
        self.chip(
            Box(room.right - 136, room.bottom - 32, 136, 32),
            "X" if self.shell.uses_pad else "DEL",
            "DROP IT",
            self._ask_to_drop,
        )

    def _draw_nothing(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.BOARD, radius=10)
        title = "ONE MOMENT" if self._backlog else "NOTHING IS DUE" if self.deck.cards else "NO PUZZLES YET"
        y = box.cy // 1 + 14
        draw_stack(canvas, Box.around(box.cx, y - 106, 240, 168), A_MISTAKE, TETROMINOES, self.settings)
        self.pen.text(title, box.cx, y + 20, theme.GOLD, 24)
        words = "Finish a game, and its costliest moves come here as puzzles."
        self.pen.paragraph(words, (box.x + 24, y + 52, box.w - 48, 66), theme.LABEL)
        play = partial(self.shell.start, {"game": "drop", "mode": "sprint"})
        self.button("play", Box.around(box.cx, y + 134, 300, 52), "PLAY A SPRINT", play, theme.GOOD)

    def _draw_standing(self, canvas: Canvas, box: Box) -> None:
        """The streak, the size of the deck, and a bar for each coming day."""
        canvas.panel(box, theme.BOARD, radius=10)
        room, cards = box.inset(16, 12), self.deck.cards.values()
        streak, unseen = self.deck.streak(self.today), sum(not card.seen for card in cards)
        lines = (
            (f"{counted(streak, 'day')} in a row", theme.GOLD if streak else theme.LABEL),
            (f"{counted(len(cards), 'puzzle')}, {unseen} new", theme.LABEL),
            (self._backlog.words, theme.ACCENT) if self._backlog else ("Coming back on →", theme.DIM),
        )
        for number, (words, color) in enumerate(lines):
            canvas.text(
                words, room.x, room.y + 16 + 28 * number, color, font=NARROW, width=room.w - 28 * DAYS_AHEAD
            )
        for ahead in range(1, DAYS_AHEAD + 1):
            day, x = self.today + timedelta(ahead), room.right - 28 * (DAYS_AHEAD - ahead) - 12
            count = sum(bool(card.seen) and max(card.due, self.today + timedelta(1)) == day for card in cards)
            height = 2 + 44 * min(count, PER_DAY) // PER_DAY
            canvas.rect(
                (x - 9, room.bottom - 22 - height, 18, height), theme.ACCENT if count else theme.BORDER
            )
            canvas.text(count or "", x, room.bottom - 34 - height, theme.LABEL, font=NARROW, align="center")
            canvas.text(WEEKDAYS[day.weekday()], x, room.bottom - 8, theme.DIM, font=NARROW, align="center")

    def _ask_to_drop(self) -> None:
        items = [
            Item("keep", "KEEP IT"),
            Item("drop", "DROP IT", partial(self._drop, self._chosen), color=theme.DANGER),
        ]
        self.shell.push(Dialog(self.shell, "DROP IT?", items, "This puzzle will not come back."))

    def _drop(self, card: Card) -> None:
        deck = Deck.load(self.shell)
        deck.cards = {key: each for key, each in deck.cards.items() if each.puzzle != card.puzzle}
        deck.save(self.shell)
        self.on_show()


def _when(day: date, today: date) -> str:
    days = (day - today).days
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get(days) or (f"in {days} days" if days > 0 else f"{-days} days ago")
