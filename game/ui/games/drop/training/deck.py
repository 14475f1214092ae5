"""The puzzles from a player's mistakes, and the day on which each comes back."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta

import fsrs

from game.api import Attempt
from game.solvers.drop.mistakes import Puzzle
from game.view import Shell

NAME = "drop.review"
PER_DAY = 10
MOST_UNSEEN, MOST_CARDS = 50, 500
EASY_SECONDS, HARD_SECONDS = 4, 30
# With no learning steps a puzzle comes at most once a day. Unfuzzed, the same answers give the same days.
SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)


@dataclass
class Card:
    """Days are the player's own. The figures are FSRS's, and are 0 until the puzzle has been `seen`."""

    puzzle: Puzzle = field(default_factory=Puzzle)
    added: date = date.min
    due: date = date.min
    seen: date | None = None
    stability: float = 0.0
    difficulty: float = 0.0
    was_right: bool = False


@dataclass
class Deck:
    """What is stored: the cards by their puzzles' keys, and how many were reviewed on each day."""

    version: int = 1
    cards: dict[str, Card] = field(default_factory=dict)
    reviewed: dict[date, int] = field(default_factory=dict)

    @classmethod
    def load(cls, shell: Shell) -> "Deck":
        """What is stored now."""
        return shell.progress(NAME, cls)

    def save(self, shell: Shell) -> None:
        """Stores it."""
        shell.save_progress(NAME, self)

    def add(self, puzzle: Puzzle, today: date) -> None:
        """A full deck drops its oldest puzzle that was never seen, or else the one that is known best."""
        cards = self.cards
        cards.setdefault(puzzle.key, Card(puzzle, today, today))
        unseen = [key for key, card in cards.items() if not card.seen and key != puzzle.key]
        if len(unseen) >= MOST_UNSEEN:
            del cards[min(unseen, key=lambda key: (cards[key].added, cards[key].puzzle.cost))]
        elif len(cards) > MOST_CARDS:
            del cards[max(cards, key=lambda key: cards[key].stability)]

    def due(self, today: date) -> list[Card]:
        """What is left of the day's review: the longest overdue, and then the costliest of the new."""
        due = [
            card
            for card in self.cards.values()
            if (card.due <= today or not card.seen) and card.seen != today
        ]
        due.sort(key=lambda card: (not card.seen, card.due if card.seen else today, -card.puzzle.cost))
        return due[: max(PER_DAY - self.reviewed.get(today, 0), 0)]

    def done(self, today: date) -> list[Card]:
        """Those that have been reviewed today."""
        return [card for card in self.cards.values() if card.seen == today]

    def streak(self, today: date) -> int:
        """Days in a row with a review. Today does not break it before it is over."""
        day, count = today if today in self.reviewed else today - timedelta(1), 0
        while day - timedelta(count) in self.reviewed:
            count += 1
        return count

    def grade(self, key: str, attempt: Attempt, today: date) -> None:
        """Only a day's first go counts. A puzzle that was left untried stays due."""
        card = self.cards.get(key)
        if card is None or card.seen == today or not (attempt.won or attempt.misses or attempt.hints):
            return
        before = fsrs.Card(0)
        if card.seen and card.stability > 0:
            last = _noon(min(card.seen, today))  # The clock may have been put back.
            before = fsrs.Card(
                0, fsrs.State.Review, None, card.stability, card.difficulty, _noon(card.due), last
            )
        rating = _rating(attempt)
        after, _ = SCHEDULER.review_card(before, rating, _noon(today))
        card.stability, card.difficulty = round(after.stability or 0, 4), round(after.difficulty or 0, 4)
        card.seen, card.was_right = today, rating != fsrs.Rating.Again
        card.due = after.due.date() if card.was_right else today + timedelta(1)
        self.reviewed[today] = self.reviewed.get(today, 0) + 1


def _rating(attempt: Attempt) -> fsrs.Rating:
    """Whoever needed help has not remembered it."""
    if attempt.misses or attempt.hints or not attempt.won:
        return fsrs.Rating.Again
    if attempt.seconds > HARD_SECONDS:
        return fsrs.Rating.Hard
    return fsrs.Rating.Easy if attempt.seconds <= EASY_SECONDS else fsrs.Rating.Good


def _noon(day: date) -> datetime:
    return datetime.combine(day, time(12), UTC)
