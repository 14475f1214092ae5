"""The face and the colour of whoever sits in a seat."""

from typing import NamedTuple

from game.view import Player, blocks, theme

PINK = "#ff7ac8"
SEAT_COLORS = (theme.ACCENT, PINK, theme.GOLD, theme.GOOD, "#ff9d3c", "#c59bff", "#6f9bff", theme.DANGER)
LOOKS = {
    "beginner": ("sprout", theme.GOOD),
    "easy": ("aerial", "#6f9bff"),
    "medium": ("phones", theme.GOLD),
    "strong": ("jaw", "#ff9d3c"),
    "hard": ("horns", theme.DANGER),
    "guest": ("dish", "#c59bff"),
}


class Character(NamedTuple):
    """An occupant of a seat, as it is drawn."""

    name: str
    head: str
    color: str


def character_of(player: Player, seat: int, *, in_a_crowd: bool = False) -> Character:
    """A person wears a helmet, and a mod's bot a dish. In a crowd, bots too are told apart by their seats' colours."""
    head, color = LOOKS.get(player.bot, ("dish", blocks.spare_color(player.bot)))
    color = SEAT_COLORS[seat % len(SEAT_COLORS)] if in_a_crowd or not player.bot else color
    return Character(player.name.upper(), head if player.bot else "helmet", color)
