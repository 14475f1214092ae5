"""The face and the colour of whoever sits in a seat."""

from typing import NamedTuple

from game.view import Player, blocks, theme

PINK = "#ff7ac8"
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


def character_of(player: Player, seat: int) -> Character:
    """A person wears a helmet, and a mod's bot a dish in a colour of its own."""
    head, color = LOOKS.get(player.bot, ("dish", blocks.spare_color(player.bot)))
    return Character(
        player.name.upper(), *((head, color) if player.bot else ("helmet", PINK if seat else theme.ACCENT))
    )
