"""The half of a game's editor that adds to the window. Nothing registered here changes a rule."""

import dataclasses
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

import msgspec

from game.engine import claims
from game.engine.bindings import checked_names
from game.engine.commands import Action
from game.engine.definition import Game, Mode
from game.engine.errors import BadInput, quote, unknown
from game.engine.parts import Kind, Lazy, Part
from game.engine.registry import Change, Registry
from game.engine.rule_values import rule_names
from game.engine.schedule import Modes
from game.engine.setting import Setting, Tidy, settings_of

Names = str | Iterable[str]
Place = Literal["home", "lobby", "menu", "school", "settings"]
PLACES: tuple[Place, ...] = ("home", "lobby", "menu", "school", "settings")
_HOOKS = "game.ui.shell.workshop.hooks"
_LAZY_NAME = re.compile(r"\w+(\.\w+)*:\w+(\.\w+)*")


class WindowEditor:
    """Each class or function may be given as `"package.module:Name"`, so that headless commands never load it."""

    def __init__(self, registry: Registry, game: Game, owner: str) -> None:
        self._registry = registry
        self._game = game
        self._owner = owner

    def view(self, view: Lazy, *, modes: Names | None = None) -> None:
        """Draws modes that already exist with another `View`."""
        self._contest("set the view", self._modes(modes))
        self._lend("view", checked_view(self._registry, view), modes=modes)

    def layer(self, layer: Lazy, *, modes: Names | None = None) -> None:
        """Adds a `Layer` over the view, in play and in replays."""
        self._lend("layer", _checked_lazy(layer), modes=modes)

    def tool(self, tool: Lazy, *, modes: Names | None = None) -> None:
        """Adds a `Tool` to the replay viewer."""
        self._lend("tool", _checked_lazy(tool), modes=modes)

    def hud(self, title: str, value: Lazy, *, modes: Names | None = None) -> None:
        """Adds a row beside the board that shows `value(world)`, or is left out while that is `None`."""
        if not (callable(value) or isinstance(value, str)):
            raise BadInput(f"hud takes a function of the world, not {quote(value)}")
        self._lend("hud", _checked_lazy(value), title=title, modes=modes)

    def danger(self, is_in_danger: Lazy, *, modes: Names | None = None) -> None:
        """Has the music tighten while `is_in_danger(world)`."""
        self._lend("danger", _checked_lazy(is_in_danger), modes=modes)

    def page(self, page: Lazy, *, title: str = "", place: Place = "menu", modes: Names | None = None) -> None:
        """Adds a `Page`, made by `page(shell)`.

        In the `menu` it is listed after the game's modes, in the `school` after its courses, and in `settings`
        among their pages. The `home` page opens from the game's card. A `lobby` opens when one of `modes` is
        chosen: it is made by `page(shell, request)`, which may give `None` to start at once.
        """
        if place not in PLACES:
            raise BadInput(unknown("place", place, PLACES))
        if place in ("menu", "school", "settings") and not title:
            raise BadInput(f"a page in the {place} needs a title")
        self._lend(place, _checked_lazy(page), title=title, modes=modes)

    def demo(self, scenario: Mapping[str, Any], *, seconds: float = 60) -> None:
        """Adds a scenario whose seats are all bots, to play behind an idle home screen."""
        request = {"game": self._game.name, **scenario}
        self._registry.scenario(request)
        if not request.get("seats") or not all(seat.get("bot") for seat in request["seats"]):
            raise BadInput("""a demo needs a bot in every seat, as in "seats": [{"bot": "mine"}]""")
        self._lend("demo", (request, seconds))

    def course(self, path: str | Path) -> None:
        """Adds a file of lessons, which is read when they are listed."""
        self._lend("course", Path(path))

    def workbench(self, workbench: Lazy) -> None:
        """Lends the workshop a `Workbench`: the game's brushes, goals and solver."""
        self._contest("set the workbench")
        if not self._game.parts_of("workbench"):
            # These are the arcade's own, so they give nobody a hand in the game.
            self._game.parts.insert(0, Part("layer", f"{_HOOKS}:WayIn"))
            self._game.parts += [
                Part("layer", f"{_HOOKS}:PuzzleLayer"),
                Part("tool", f"{_HOOKS}:WorkshopTool"),
            ]
        self._lend("workbench", _checked_lazy(workbench))

    def group(self, title: str, *modes: str) -> None:
        """Lists modes under a heading in the menu, which is new or else gains them."""
        self._lend("group", [self._mode(name).name for name in modes], title=title)

    def picture(self, scenario: Mapping[str, Any], *, modes: Names | None = None) -> None:
        """Gives scenario keys, such as a `board` and a `script`, for the moment at which the menu shows modes."""
        self._lend("picture", dict(scenario), modes=modes)

    def card(self, draw: Lazy | None = None, *, accent: str = "", preview: Lazy | None = None) -> None:
        """Dresses the game's card on the home screen, which otherwise shows its view.

        `draw(canvas, box, settings, seconds)` fills the box; `seconds` runs while the card has the focus.
        `preview` is called alike, to show what the settings do to the game's pieces.
        """
        self._lend("card", draw and _checked_lazy(draw), name=accent)
        if preview:
            self._lend("preview", _checked_lazy(preview))

    def prepare(self, prepare: Lazy, *, modes: Names | None = None) -> None:
        """Has `prepare(shell, request)` complete a scenario that is about to be played, or raise `BadInput`."""
        self._lend("prepare", _checked_lazy(prepare), modes=modes)

    def progress(self, bars: Lazy) -> None:
        """Adds bars to the records: `bars(shell)` gives each a name, how many are done, and how many there are."""
        self._lend("progress", _checked_lazy(bars))

    def label(self, rule: str, title: str, words: Mapping[Any, str] | None = None) -> None:
        """Says what menus call a rule, and any of its values whose own spelling will not do."""
        every = (self._game.rules, *(mode.defaults for mode in self._game.modes.values()))
        if rule not in (known := dict.fromkeys(name for each in every for name in rule_names(each))):
            raise BadInput(unknown("rule", rule, known))
        self._lend("label", dict(words or {}), name=rule, title=title)

    def setting(
        self,
        name: str,
        default: bool | float | str,
        *,
        label: str = "",
        help: str = "",
        choices: Sequence[Any] = (),
        limits: tuple[float, float] | None = None,
        step: float = 1,
        listed: bool = True,
    ) -> None:
        """Adds a setting, which views read as `settings["GAME.NAME"]`. Systems never see one.

        It is a switch, one of some `choices`, or a number within `limits`. One that is not `listed` is left to
        a page of your own, and may be any text or number.
        """
        if listed and not (isinstance(default, bool) or choices or limits):
            raise BadInput(f"the setting {quote(name)} needs choices or limits, unless it is true or false")
        label, game = label or name.replace("_", " ").capitalize(), self._game
        group = game.title * listed
        setting = Setting(default, label, help, group, choices, limits, step, table=game.name, name=name)
        setting.checked(default)
        self._declare(setting)

    def personal(
        self, key: str, shape: type[msgspec.Struct], *, tidy: Tidy | None = None, modes: Names | None = None
    ) -> None:
        """Makes a scenario key, such as `handling`, each person's own.

        The fields of `shape` become the settings table of that name, and go into the seat of whoever plays.
        """
        if key not in self._game.scenario_type.__struct_fields__:
            raise BadInput(unknown("scenario key", key, self._game.scenario_type.__struct_fields__))
        for setting in settings_of(shape, key, tidy):
            self._declare(setting)
        self._lend("personal", shape, name=key, modes=modes)

    def shortcut(
        self,
        name: str,
        *,
        label: str = "",
        keys: Names = (),
        buttons: Names = (),
        group: str = "",
        modes: Names | None = None,
    ) -> None:
        """Adds a key that goes to the views' `on_shortcut` and never to a world. `group` gives it its own tab."""
        table = group.lower().replace(" ", "_") or self._game.name
        claims.check_name("shortcut", name)
        self._claim("shortcut", name)
        action = self._action(name, label, keys, buttons, modes)
        self._lend("shortcut", action, name=table, title=group, modes=modes)

    def split_keyboard(
        self, table: str, keys: Mapping[str, tuple[str, str]], *, modes: Names | None = None
    ) -> None:
        """Gives each action a default key for each of two people at one keyboard. Settings keep them in `table`."""
        halves: tuple[dict[str, Action], ...] = ({}, {})
        for name, pair in keys.items():
            if name not in self._game.actions:
                raise BadInput(unknown("action", name, self._game.actions))
            for player, (half, key) in enumerate(zip(halves, pair, strict=True), 1):
                label = f"Player {player}: {self._game.actions[name].label.lower()}"
                half[name] = self._action(f"{name}_{player}", label, key, (), modes)
        self._lend("split", halves, name=table, title="Two players", modes=modes)

    def bot(
        self, name: str, play: Lazy, *, title: str = "", blurb: str = "", modes: Names | None = None
    ) -> None:
        """Adds a bot that can take a seat. `play(world)` is a generator that yields once for each tick.

        It yields `None`, an action's name to tap it, a `Command`, or a list of those. It must only read the world.
        """
        claims.check_name("bot", name)
        self._claim("bot", name)
        title = title or name.replace("_", " ").title()
        self._lend("bot", _checked_lazy(play), name=name, title=title, blurb=blurb, modes=modes)

    def _lend(self, kind: Kind, target: Any, *, modes: Names | None = None, **words: str) -> None:
        self._game.parts.append(Part(kind, target, modes=self._modes(modes), owner=self._owner, **words))

    def _declare(self, setting: Setting[Any]) -> None:
        claims.check_name("setting", setting.name)
        for held in self._registry.settings:
            if held.key == setting.key:
                raise claims.taken("setting", setting.name, held.owner, self._owner)
        self._registry.settings.append(dataclasses.replace(setting, owner=self._owner))

    def _claim(self, kind: str, name: str) -> None:
        claims.claim(self._registry, self._game, kind, name, self._owner)

    def _contest(self, what: str, modes: Modes = None, outcome: str = claims.LATER_WINS) -> None:
        claims.contest(
            self._registry, Change(f"{what} of {self._game.name}", self._owner, modes), self._game, outcome
        )

    def _slip(self, cause: str) -> None:
        self._registry.slip(self._owner, cause)

    def _action(self, name: str, label: str, keys: Names, buttons: Names, modes: Names | None) -> Action:
        action = Action(
            name=name,
            label=label or name.replace("_", " ").capitalize(),
            keys=checked_names("keys", as_names(keys)),
            buttons=checked_names("buttons", as_names(buttons)),
            modes=self._modes(modes),
            owner=self._owner,
        )
        for device, bound in (("key", action.keys), ("button", action.buttons)):
            for each in bound:
                self._contest(
                    f"use the {device} {each} for an action", action.modes, "rebind one in the settings"
                )
        return action

    def _mode(self, name: str) -> Mode:
        if name not in self._game.modes:
            raise BadInput(unknown("mode", name, self._game.modes))
        return self._game.modes[name]

    def _modes(self, modes: Names | None) -> Modes:
        if modes is None:
            return None
        known = dict.fromkeys(label for mode in self._game.modes.values() for label in sorted(mode.labels))
        wanted = as_names(modes)
        for name in wanted:
            if name not in known:
                raise BadInput(unknown("mode or tag", name, known))
        return frozenset(wanted)


def as_names(names: Names) -> tuple[str, ...]:
    """One name or several, as several."""
    return (names,) if isinstance(names, str) else tuple(names)


def checked_view(registry: Registry, view: Lazy) -> Lazy:
    """A view's class or full name. A built-in look also has a short one, such as `modern`."""
    if isinstance(view, str) and ":" not in view:
        if view not in registry.views:
            cause = unknown("view", view, registry.views)
            raise BadInput(f"{cause}. For one of your own, give the class itself, without quotes")
        return registry.views[view]
    return _checked_lazy(view)


def _checked_lazy(target: Lazy) -> str | Callable[..., Any]:
    if hasattr(target, "draw") and not callable(target):
        raise BadInput(f"give the class {type(target).__name__} itself, without parentheses")
    if not (_LAZY_NAME.fullmatch(target) if isinstance(target, str) else callable(target)):
        raise BadInput(f"{quote(target)} is not a class, a function, or a name such as 'package.module:Name'")
    return target
