"""What each key and button means in one game, and to which seat."""

from collections.abc import Collection, Iterable

from game.engine.bindings import ARCADE
from game.engine.commands import Action, Command
from game.engine.errors import BadInput, unknown
from game.engine.registry import Blueprint
from game.session.inputs import Input
from game.storage.settings import Settings

ARCADE_SHORTCUTS = (
    Action("pause", "Pause", keys=("P",)),
    Action("restart", "Restart", keys=("R",)),
    Action("undo", "Undo", keys=("BACKSPACE",), buttons=("back",)),
    Action("redo", "Redo"),
)
CHORDS = {("CTRL+Z", False): "undo", ("CTRL+Z", True): "redo", ("CTRL+Y", False): "redo"}
"""What each chord means, without and with Shift, wherever a move can be taken back."""
CTRL_KEYS = ("LCTRL", "RCTRL", "LCOMMAND", "RCOMMAND")
SHIFT_KEYS = ("LSHIFT", "RSHIFT")
STEERING = ("left", "right", "up", "down", "soft")
"""The actions, in any game, that go on from a key which is already down as play begins again."""
Bound = tuple[str, Action]
"""An action, after the table in which the settings keep its keys."""


class Controls:
    """One person has every device. Two share the keyboard by halves, unless just one controller is plugged in."""

    def __init__(
        self, blueprint: Blueprint, settings: Settings, people: list[int], pads: Collection[int]
    ) -> None:
        self._settings, self._people, self._pads = settings, people, pads
        game, mode = blueprint.game, blueprint.mode
        self._actions: list[Bound] = [(game.name, action) for action in blueprint.actions.values()]
        self._shortcuts: list[Bound] = [(part.name, part.target) for part in game.parts_of("shortcut", mode)]
        self._shortcuts += [(ARCADE, action) for action in ARCADE_SHORTCUTS]
        self._known = {action.name: (table, action) for table, action in (*self._shortcuts, *self._actions)}
        self._split = next(reversed(game.parts_of("split", mode)), None)
        self._games_actions = game.actions
        self._chords = CHORDS if mode.practice or "undo" in blueprint.actions else {}

    @property
    def is_split(self) -> bool:
        """Whether two people each have half of the keyboard."""
        return self._split is not None and len(self._people) > 1 and len(self._pads) != 1

    def pad_of(self, seat: int) -> int | None:
        """The controller of one of several people. A lone one is the second's, which leaves the first the keyboard."""
        seats = self._people[len(self._pads) < len(self._people) :]
        return dict(zip(seats, sorted(self._pads), strict=False)).get(seat)

    def as_meant(self, event: Input, held: Iterable[tuple[int | None, str]] = ()) -> Input:
        """A press without its Ctrl, if that is down only because it is one of the game's own keys."""
        event = event._replace(others=event.others.union(held) - {(event.pad, event.name)})
        ctrls = [Input(name) for _, name in (*event.others, (event.pad, event.name)) if name in CTRL_KEYS]
        return event._replace(ctrl=False) if event.ctrl and ctrls and all(map(self._bound, ctrls)) else event

    def commands(self, event: Input) -> list[Command]:
        """What a key or button presses or releases in the game. An action stays down while any of its keys does."""
        event = self.as_meant(event)
        if event.pressed:
            # Shift, on the way to Ctrl+Shift+Z, must not make a move and so leave nothing to redo.
            is_chord = self._chord(event) or (self._chords and event.ctrl and event.name in SHIFT_KEYS)
            return [] if is_chord else self._bound(event)
        kept = [command for pad, name in event.others for command in self._bound(Input(name, False, pad))]
        return [command for command in self._bound(event) if command not in kept]

    def still_down(self, held: Iterable[tuple[int | None, str]], also: Collection[str]) -> list[Command]:
        """The presses that held keys stand for: those that steer, and `also` some. None drops or swaps unasked."""
        presses = (
            each for pad, name in sorted(held, key=str) for each in self.commands(Input(name, True, pad))
        )
        return [each for each in dict.fromkeys(presses) if each.action in (*STEERING, *also)]

    def shortcuts(self, event: Input) -> list[str]:
        """The shortcuts that a key or button is bound to: the game's, then the arcade's.

        Any that the player or a mod has put there comes first, so that a newer default takes no key away.
        """

        def is_default(bound: Bound) -> bool:
            return not bound[1].owner and event.name in (*bound[1].keys, *bound[1].buttons)

        return self._chord(self.as_meant(event)) or self._named(
            sorted(self._shortcuts, key=is_default), event
        )

    def key_for(self, name: str, *, pad: bool = False, seat: int | None = None) -> str:
        """The first key, or button, of an action or a shortcut, as a legend shows it. It is `-` if there is none."""
        known = self._known
        if self._split and self.is_split and not pad and seat in self._people[:2]:
            half = self._split.target[self._people.index(seat)]
            known = known | {
                each: (self._split.name, action) for each, action in half.items() if each in known
            }
        if name not in known and name not in self._games_actions:
            raise BadInput(unknown("action", name, known))
        bound = self._settings.bound("buttons" if pad else "keys", *known[name]) if name in known else ()
        return next(map(self._settings.key_label, bound), "-")

    def mod_legend(self, *, pad: bool = False) -> list[tuple[str, str]]:
        """The keys that mods have added, with what they do."""
        added = (action for _, action in (*self._actions, *self._shortcuts) if action.owner)
        keys = ((self.key_for(action.name, pad=pad), action.label.upper()) for action in added)
        return [pair for pair in keys if pair[0] != "-"]

    def _bound(self, event: Input) -> list[Command]:
        if self._split and self.is_split and event.pad is None:
            return [
                Command(name, event.pressed, (), seat)
                for seat, half in zip(self._people, self._split.target, strict=False)
                for name, action in half.items()
                if event.name in self._settings.keys(self._split.name, action) and name in self._known
            ]
        seats = self._people[:1]
        if len(self._people) > 1 and event.pad is not None:
            seats = [seat for seat in self._people if self.pad_of(seat) == event.pad]
        return [
            Command(name, event.pressed, (), seat)
            for seat in seats
            for name in self._named(self._actions, event)
        ]

    def _chord(self, event: Input) -> list[str]:
        meaning = self._chords.get((event.hotkey, event.shift)) if event.pressed else None
        return [meaning] if meaning else []

    def _named(self, among: Iterable[Bound], event: Input) -> list[str]:
        bound = self._settings.keys if event.pad is None else self._settings.buttons
        return [action.name for table, action in among if event.name in bound(table, action)]
