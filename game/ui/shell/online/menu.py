"""The first online page: hosting a room, and finding one."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.engine import reader
from game.engine.errors import BadInput
from game.net import address, limits, nearby, terms
from game.net.address import Address
from game.net.messages import Setup, plain
from game.net.nearby import Found, Hosting, Search
from game.session.inputs import Input
from game.session.mods import ModManager
from game.session.session import Session
from game.storage.saves import Saves
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.menu_page import Cell, MenuPage
from game.ui.kit.shell import Shell
from game.ui.shell.online.marks import SEAT_COLORS, draw_badge, draw_mark
from game.ui.shell.online.room import RoomPage
from game.ui.shell.online.rules import usual_setup
from game.ui.shell.online.typing_in import TextDialog
from game.ui.shell.online.visit import Plan, Visit

MEMORY = "blockdrop.online"
ROW_HEIGHT = 68
STATES = {"open": ("JOIN", theme.GOOD), "full": ("WATCH", theme.ACCENT), "playing": ("WATCH", theme.ACCENT)}


@dataclass(frozen=True)
class Memory:
    """What is offered again next time. `scenario` is the rules last set as a host. No password is kept."""

    version: int = 1
    name: str = "Player"
    address: str = ""
    scenario: str = ""


class OnlinePage(MenuPage):
    """It looks for rooms only while it is in view."""

    title, reflows = "ONLINE", True

    def __init__(self, shell: Shell, mods: ModManager, saves: Saves, show: Callable[[Session], None]) -> None:
        super().__init__(shell)
        self._mods, self._saves, self._show = mods, saves, show
        self.memory, self.password = shell.progress(MEMORY, Memory), ""
        self.found: list[Found] = []
        self._search: Search | None = None
        self._problem, self.focus = "", "host"

    def join(self, where: Address, *, name: str = "", password: str = "", **details: Any) -> None:
        """Enters a room. `details` are the rest of a `Plan`."""
        self._enter(Plan(where, name or plain(self.memory.name), password, **details))

    def host(self) -> None:
        """Starts a relay in this program, and enters its room."""
        name, setup = plain(self.memory.name), self._last_setup()
        room = "".join(char for char in name.lower() if char.isascii() and char.isalnum())[:16] or "room"
        hosting = Hosting(room, nearby.interfaces())
        self.join(hosting.address, password=self.password, setup=setup, hosting=hosting)

    def update(self, seconds: float) -> bool:
        if self._search is None:
            self._search = Search(nearby.interfaces())
        before = self.found, self._problem
        self.found, self._problem = self._search.rooms, self._search.problem
        if self.found and not before[0] and self.focus == "host" and not self.by_pointer:
            self.focus = Cell(0)
        return before != (self.found, self._problem)

    def on_close(self) -> None:
        if self._search:
            self._search.close()
        self._search, self.found = None, []

    def on_input(self, event: Input) -> None:
        if event.pressed and event.hotkey == "CTRL+V":
            self._read_address(self.shell.paste())()
        else:
            super().on_input(event)

    def keys(self) -> list[tuple[str, str]]:
        return [("ENTER", "choose"), *[("CTRL+V", "join a copied address")] * (not self.shell.uses_pad)]

    def draw_body(self, canvas: Canvas) -> None:
        own, rooms = self.split(self.body, 0.375, 0.57)
        name, box = plain(self.memory.name) or "Player", own._replace(h=72)
        ink = self.pen.plate(box, self.spot("name", box, self._ask_name))
        draw_badge(canvas, Box.around(box.x + 36, box.cy, 40, 40), name, SEAT_COLORS[0])
        canvas.text("YOUR NAME", box.x + 72, box.cy - 13, ink, font=NARROW)
        self.pen.text(name, box.x + 72, box.cy + 13, align="left", width=box.w - 88)
        box = Box(own.x, own.y + 88, own.w, 88)
        self.button("host", box, "HOST A ROOM", self.host, theme.GOOD, "for 2 to 8 players and bots")
        box = Box(own.x, box.bottom + 6, own.w, 44)
        self.switch("password", box, "WITH A PASSWORD", bool(self.password), self._change_password)
        box = Box(own.x, box.bottom + 16, own.w, 88)
        self.button("address", box, "JOIN BY ADDRESS", self._ask_address, note="from a friend, or on a relay")
        box = Box(own.x, box.bottom + 16, own.w, own.bottom - box.bottom - 16)
        canvas.panel(box, theme.BOARD, radius=8)
        advice = (
            "Your board answers your keys at once, however far away your friends are, and you keep your own "
            "settings. No account is needed.\n\nTo play across the internet, all join one room on a relay."
        )
        canvas.paragraph(advice, box.inset(16, 12), theme.LABEL)
        self._draw_list(canvas, rooms)

    def _draw_list(self, canvas: Canvas, pane: Box) -> None:
        canvas.panel(pane, theme.BOARD, radius=8)
        draw_mark(canvas, "mast", pane.x + 28, pane.y + 28, theme.GOLD)
        canvas.text("ROOMS ON THIS NETWORK", pane.x + 52, pane.y + 28, theme.LABEL)
        area = Box(pane.x + 12, pane.y + 56, pane.w - 24, pane.h - 68)
        for row, box in self.rows(canvas, area, len(self.found), ROW_HEIGHT):
            self._draw_room(canvas, box, row, self.found[row])
        self.focus = self.focus or "host"
        if not self.found:
            draw_mark(canvas, "mast", area.cx, area.cy - 84, theme.BORDER, 8)
            canvas.text(
                "CANNOT LOOK" if self._problem else "NONE YET",
                area.cx,
                area.cy - 8,
                theme.LABEL,
                align="center",
            )
            advice = (
                self._problem or "A room shows here as soon as somebody on your Wi-Fi or cable hosts one."
            )
            canvas.paragraph(
                advice, Box(area.x + 80, area.cy + 16, area.w - 160, 88), theme.DIM, align="center"
            )

    def _draw_room(self, canvas: Canvas, box: Box, row: int, room: Found) -> None:
        notice = room.notice
        self.pen.plate(box, self.spot(Cell(row), box, partial(self._join_found, room)))
        color = SEAT_COLORS[sum(notice.host.encode()) % len(SEAT_COLORS)]
        draw_badge(canvas, Box.around(box.x + 34, box.cy, 40, 40), notice.host or "?", color)
        self.pen.text(notice.host, box.x + 68, box.cy - 12, align="left", width=box.w - 230)
        canvas.text(notice.title, box.x + 68, box.cy + 14, theme.LABEL, font=NARROW, width=box.w - 230)
        word, color = (
            STATES.get(notice.state, STATES["open"]) if room.is_current else ("UPDATE", theme.DANGER)
        )
        canvas.text(word, box.right - 16, box.cy - 12, color, align="right")
        seats = f"{notice.seats[:5]} {'playing' if notice.state == 'playing' else 'seats'}"
        canvas.text(seats, box.right - 16, box.cy + 14, theme.LABEL, font=NARROW, align="right")
        if notice.locked:
            draw_mark(canvas, "lock", box.right - 138, box.cy, theme.GOLD)

    def _enter(self, plan: Plan) -> None:
        self.on_close()
        visit = Visit(self.shell, plan, self._mods.registry, self._saves)
        remember = lambda setup: self._remember(scenario=setup.scenario)  # noqa: E731
        self.shell.push(RoomPage(self.shell, visit, self._mods, self._show, remember, self._after))

    def _after(self, visit: Visit) -> None:
        """Says why a room has gone, or asks for its password."""
        cause, was_inside = visit.link.ended, bool(visit.link.id)
        if "password" in cause and not was_inside:
            self._ask_password(visit.plan, f"{cause[0].upper()}{cause[1:]}.")
            return
        items = [
            Item("ok", "OK"),
            *[Item("again", "TRY AGAIN", partial(self._enter, visit.plan))] * (not was_inside),
        ]
        message = f"{cause[0].upper()}{cause[1:]}.\n{visit.plan.address}"
        self.shell.push(Dialog(self.shell, "ROOM CLOSED" if was_inside else "CANNOT JOIN", items, message))

    def _join_found(self, room: Found) -> None:
        plan = Plan(room.address, plain(self.memory.name))
        if room.notice.locked:
            self._ask_password(plan, f"Ask {room.notice.host} for it.")
        else:
            self._enter(plan)

    def _ask_password(self, plan: Plan, advice: str) -> None:
        def accept(text: str) -> Callable[[], object]:
            return partial(self._enter, replace(plan, password=plain(text, limits.LONGEST_PASSWORD)))

        self.shell.push(TextDialog(self.shell, "PASSWORD", advice, accept, longest=limits.LONGEST_PASSWORD))

    def _change_password(self) -> None:
        def accept(text: str) -> Callable[[], object]:
            return partial(setattr, self, "password", plain(text, limits.LONGEST_PASSWORD))

        if self.password:
            self.password = ""
        else:
            advice = "For any room that you make. It is not saved."
            self.shell.push(
                TextDialog(self.shell, "PASSWORD", advice, accept, longest=limits.LONGEST_PASSWORD)
            )

    def _ask_name(self) -> None:
        def accept(text: str) -> Callable[[], object]:
            return partial(self._remember, name=plain(text) or Memory.name)

        advice = "The others see it, and it goes into the replay."
        self.shell.push(
            TextDialog(self.shell, "YOUR NAME", advice, accept, self.memory.name, limits.LONGEST_NAME)
        )

    def _ask_address(self) -> None:
        advice = f"Such as {address.EXAMPLE}. The first to come makes the room."
        self.shell.push(
            TextDialog(self.shell, "JOIN A ROOM", advice, self._read_address, self.memory.address)
        )

    def _read_address(self, text: str) -> Callable[[], object]:
        where = address.parse(text)
        self._remember(address=str(where))
        return partial(self.join, where, password=self.password, setup=self._last_setup())

    def _remember(self, **changes: Any) -> None:
        self.memory = replace(self.memory, **changes)
        self.shell.save_progress(MEMORY, self.memory)

    def _last_setup(self) -> Setup:
        with suppress(BadInput):  # There is none yet, or it needs a mod that is gone.
            if isinstance(request := reader.parse_json(self.memory.scenario), dict):
                return terms.setup_for(request, self._mods.registry)
        return usual_setup(self._mods.registry)
