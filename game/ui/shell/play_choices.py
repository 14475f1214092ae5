"""All that can be done with any game, for its pause menu and its card to pick from."""

from collections.abc import Callable, Sequence
from functools import partial

from game.session.mods import ModManager
from game.session.session import Session
from game.storage.runs import SCENARIO
from game.ui.kit.dialog import Item
from game.ui.kit.page import Page
from game.ui.kit.shell import Request, Shell


class Choices:
    """`beneath` is the page that the game was started from, and `then` are the requests that follow it."""

    def __init__(
        self, shell: Shell, session: Session, mods: ModManager, beneath: Page, then: Sequence[Request]
    ) -> None:
        self._shell, self._session, self._mods = shell, session, mods
        self._beneath, self._then = beneath, then

    def by_id(self, use: Callable[[str], None]) -> dict[str, Item]:
        """Those that there are now. `use` does what only the play screen can."""
        shell, session = self._shell, self._session
        items = [
            Item("resume", "RESUME", partial(use, "resume")),
            Item("restart", "REMATCH" if session.is_online else "RESTART", partial(use, "restart")),
            *[Item("undo", "UNDO", partial(use, "undo"))] * session.world.mode.practice,
            Item("watch", "WATCH REPLAY", lambda: shell.watch(session.timeline, seat=session.seat), "W"),
            Item("menu", "MENU", partial(use, "menu"), "ESC"),
            Item("settings", "SETTINGS", self._open_settings),
            *self._way_back(),
            Item("home", "HOME", shell.back_to),
        ]
        if self._then:
            first, *rest = self._then
            onward = partial(shell.play, first, custom=SCENARIO in session.marks, replace=True, then=rest)
            items.append(Item("next", "NEXT", onward, "N"))
        return {item.id: item for item in items}

    def in_the_menu(self, choices: dict[str, Item]) -> list[Item]:
        """Those that the pause menu lists, in order."""
        first = "watch" if self._session.over else "resume"
        rest = (
            ["settings", "back"]
            if self._session.is_online
            else ["next", "back", "restart", "settings", "home"]
        )
        return [choices[name]._replace(key="") for name in (first, *rest) if name in choices]

    def _way_back(self) -> list[Item]:
        """A match that did not come from its lobby, such as a continued one, still leads there."""
        session, blueprint = self._session, self._session.timeline.blueprint
        if session.is_online and not session.over:
            return [Item("back", "LEAVE THE MATCH", self._shell.pop)]
        if self._beneath.name:
            return [Item("back", f"BACK TO {self._beneath.name.upper()}", self._shell.pop)]
        has_lobby = len(blueprint.seats) > 1 and bool(blueprint.game.parts_of("lobby", blueprint.mode))
        return [Item("back", f"BACK TO {blueprint.mode.title.upper()}", self._open_lobby)] * has_lobby

    def _open_lobby(self) -> None:
        blueprint = self._session.timeline.blueprint
        self._shell.back_to()
        self._shell.start({"game": blueprint.game.name, "mode": blueprint.mode.name})

    def _open_settings(self) -> None:
        from game.ui.shell.settings import SettingsScreen  # Imported on first use, for a quicker launch.

        self._shell.push(SettingsScreen(self._shell, self._mods, self._session.timeline.blueprint.game))
