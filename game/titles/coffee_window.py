"""Coffee Block Rush in the window."""

from game.api import ModApi


def register(api: ModApi) -> None:
    """Adds the card, pages and keys."""
