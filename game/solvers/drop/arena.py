"""Whole games between players on plain data: the versus rules without keys, gravity or a world.

Each player locks a piece every `pace` ticks, however long it thinks, so results do not depend on the machine.
"""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.rng import Rng
from game.rules.drop.attack import GARBAGE_DELAY_TICKS, GarbageQueue
from game.solvers.drop.bot import Forfeit, Player
from game.solvers.drop.movegen import spawn_pose
from game.solvers.drop.position import Position, play
from game.solvers.drop.ruleset import Ruleset
from game.solvers.slices import finish
from game.toolkit import BagRandomizer

PREVIEWS = 5


class Tally(NamedTuple):
    """How one player's game went."""

    pieces: int
    lines: int
    attack: int
    lost: bool
    forfeit: str = ""


class _Seat:
    """One player's game."""

    def __init__(self, rules: Ruleset, player: Player, seed: int, number: int) -> None:
        self.rules = rules
        self.player = player
        # Equal bots with equal pieces would cancel each other for ever, so each seat has its own.
        self.bag = BagRandomizer(rules.pieces, Rng(seed, f"pieces {number}"))
        self.holes = Rng(seed, f"garbage {number}")
        self.position = Position()
        self.waiting = GarbageQueue()
        self.pieces = self.lines = self.attack = 0
        self.lost = False
        self.forfeit = ""

    def next_lock(self) -> int:
        return (self.pieces + 1) * self.player.pace

    def take_turn(self) -> int:
        """Places one piece. Returns the rows that are left to send after cancelling."""
        now = self.next_lock()
        queue = self.position.queue
        queue += "".join(self.bag.next() for _ in range(PREVIEWS + 1 - len(queue)))
        dealt = self.pieces + len(queue) + len(self.position.hold)
        bag = "".join(sorted(self.bag.peek(-dealt % len(self.rules.pieces))))
        # A player chooses as its piece appears, so it sees only what had arrived by then.
        seen_by = now - self.player.pace + GARBAGE_DELAY_TICKS
        seen = sum(batch.rows for batch in self.waiting.batches if batch.due <= seen_by)
        position = self.position._replace(queue=queue, incoming=seen, bag=bag)
        try:
            placement = finish(self.player.think(position))
        except Forfeit as forfeit:
            placement, self.forfeit = None, str(forfeit)
        if placement is None:
            self.lost = True
            return 0

        self.position, lines, attack, self.lost = play(self.rules, position, placement)
        self.pieces += 1
        self.lines += lines
        self.attack += attack
        left, board = self.waiting.cancel(attack), self.position.board
        for hole in self.waiting.rise(lines, now):
            board = self.rules.grid.raised(board, 1, hole)
        self.position = self.position._replace(board=board)
        self.lost = self.lost or not spawn_pose(self.rules, board, self.position.queue[0])
        return left


def play_game(rules: Ruleset, players: Sequence[Player], seed: int, most_pieces: int) -> list[Tally]:
    """Plays until someone loses or has placed `most_pieces`. One player alone receives no garbage."""
    seats = [_Seat(rules, player, seed, number) for number, player in enumerate(players)]
    # The tick at which each attack arrives, its target and its rows. As between worlds, it takes a tick to cross.
    crossing: deque[tuple[int, _Seat, int]] = deque()
    while not any(seat.lost for seat in seats):
        mover = min(seats, key=_Seat.next_lock)
        if mover.pieces >= most_pieces:
            break
        now = mover.next_lock()
        while crossing and crossing[0][0] <= now:
            arrival, target, rows = crossing.popleft()
            target.waiting.receive(rows, target.holes.below(rules.grid.width), arrival)
        if rows := mover.take_turn():
            crossing += [(now + 1, seat, rows) for seat in seats if seat is not mover]
    return [Tally(seat.pieces, seat.lines, seat.attack, seat.lost, seat.forfeit) for seat in seats]
