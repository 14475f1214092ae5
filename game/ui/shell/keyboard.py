"""Which keys and buttons are down, and the repeating of a held direction in menus."""

from game.session.inputs import Input

FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.35, 0.08


class Keyboard:
    """It counts controllers' buttons too. `held` has each as its controller, if any, and its name."""

    def __init__(self) -> None:
        self.held: set[tuple[int | None, str]] = set()
        self._repeating: Input | None = None
        self._wait = 0.0

    @property
    def is_repeating(self) -> bool:
        """Whether a direction is held."""
        return self._repeating is not None

    def note(self, event: Input) -> bool:
        """Takes a press or a release. Returns false if it changes nothing."""
        control = (event.pad, event.name)
        if event.pressed == (control in self.held) and not event.repeat:
            return False
        (self.held.add if event.pressed else self.held.discard)(control)
        if event.nav in ("up", "down", "left", "right"):
            self._repeating = event._replace(repeat=True)
            self._wait = REPEAT_SECONDS if event.repeat else FIRST_REPEAT_SECONDS
        elif self._repeating and self._repeating.name == event.name:
            self._repeating = None
        return True

    def with_others(self, event: Input) -> Input:
        """An event that says what else is down."""
        return event._replace(others=frozenset(self.held - {(event.pad, event.name)}))

    def repeat(self, seconds: float) -> Input | None:
        """Lets time pass, and gives the extra press that is due, if one is."""
        self._wait -= seconds
        return self._repeating if self._wait <= 0 else None

    def stop_repeating(self) -> None:
        """A direction that is held does not carry over to another page."""
        self._repeating = None
