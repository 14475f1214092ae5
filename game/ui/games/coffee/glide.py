"""How a crate travels on screen: smoothly, round corners, and only ever over free floor."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise

from game.rules.coffee.level import Cell
from game.rules.coffee.moves import flood, path_to
from game.ui.games.coffee.art.pen import Point
from game.view import easing

EAGERNESS = 34.0
"""The share of the way left that a crate covers in a second, so that it slows as it arrives."""

SLOWEST, FASTEST = 7.0, 42.0
"""Cells a second."""

CARRIED, SPRUNG = 8.0, 16.0
"""The steady pace of a crate that is taken on past where it was let go, and of one that is sent back."""


class Glide:
    """A crate's place between cells, as it chases a goal through a set of free spots.

    It may be anywhere on the line between two free neighbours, or in the square between four.
    """

    def __init__(self, spots: Collection[Cell], start: Point) -> None:
        self.spots = spots
        self.at = self.goal = start
        self._onward: list[Point] = []
        self._pace = CARRIED

    @property
    def cell(self) -> Cell:
        """The spot nearest to where the crate is now."""
        return _nearest(self.at)

    @property
    def landing(self) -> Cell:
        """The spot that it snaps to if it is let go."""
        return _nearest(self._onward[-1] if self._onward else self.goal)

    @property
    def arrived(self) -> bool:
        """Whether it has caught up with its goal."""
        return self.at == self.goal and not self._onward

    def aim(self, target: Point) -> None:
        """Heads for the free point nearest to the target."""
        self._onward = []
        column, row = min(self.spots, key=lambda spot: (math.dist(spot, target), math.dist(spot, self.at)))
        x = column + max(-0.499, min(0.499, target[0] - column))
        y = row + max(-0.499, min(0.499, target[1] - row))
        options = ((x, y), (x, row), (column, y), (column, row))
        self.goal = min(filter(self.is_free, options), key=lambda point: math.dist(point, target))

    def then(self, path: Sequence[Cell], pace: float = CARRIED) -> None:
        """Once at its goal, it is to go through every spot of a path, slowly enough to be followed."""
        self._onward, self._pace = [*self._onward, *path], pace

    def advance(self, seconds: float) -> None:
        """Moves on for a frame."""
        if self.arrived:
            return
        if self.at == self.goal:
            self._travel(self._onward, self._pace * seconds)
            self.goal = self.at
        else:
            route = self._route()
            left = sum(math.dist(*leg) for leg in pairwise([self.at, *route]))
            eager = left * -math.expm1(-EAGERNESS * seconds)
            self._travel(route, min(FASTEST * seconds, max(SLOWEST * seconds, eager)))

    def is_free(self, point: Point) -> bool:
        """Whether the crate touches nothing there."""
        columns, rows = ({math.floor(round(v, 9)), math.ceil(round(v, 9))} for v in point)
        return all((column, row) in self.spots for column in columns for row in rows)

    def _travel(self, route: list[Point], stride: float) -> None:
        """Goes a distance along a route, and takes the waypoints that it passes out of it."""
        while route and (leg := math.dist(self.at, route[0])) <= stride:
            self.at, stride = route.pop(0), stride - leg
        if route:
            self.at = easing.between(self.at, route[0], stride / leg)

    def _route(self) -> list[Point]:
        """Waypoints to the goal along the grid, skipping those that a straight line can."""
        found, end = flood(self.cell, self.spots.__contains__), _nearest(self.goal)
        # A mod's move may leap, and is then shown in a straight line.
        grid = path_to(found, end) if end in found and self.cell in self.spots else []
        route: list[Point] = [*grid, self.goal]
        ahead = next((at for at in range(len(route) - 1, 0, -1) if self._in_sight(route[at])), 0)
        return route[ahead:]

    def _in_sight(self, point: Point) -> bool:
        """Tests one point between each pair of grid lines that the straight way there crosses."""
        shares = {0.0, 1.0}
        for start, end in zip(self.at, point, strict=True):
            lines = range(math.floor(min(start, end)) + 1, math.ceil(max(start, end)))
            shares.update((line - start) / (end - start) for line in lines)
        return all(
            self.is_free(easing.between(self.at, point, (a + b) / 2)) for a, b in pairwise(sorted(shares))
        )


def _nearest(point: Point) -> Cell:
    return round(point[0]), round(point[1])
