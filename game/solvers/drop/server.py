"""Our bot as a Tetris Bot Protocol bot."""

from typing import Any

from game import __version__
from game.engine.errors import BadInput
from game.solvers.drop import tbp
from game.solvers.drop.bot import Level, weights_for
from game.solvers.drop.paths import route
from game.solvers.drop.position import Position, is_at_hand, play
from game.solvers.drop.ruleset import guideline
from game.solvers.drop.search import Searcher
from game.solvers.slices import finish

# A frontend whose rules differ a little from ours takes the first of these that it can play.
MOST_SUGGESTED = 8


class Server:
    """Answers a frontend's messages one at a time. `finished` is set once it has said `quit`."""

    def __init__(self, level: Level) -> None:
        self.finished = False
        self._level = level
        self._rules = guideline()
        self._searcher = Searcher(self._rules, weights_for(self._rules, level.style))
        self._position: Position | None = None

    def greeting(self) -> bytes:
        """The `info` message, which a bot sends unasked."""
        return tbp.encode("info", name="Block Drop", version=__version__, author="Block Drop", features=[])

    def answer(self, message: dict[str, Any]) -> bytes:
        """The reply to a message; most have none. Raises `BadInput` if the message makes no sense."""
        position = self._position
        match message["type"]:
            case "rules":
                return tbp.encode("ready")  # The search assumes nothing about the randomizer.
            case "start":
                self._position = None
                self._position = tbp.to_position(self._rules, tbp.fields_of(message, tbp.Start))
            case "stop":
                self._position = None
            case "quit":
                self.finished = True
            case "suggest" | "play" | "new_piece" if position is None:
                raise BadInput(f"'{message['type']}' came before 'start'")
            case "suggest" if position:
                return self._suggest(position)
            case "play" if position:
                self._position = self._played(position, tbp.fields_of(message, tbp.Play).move)
            case "new_piece" if position:
                piece = tbp.fields_of(message, tbp.NewPiece).piece
                self._position = position._replace(queue=position.queue + piece)
        return b""

    def _suggest(self, position: Position) -> bytes:
        if not position.queue:
            return tbp.encode("suggestion", moves=[])
        # The search only ever uses the front of a long queue.
        near = position._replace(queue=position.queue[: self._level.depth + 1])
        verdict = finish(self._searcher.search(near, self._level.nodes, self._level.depth))
        moves = [
            tbp.to_move(self._rules, placement, steps[-1].pose.state)
            for placement in verdict.moves[:MOST_SUGGESTED]
            if (steps := route(self._rules, position.board, placement))
        ]
        return tbp.encode(
            "suggestion", moves=moves, move_info={"nodes": verdict.nodes, "depth": verdict.depth}
        )

    def _played(self, position: Position, move: tbp.Move) -> Position:
        placement = tbp.to_placement(self._rules, move)
        if placement is None or placement.cells & position.board:
            raise BadInput("the move is off the board or overlaps the stack")
        if not position.queue or not is_at_hand(self._rules, position, placement.piece):
            raise BadInput(f"{placement.piece} is neither the current piece nor the one that hold gives")
        return play(self._rules, position, placement).position
