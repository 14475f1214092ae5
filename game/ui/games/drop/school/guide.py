"""The next placement of a lesson or a drill: outlined in the well, with the keys that make it."""

from collections.abc import Callable

from game.api import Hold, World
from game.components.drop.state import ActivePiece, Progress
from game.solvers.drop.directions import from_here
from game.solvers.drop.reading import board_of
from game.solvers.drop.ruleset import Placement
from game.solvers.drop.school.aims import Found
from game.solvers.drop.school.blame import in_words
from game.solvers.drop.school.guide import way_on
from game.solvers.drop.school.notation import school_rules
from game.solvers.slices import Job
from game.view import theme

NODES_PER_FRAME, BUDGET = 700, 150_000
UNBOUND = "-"
TAKE_BACK = "{undo} takes a move back."
NO_KEY = "This needs hold, which has no key. Give it one under Settings."


class Guide:
    """Thinks a slice at each frame, once it has been asked to. It forgets when the piece locks."""

    def __init__(self, world: World, key_for: Callable[[str], str]) -> None:
        self.world, self._key_for, self.rules = world, key_for, school_rules(world.rules)
        self.move: Placement | None = None
        self.words, self.color = "", theme.TEXT
        self._job: Job[Found] | None = None
        self._asked_at: object = None
        self._worded_at: object = None

    @property
    def is_asked(self) -> bool:
        """Whether it is at work on the present piece."""
        return self._job is not None and self._asked_at == self.world.one(Progress).pieces

    def ask(self) -> None:
        """Starts to think about the present piece."""
        if not self.is_asked:
            self.forget()
            self._job, self._asked_at = Job(way_on(self.world, BUDGET)), self.world.one(Progress).pieces

    def forget(self) -> None:
        """Takes the advice down."""
        self._job = self.move = self._worded_at = None
        self.words = ""

    def update(self) -> bool:
        """Returns whether to draw again."""
        world, before, piece = self.world, (self.move, self.words), self.world.first(ActivePiece)
        if piece is None or world.over or not self.is_asked:
            self.forget()
        elif self._job and not self._job.advance(NODES_PER_FRAME):
            self.words, self.color = "Thinking…", theme.LABEL
        elif self._job and self._job.result and self._worded_at != (piece.pose, self._keys()):
            self._worded_at = piece.pose, self._keys()
            self.move = next(iter(self._job.result.moves), None)
            self.words, self.color = self._words(piece, self._job.result)
        return before != (self.move, self.words)

    def _keys(self) -> frozenset[str]:
        """The actions that the player has a key for."""
        return frozenset(action for action in self.world.actions if self._key_for(action) != UNBOUND)

    def _words(self, piece: ActivePiece, found: Found) -> tuple[str, str]:
        world, keys = self.world, self._keys()
        back = TAKE_BACK * world.mode.practice
        if self.move is None:
            return (
                f"{'There is no way on' if found.proven else 'No way on was found'} from here. {back}",
                theme.DANGER,
            )
        if self.move.piece != piece.kind and world.one(Hold).ready:
            return ("First {hold} to hold", theme.TEXT) if "hold" in keys else (NO_KEY, theme.DANGER)
        if self.move.piece != piece.kind:
            self.forget()  # Hold has been used since, so it thinks again.
            self.ask()
            return "", theme.TEXT
        presses = from_here(world, self.rules, board_of(world, self.rules), self.move, keys)
        if presses is None or "wait" in presses:
            return f"The outline is out of reach from here. {back}", theme.DANGER
        return f"Press {in_words(presses)}", theme.TEXT
