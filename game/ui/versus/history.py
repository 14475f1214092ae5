"""What is remembered between matches."""

import msgspec

from game.storage.saves import Saves

NAME = "versus"


class History(msgspec.Struct):
    """The last choices in the lobby, and the matches won and lost against each bot."""

    version: int = 1
    rival: str = "BEGINNER"
    first_to: int = 2
    won: dict[str, int] = {}
    lost: dict[str, int] = {}


def read(saves: Saves) -> History:
    """The stored history."""
    return saves.progress(NAME, History)


def remember_choice(saves: Saves, rival: str, first_to: int) -> None:
    """Stores what the lobby should offer next time."""
    saves.set_progress(NAME, msgspec.structs.replace(read(saves), rival=rival, first_to=first_to))


def count_match(saves: Saves, rival: str, won: bool) -> None:
    """Adds one finished match."""
    history = read(saves)
    tally = history.won if won else history.lost
    tally[rival] = tally.get(rival, 0) + 1
    saves.set_progress(NAME, history)
