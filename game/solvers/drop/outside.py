"""Any Tetris Bot Protocol program as a player. One that hangs, dies, floods or plays illegally forfeits."""

import time
from pathlib import Path
from typing import Any

from game.engine.errors import BadInput, printable, quote
from game.solvers.drop import tbp
from game.solvers.drop.bot import Forfeit, levels
from game.solvers.drop.child import Child, split_command
from game.solvers.drop.movegen import placements
from game.solvers.drop.paths import route
from game.solvers.drop.position import Position, is_at_hand, play
from game.solvers.drop.ruleset import Placement, Ruleset
from game.solvers.slices import Work

ANSWER_SECONDS = 5.0
LAUNCH_SECONDS = 10.0
ASK_AGAIN_SECONDS = 0.01
LONGEST_NAME = 24
MOST_UNASKED_LINES = 1000
MOST_MOVES_TRIED = 100
# Without a window there is nothing else to do, so waiting may block.
BLOCKING_WAIT_SECONDS = 0.05


class OutsideBot:
    """The frontend's end of the protocol. The program starts at the first `think` and runs until `close`.

    `ponder` is how many seconds it is left to think before each `suggest`. Unless `blocking` is set, waiting
    never holds up the caller.
    """

    def __init__(
        self,
        rules: Ruleset,
        command: str,
        *,
        timeout: float = ANSWER_SECONDS,
        ponder: float = 0.0,
        blocking: bool = False,
    ) -> None:
        self._words = split_command(command)
        self.name = printable(Path(self._words[0]).stem)[:LONGEST_NAME]
        self.pace = levels()[-1].pace
        self._rules = rules
        self._timeout = timeout
        self._ponder = ponder
        self._wait = BLOCKING_WAIT_SECONDS if blocking else 0.0
        self._child: Child | None = None
        self._expected: list[str] = []  # the answers that it owes, oldest first
        self._believed: Position | None = None  # the position that it holds

    def think(self, position: Position) -> Work[Placement | None]:
        """The first legal move that the program suggests."""
        try:
            child = self._child or self._launch()
            if not (position.can_hold and "hold" in self._rules.actions):
                # The protocol cannot forbid hold, but holding a twin of the falling piece changes nothing.
                position = position._replace(hold=position.queue[0])
            while self._expected:  # Its greeting, or the answer to a question that was dropped half way.
                yield from self._answer(child)
            self._catch_up(child, position)
            yield from self._leave_to_think(self._ponder)
            return self._accept(child, position, (yield from self._suggestion(child)))
        except Forfeit:
            self.close()
            raise

    def close(self) -> None:
        """Ends the program and everything that it started."""
        if self._child:
            self._child.send(tbp.encode("quit"))
            self._child.close()
        self._child, self._expected, self._believed = None, [], None

    def _launch(self) -> Child:
        if not tbp.fits_protocol(self._rules):
            raise Forfeit("cannot play here: the protocol has only the seven usual pieces and ten columns")
        try:
            self._child = Child(self._words)
        except OSError as error:
            raise Forfeit(f"could not be started: {(error.strerror or str(error)).lower()}") from None
        self._expected = ["info", "ready"]
        return self._child

    def _leave_to_think(self, seconds: float) -> Work[None]:
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            time.sleep(min(left, self._wait))
            yield 0

    def _suggestion(self, child: Child) -> Work[list[object]]:
        """Asks until there are moves: a bot that thinks in the background has none at first."""
        deadline = time.monotonic() + self._timeout
        while True:
            child.send(tbp.encode("suggest"))
            self._expected.append("suggestion")
            moves = (yield from self._answer(child)).get("moves")
            if isinstance(moves, list) and moves:
                return moves
            if time.monotonic() > deadline:
                raise Forfeit(f"suggested no move within {self._timeout:g} s")
            yield from self._leave_to_think(ASK_AGAIN_SECONDS)

    def _answer(self, child: Child) -> Work[dict[str, Any]]:
        """Waits for the oldest answer that is owed."""
        kind = self._expected[0]
        seconds = self._timeout * (1 if kind == "suggestion" else LAUNCH_SECONDS / ANSWER_SECONDS)
        deadline = time.monotonic() + seconds
        skipped = 0
        while True:
            line = child.receive(self._wait)
            if child.flooded or skipped > MOST_UNASKED_LINES:
                raise Forfeit("flooded its output")
            if line == b"":
                raise Forfeit(f"stopped without sending '{kind}' ({printable(child.last_words())})")
            message = _parse(line) if line and line.strip() else {"type": ""}
            if message["type"] == kind:
                break
            if message["type"] == "error":
                raise Forfeit(f"refused to play: {printable(quote(message.get('reason')))}")
            if line is None and time.monotonic() > deadline:
                raise Forfeit(f"sent no '{kind}' within {seconds:g} s")
            skipped += line is not None
            yield 0 if line is None else 10
        self._expected.pop(0)
        if kind == "info":
            name = message.get("name")
            self.name = (isinstance(name, str) and printable(name.strip()[:200])[:LONGEST_NAME]) or self.name
            child.send(tbp.encode("rules", randomizer=tbp.randomizer_name(self._rules)))
        return message

    def _catch_up(self, child: Child, position: Position) -> None:
        """Tells the program of new pieces, or of a new position if garbage or a person has changed it."""
        now = position._replace(can_hold=True, incoming=0, pose=None, bag=None, reachable=None)
        believed = self._believed
        if believed and believed._replace(queue=now.queue) == now and now.queue.startswith(believed.queue):
            for piece in now.queue[len(believed.queue) :]:
                child.send(tbp.encode("new_piece", piece=piece))
        else:
            if believed:
                child.send(tbp.encode("stop"))
            child.send(tbp.start_message(self._rules, position))
        self._believed = now

    def _accept(self, child: Child, position: Position, moves: list[object]) -> Placement:
        for written in moves[:MOST_MOVES_TRIED]:
            try:
                move = tbp.fields_of(written, tbp.Move)
            except BadInput:
                continue
            wanted = tbp.to_placement(self._rules, move)
            if wanted and (legal := self._legal(position, wanted)):
                child.send(tbp.encode("play", move=move))
                self._believed = play(self._rules, position, wanted).position._replace(incoming=0)
                return legal
        raise Forfeit("suggested no legal move")

    def _legal(self, position: Position, wanted: Placement) -> Placement | None:
        """The placement with these cells. The game is the judge of spins, so a wrong label is corrected."""
        if not is_at_hand(self._rules, position, wanted.piece):
            return None
        for found in position.reachable or placements(self._rules, position.board, wanted.piece):
            if found[:2] == wanted[:2]:
                is_possible = wanted.spin < found.spin and route(self._rules, position.board, wanted)
                return wanted if is_possible else found
        return None


def _parse(line: bytes) -> dict[str, Any]:
    try:
        return tbp.decode(line)
    except BadInput as error:
        text = printable(quote(line[:200].decode(errors="replace").strip()))
        raise Forfeit(f"sent a line that {error.cause}: {text}") from None
