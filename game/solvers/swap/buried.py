"""The packed board with garbage on it, and what happens to that after a swap.

It keeps the systems' clock as `packed` does, and a property test holds the two to the same answers. It knows only
the twelve rows in sight, so whatever it finds is played on the real systems before it is believed.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.swap.panels import COLUMNS, GREY, LETTERS
from game.rules.swap.tables import SWAP_TICKS, Timing
from game.solvers.swap.packed import (
    ABOVE_FLOOR,
    CELL,
    RIGHT,
    UP,
    bits,
    colored,
    matches,
    occupied,
    stacked_on,
)

PLAIN_BLOCK, SHOCK_BLOCK = len(LETTERS) + 1, len(LETTERS) + 2


class Pile(NamedTuple):
    """A still board, the mask of each block on it from the lowest up, and how many rows of colours have been dealt."""

    board: int
    blocks: tuple[int, ...]
    dealt: int = 0


ALL_HIT = Pile(0, ())


@dataclass(frozen=True, slots=True)
class Physics:
    """`reveal` has the colours to come. With `stops_at_all_hit`, a match that hits every block gives `ALL_HIT`."""

    timing: Timing
    reveal: str = ""
    stops_at_all_hit: bool = False

    def after_swap(self, pile: Pile, left: int) -> Pile:
        """A pile after swapping the cell `left` with its neighbour, once it is still again. 0 swaps nothing."""
        board, blocks, dealt = pile
        difference = (board ^ board >> RIGHT) & left * CELL
        board ^= difference | difference << RIGHT
        pair, solid = left | left << RIGHT, occupied(board)
        if left and solid & pair == pair and not matches(board, colored(board) & ~sum(blocks)):
            return Pile(board, blocks, dealt)
        return self._play_out(board, list(blocks), dealt, pair)

    def _play_out(self, board: int, blocks: list[int], dealt: int, swapping: int) -> Pile:
        # Each table maps the tick at which a wait ends to what is waiting. A block waits with its new bottom row.
        clears: dict[int, int] = {}
        hovers: dict[int, int] = {}
        cracks: dict[int, list[tuple[int, int]]] = {}
        timing, now, falling, fresh = self.timing, 1 - SWAP_TICKS if swapping else 0, 0, 0
        while True:
            garbage = sum(blocks) + sum(block for each in cracks.values() for block, _ in each)
            busy = garbage | swapping | falling | sum(clears.values()) | sum(hovers.values()) & ~fresh
            if group := matches(board, colored(board) & ~busy):
                hit = _reached(board, group, [block for block in blocks if not block & falling])
                end = now + timing.until_pop(group.bit_count())
                clears[end] = clears.get(end, 0) | group
                hovers = {end: hovering & ~group for end, hovering in hovers.items()}
                blocks = [block for block in blocks if block not in hit]
                if hit and self.stops_at_all_hit and not blocks:
                    return ALL_HIT
                rows = sorted(set(map(_height, hit)))
                for block in hit:
                    new_row = self._dealt_to(block, dealt + rows.index(_height(block)))
                    cracks.setdefault(end + timing.pop * sum(hit).bit_count(), []).append((block, new_row))
                dealt += len(rows)
            if not (falling or swapping or now <= 0):
                if not (clears or hovers or cracks):
                    return Pile(board, tuple(blocks), dealt)
                now = min([*clears, *hovers, *cracks])

            emptied, opened = clears.pop(now, 0), 0
            board &= ~(emptied * CELL)
            for block, new_row in cracks.pop(now, ()):
                bottom = occupied(new_row)
                board, opened = board & ~(bottom * CELL) | new_row, opened | bottom
                blocks = sorted([*blocks, block ^ bottom], key=_height) if block != bottom else blocks
            swapping *= now < 0
            solid, garbage = occupied(board), garbage & ~opened
            loose = falling & ~garbage | hovers.pop(now, 0)
            resting = solid & ~(
                garbage | opened | swapping | loose | sum(clears.values()) | sum(hovers.values())
            )
            over_gap = ~(solid << UP) & ABOVE_FLOOR
            for ticks, lifted in (
                (timing.hover, stacked_on(over_gap & ~(swapping << UP), resting)),
                (timing.garbage_hover, opened | stacked_on(opened << UP, resting)),
            ):
                if lifted:
                    hovers[now + ticks] = hovers.get(now + ticks, 0) | lifted
            for end, hovering in hovers.items():
                hovers[end] = hovering | stacked_on(hovering << UP, loose)
            dropping = stacked_on(over_gap, loose)
            for index, block in enumerate(blocks):
                if not (block & ~ABOVE_FLOOR or block >> UP & solid & ~(block | dropping)):
                    dropping |= block | stacked_on(block << UP, resting | loose)
                    blocks[index] = block >> UP
            blocks.sort(key=_height)
            moved = board & dropping * CELL
            board, falling = board ^ moved | moved >> UP, dropping >> UP
            now, fresh = now + 1, stacked_on(emptied << UP, resting)

    def _dealt_to(self, block: int, row: int) -> int:
        """A block's bottom row as the panels that it becomes."""
        letters = self.reveal[row * COLUMNS :][:COLUMNS].ljust(COLUMNS, GREY)
        bottom = block & ~(block << UP)
        return sum(bit * (LETTERS.index(letters[bit.bit_length() // RIGHT]) + 1) for bit in bits(bottom))


def _height(block: int) -> int:
    return (block & -block).bit_length() % RIGHT


def _reached(board: int, group: int, resting: list[int]) -> list[int]:
    """The blocks that a group hits."""
    hit = [block for block in resting if block & _around(group)]
    for block in hit:
        near, kind = _around(block), _kind(board, block)
        hit += [
            other for other in resting if other & near and other not in hit and _kind(board, other) == kind
        ]
    return hit


def _around(mask: int) -> int:
    return mask << UP | mask >> UP | mask << RIGHT | mask >> RIGHT


def _kind(board: int, block: int) -> int:
    return board // (block & -block) & CELL
