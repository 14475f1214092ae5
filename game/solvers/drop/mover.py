"""Moves one piece on one board, a press at a time. It follows any rules, where the bit-parallel search cannot."""

from functools import cached_property

from game.rules.drop.rotation import kicks_on
from game.solvers.drop.ruleset import Pose, Ruleset, fitting
from game.toolkit import BlockBoard


class Mover:
    """`fits` has, for each state, the places where the piece overlaps nothing."""

    def __init__(self, rules: Ruleset, board: int, kind: str) -> None:
        self.rules = rules
        self.board = board
        self.kind = kind
        self.stride = rules.grid.stride
        self.shapes = rules.pieces[kind].shapes
        self.fits = fitting(self.shapes, board, rules.grid.everywhere)

    @cached_property
    def blocks(self) -> BlockBoard[bool]:
        """The board in the form that the game's own rules take."""
        rules = self.rules
        blocks = BlockBoard[bool](rules.grid.width, rules.rows, rules.hidden_rows)
        blocks.stamp(filter(blocks.in_bounds, rules.coords(self.board)), True)
        return blocks

    def landed(self, state: int, place: int) -> int:
        """The place that the piece falls to."""
        fit = self.fits[state]
        while place >= self.stride and fit >> place - self.stride & 1:
            place -= self.stride
        return place

    def shifts(self, pose: Pose) -> list[tuple[str, Pose]]:
        """Each shift that has room, and where it leads."""
        state, place = pose
        return [
            (action, Pose(state, to))
            for action, step in self.rules.shifts
            if (to := place + step) >= 0 and self.fits[state] >> to & 1
        ]

    def turns(self, pose: Pose) -> list[tuple[str, Pose, int]]:
        """Each turn that has room, where it leads, and the number of its kick."""
        if self.rules.rotation.by_board:
            return self._turns_by_board(pose)
        state, place = pose
        found = []
        for action, target, kicks in self.shapes[state].turns:
            for number, kick in enumerate(kicks):
                to = place + kick
                if to >= 0 and self.fits[target] >> to & 1:
                    found.append((action, Pose(target, to), number))
                    break
        return found

    def _turns_by_board(self, pose: Pose) -> list[tuple[str, Pose, int]]:
        rules, piece = self.rules, self.rules.falling(self.kind, pose)
        (col, row), grid, found = piece.origin, rules.grid, []
        for action, target, _ in self.shapes[pose.state].turns:
            turned, (left, bottom) = piece.rotated(target - pose.state), self.shapes[target].corner
            for number, (dcol, drow) in enumerate(kicks_on(self.blocks, piece, turned, rules.rotation)):
                x, y = col + dcol + left, rules.rows - 1 - row - drow + bottom
                if 0 <= x < grid.width and y >= 0:
                    if y >= grid.height:
                        break  # The game would take this kick, to a height that is not searched.
                    if self.fits[target] >> (to := y * self.stride + x) & 1:
                        found.append((action, Pose(target, to), number))
                        break
        return found
