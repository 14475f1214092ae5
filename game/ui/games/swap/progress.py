"""What the player has cleared, and the choices that they last made."""

import hashlib
from collections.abc import Sequence
from typing import Any

from msgspec import Struct, to_builtins

from game.api import TICKS_PER_SECOND
from game.rules.swap.puzzles import shipped_puzzles
from game.rules.swap.story import Stage, Story
from game.rules.swap.tables import DEFAULT_DIFFICULTY, DIFFICULTIES
from game.ui.games.swap.studio import studio_of
from game.view import Request, Shell

NAME = "swap"
# The stars of a puzzle, or of a match in the story.
WITH_HINTS, UNAIDED = 1, 2
TIME_TO_CLEAR = 10 * TICKS_PER_SECOND


class Progress(Struct):
    """`stages` maps a stage's number to its stars: 1, 2 or 3 for Easy, Normal or Hard. `rivals` is alike."""

    version: int = 1
    stages: dict[str, int] = {}
    puzzles: dict[str, int] = {}
    choices: dict[str, Any] = {}
    rivals: dict[str, int] = {}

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

    def rival_stars(self, turn: int) -> int:
        """0 for a friend who has not been beaten."""
        return min(max(self.rivals.get(str(turn + 1), 0), 0), UNAIDED)

    def can_challenge(self, turn: int) -> bool:
        """Each win opens the next."""
        return turn == 0 or any(self.rival_stars(turn - back) for back in (0, 1))

    def next_rival(self, story: Story) -> int:
        """The first friend who has not been beaten, or the very first once all have."""
        return next((turn for turn in range(len(story.rounds)) if not self.rival_stars(turn)), 0)

    def rivals_beaten(self, story: Story) -> tuple[int, int]:
        """How many, and out of how many."""
        return sum(self.rival_stars(turn) > 0 for turn in range(len(story.rounds))), len(story.rounds)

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


def load(shell: Shell) -> Progress:
    """The saved progress."""
    return shell.progress(NAME, Progress)


def record_stage(shell: Shell, number: int, stars: int) -> None:
    """Keeps a cleared stage's best stars."""
    progress = load(shell)
    progress.stages[str(number)] = max(stars, progress.stages.get(str(number), 0))
    shell.save_progress(NAME, progress)


def record_puzzle(shell: Shell, board: Sequence[str], moves: int, stars: int) -> None:
    """Keeps a solved puzzle's best stars."""
    progress = load(shell)
    progress.puzzles[puzzle_key(board, moves)] = max(stars, progress.puzzle_stars(board, moves))
    shell.save_progress(NAME, progress)


def record_rival(shell: Shell, turn: int, stars: int) -> None:
    """Keeps the best stars against a friend."""
    progress = load(shell)
    progress.rivals[str(turn + 1)] = max(stars, progress.rival_stars(turn))
    shell.save_progress(NAME, progress)


def record_choice(shell: Shell, rule: str, value: object) -> Progress:
    """Remembers a choice for next time."""
    progress = load(shell)
    progress.choices[rule] = value
    shell.save_progress(NAME, progress)
    return progress


def bars(shell: Shell) -> list[tuple[str, int, int]]:
    """What the records show of it."""
    saved, story = load(shell), studio_of(shell).story
    return [
        ("Stages", *saved.stages_cleared(story)),
        ("Puzzles", *saved.puzzles_solved()),
        ("Rivals", *saved.rivals_beaten(story)),
    ]


def stage_request(shell: Shell, stage: Stage) -> Request:
    """A stage as a scenario. It carries its own figures, so its replay outlives any edit of the story."""
    rules, goal = {"difficulty": load(shell).difficulty}, to_builtins(stage.goal)
    return {"game": "swap", "mode": "stage", "stage": stage.number, "goal": goal, "rules": rules}


def go_on(shell: Shell, request: Request) -> Request:
    """A mode asked for by name goes on where the player left it. A stored scenario means what it says."""
    if request.keys() & {"version", "board", "stage", "puzzle"}:
        return request
    if request["mode"] == "clear":  # A stack at random, with time to dig up to the garbage.
        return {"stop": TIME_TO_CLEAR, **request}
    if request["mode"] not in ("stage", "puzzle"):
        return request
    if request["mode"] == "puzzle":
        return {"puzzle": load(shell).next_puzzle() + 1, **request}
    return {**stage_request(shell, load(shell).next_stage(studio_of(shell).story)), **request}
