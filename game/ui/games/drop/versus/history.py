"""What is remembered between matches."""

import msgspec

from game.view import Shell

NAME = "versus"


class History(msgspec.Struct):
    """The last choices in the lobby, and the matches won and lost against each bot."""

    version: int = 1
    rival: str = "BEGINNER"
    first_to: int = 2
    won: dict[str, int] = {}
    lost: dict[str, int] = {}


def read(shell: Shell) -> History:
    """The stored history."""
    return shell.progress(NAME, History)


def remember_choice(shell: Shell, rival: str, first_to: int) -> None:
    """Stores what the lobby should offer next time."""
    shell.save_progress(NAME, msgspec.structs.replace(read(shell), rival=rival, first_to=first_to))


def count_match(shell: Shell, rival: str, won: bool) -> None:
    """Adds one finished match."""
    history = read(shell)
    tally = history.won if won else history.lost
    tally[rival] = tally.get(rival, 0) + 1
    shell.save_progress(NAME, history)
