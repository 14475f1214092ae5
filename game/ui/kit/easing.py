"""Curves for animation. A share runs from 0 at the start of a movement to 1 at its end."""

import math

Point = tuple[float, float]


def clamp(share: float) -> float:
    """Kept from 0 to 1."""
    return min(max(share, 0.0), 1.0)


def ease_out(share: float, power: int = 2) -> float:
    """From 0 to 1, slowing down. A higher power starts faster."""
    return 1 - (1 - clamp(share)) ** power


def swell(share: float) -> float:
    """From 0 up to 1 and back down."""
    return math.sin(math.pi * share) if 0 < share < 1 else 0.0


def between(start: Point, end: Point, share: float) -> Point:
    """The point a share of the way from one to the other."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
