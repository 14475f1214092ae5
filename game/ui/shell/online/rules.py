"""The rules of a room, as its host changes them."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.engine.bots import Bot
from game.engine.registry import Blueprint, Registry
from game.engine.rule_values import rule_names
from game.engine.world import World
from game.net import terms
from game.net.client import Client
from game.net.messages import Setup
from game.ui.kit.choices import cycled
from game.ui.shell.words import choice_words

ROUNDS, LENGTHS = "first_to", (1, 2, 3, 5, 7, 10)


class Row(NamedTuple):
    """A rule to show, and how the host steps it."""

    id: str
    name: str
    value: str
    adjust: Callable[[int], object]


def usual_setup(registry: Registry, place: int = 0) -> Setup:
    """The plain rules of one of the modes that a room can play."""
    game, mode = terms.modes_of(registry)[place]
    rules = {"rules": {ROUNDS: LENGTHS[1]}} if ROUNDS in rule_names(mode.defaults) else {}
    return terms.setup_for({"game": game.name, "mode": mode.name, **rules}, registry)


class RuleBook:
    """Shows the host's latest wish at once, before the relay has sent it back. `remember` is given each."""

    def __init__(self, client: Client, remember: Callable[[Setup], object]) -> None:
        self._client, self._remember = client, remember
        self._wish: tuple[Setup, Blueprint] | None = None

    @property
    def may_change(self) -> bool:
        """Whether this player can change them now."""
        return self._client.is_host and not self._client.roster.is_playing

    def current(self) -> tuple[Setup | None, Blueprint | None]:
        """The rules, and what this machine makes of them."""
        if self._wish and (self._wish[0] == self._client.setup or not self.may_change):
            self._wish = None
        return self._wish or (self._client.setup, self._client.blueprint)

    def rows(self) -> list[Row]:
        """The seats, the rounds, and whatever else the mode lets a player choose."""
        setup, blueprint = self.current()
        if not (setup and blueprint):
            return []
        game, mode = blueprint.game, blueprint.mode
        choices = game.choices(mode)
        if ROUNDS in rule_names(mode.defaults):
            choices = {ROUNDS: list(LENGTHS), **choices}
        rows = [Row("seats", "Seats", str(len(setup.bots)), self._step_seats)] * (
            len(terms.seats_of(mode)) > 1
        )
        for rule, values in choices.items():
            value = blueprint.scenario.rules.get(rule, mode.rules.get(rule, getattr(blueprint.rules, rule)))
            named = (name for name in game.option_names(rule) if game.options[rule, name].value is value)
            name, words = choice_words(game, rule, value := next(named, value))
            step = partial(self._step_rule, rule, values, value)
            rows.append(Row(f"rule {rule}", "Rounds to win" if rule == ROUNDS else name, words, step))
        return rows

    def step_mode(self, step: int) -> None:
        """Goes to another game or mode, with its plain rules."""
        registry, blueprint = self._client.registry, self.current()[1]
        modes = [(game.name, mode.name) for game, mode in terms.modes_of(registry)]
        playing = blueprint and (blueprint.game.name, blueprint.mode.name)
        if (wanted := cycled(modes, playing, step)) != playing:
            self._ask(usual_setup(registry, modes.index(wanted)))

    def seat_bot(self, seat: int, bot: str) -> None:
        """Gives a seat to a bot, or with no name opens it to people."""
        setup, blueprint = self.current()
        if setup and blueprint and seat < len(setup.bots):
            if bot:
                Bot(World(blueprint, seat), bot).close()  # One that cannot play says so now.
            seats = list(blueprint.scenario.seats)
            seats[seat] = {"bot": bot} if bot else {}
            self._edit(seats=seats)

    def _step_seats(self, step: int) -> None:
        setup, blueprint = self.current()
        if setup and blueprint:
            self._edit(cycled(terms.seats_of(blueprint.mode), len(setup.bots), step))

    def _step_rule(self, rule: str, values: list[Any], value: object, step: int) -> None:
        if blueprint := self.current()[1]:
            self._edit(rules={**blueprint.scenario.rules, rule: cycled(values, value, step)})

    def _edit(self, count: int | None = None, **changes: Any) -> None:
        if setup := self.current()[0]:
            self._ask(terms.setup_for(terms.request_of(setup) | changes, self._client.registry, count))

    def _ask(self, setup: Setup) -> None:
        self._wish = setup, terms.checked(setup, self._client.registry)
        self._client.change(setup)
        self._remember(setup)
