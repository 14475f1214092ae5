"""What choosing a game's mode of lessons opens."""

from game.ui.kit.shell import Request, Shell


def lobby(shell: Shell, request: Request) -> None:
    """The school, at that game."""
    shell.school(request["game"])
