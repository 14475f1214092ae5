"""What the command line asked of the window."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    """Choices for one launch. They are never saved."""

    mods: tuple[str, ...] = ()
    no_mods: bool = False
    watch: bool = False
    mute: bool = False
    touch: bool = False
    bot: str = ""
