"""What the player has cleared, and the choices that they last made."""

import hashlib
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from game.rules.swap.puzzles import shipped_puzzles
from game.rules.swap.story import Stage, Story
from game.rules.swap.tables import DEFAULT_DIFFICULTY, DIFFICULTIES
from game.storage.saves import Saves

NAME = "swap"
# A puzzle's stars.
WITH_HINTS, UNAIDED = 1, 2


class Progress(Struct):
    """`stages` maps a stage's number to its stars: 1, 2 or 3 for Easy, Normal or Hard."""

    version: int = 1
    stages: dict[str, int] = {}
    puzzles: dict[str, int] = {}
    choices: dict[str, Any] = {}

    @property
    def difficulty(self) -> str:
        """The difficulty for Stage Clear."""
        chosen = str(self.choices.get("difficulty"))
        return chosen if chosen in DIFFICULTIES else DEFAULT_DIFFICULTY

    def stars(self, stage: Stage) -> int:
        """0 for a stage that has not been cleared."""
        return min(max(self.stages.get(str(stage.number), 0), 0), len(DIFFICULTIES))

    def is_open(self, stage: Stage) -> bool:
        """Each stage opens the next."""
        return stage.number == 1 or any(str(stage.number - back) in self.stages for back in (0, 1))

    def next_stage(self, story: Story) -> Stage:
        """The first stage that has not been cleared, or the very first once all have."""
        return next((stage for stage in story.stages if not self.stars(stage)), story.stages[0])

    def puzzle_stars(self, board: Sequence[str], moves: int) -> int:
        """0 for a puzzle that has not been solved."""
        return min(max(self.puzzles.get(puzzle_key(board, moves), 0), 0), UNAIDED)

    def next_puzzle(self) -> int:
        """The index of the first shipped puzzle that has not been solved, or 0 once all have."""
        puzzles = enumerate(shipped_puzzles().puzzles)
        return next((index for index, each in puzzles if not self.puzzle_stars(each.board, each.moves)), 0)

    def stages_cleared(self, story: Story) -> tuple[int, int]:
        """How many, and out of how many."""
        return sum(self.stars(stage) > 0 for stage in story.stages), len(story.stages)

    def puzzles_solved(self) -> tuple[int, int]:
        """How many of the shipped puzzles, and out of how many."""
        puzzles = shipped_puzzles().puzzles
        return sum(self.puzzle_stars(each.board, each.moves) > 0 for each in puzzles), len(puzzles)


def puzzle_key(board: Sequence[str], moves: int) -> str:
    """A puzzle is known by its contents, so its stars outlive a renamed or re-ordered file."""
    return hashlib.sha256(f"{'/'.join(board)}:{moves}".encode()).hexdigest()[:12]


def load(saves: Saves) -> Progress:
    """The saved progress."""
    return saves.progress(NAME, Progress)


def record_stage(saves: Saves, number: int, stars: int) -> None:
    """Keeps a cleared stage's best stars."""
    progress = load(saves)
    progress.stages[str(number)] = max(stars, progress.stages.get(str(number), 0))
    saves.set_progress(NAME, progress)


def record_puzzle(saves: Saves, board: Sequence[str], moves: int, stars: int) -> None:
    """Keeps a solved puzzle's best stars."""
    progress = load(saves)
    progress.puzzles[puzzle_key(board, moves)] = max(stars, progress.puzzle_stars(board, moves))
    saves.set_progress(NAME, progress)


def record_choice(saves: Saves, rule: str, value: object) -> Progress:
    """Remembers a choice for next time."""
    progress = load(saves)
    progress.choices[rule] = value
    saves.set_progress(NAME, progress)
    return progress
