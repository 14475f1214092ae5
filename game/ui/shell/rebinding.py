"""Choosing the keys and controller buttons of each game."""

from collections.abc import Callable
from functools import partial

from game.engine import bindings
from game.engine.bindings import DEVICES, Device
from game.engine.commands import Action
from game.engine.layout import as_written
from game.session.inputs import Input, Pointer
from game.session.mods import ModManager
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.menu_page import Cell, MenuPage, draw_footnote
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell
from game.ui.shell.binding_groups import BindingGroup, by_game, clashes

COLUMNS: tuple[tuple[Device, int], ...] = (
    ("keys", 0),
    ("keys", 1),
    ("keys", 2),
    ("buttons", 0),
    ("buttons", 1),
)
ROW_HEIGHT, LABEL_HEIGHT = 36, 24
LABEL_SHARE, DEVICE_GAP = 0.335, 14
LISTEN_SECONDS = 6.0
NO_CONFLICTS = "No conflicts. A right click also clears a binding."
SHARED_BUTTONS = "With a controller, each player has the game's own buttons"
Slot = tuple[int, Device, str]
"""A row, and a key or button in it."""


class RebindingScreen(MenuPage):
    """A tab for each game, and one for the keys that every game has. Clashes are allowed, but shown."""

    title, reflows = "KEYS AND BUTTONS", True

    def __init__(self, shell: Shell, mods: ModManager, game: str = "") -> None:
        super().__init__(shell)
        self.mods = mods
        self._tabs = by_game(mods.registry)
        self._clashes: tuple[object, dict[Slot, list[str]]] = (None, {})
        self.tab = next(
            (tab for tab, groups in enumerate(self._tabs.values()) if groups[0].game == game != ""), 0
        )

    @property
    def groups(self) -> list[BindingGroup]:
        """The bindings in view."""
        return list(self._tabs.values())[self.tab]

    @property
    def listed(self) -> list[tuple[BindingGroup, Action]]:
        """What each row binds."""
        return [(group, action) for group in self.groups for action in group.actions]

    def clashes(self) -> dict[Slot, list[str]]:
        """What else each binding in view does."""
        if self._clashes[0] != (state := (self.groups, self.settings.revision)):
            registry, rows = self.mods.registry, [(group.name, action.name) for group, action in self.listed]
            found = {
                (rows.index((group.name, action)), device, name): others
                for group in self.groups
                for device in DEVICES
                for (action, name), others in clashes(registry, self.settings, group, device).items()
            }
            self._clashes = state, found
        return self._clashes[1]

    def keys(self) -> list[tuple[str, str]]:
        return [("ENTER", "change"), ("DEL", "clear")]

    def on_mods_changed(self) -> None:
        self._tabs, self.tab, self.focus = by_game(self.mods.registry), 0, None

    def on_input(self, event: Input) -> None:
        if event.is_key("DELETE", "BACKSPACE") or event.is_button("x"):
            self._clear_focused()
        else:
            super().on_input(event)

    def on_pointer(self, pointer: Pointer) -> None:
        super().on_pointer(pointer)
        spot = self._declared_spots.get(self.focus)
        if pointer.kind == "press" and pointer.secondary and spot and spot.box.contains(pointer.x, pointer.y):
            self._clear_focused()

    def draw_body(self, canvas: Canvas) -> None:
        room = draw_footnote(canvas, self.draw_tabs(canvas, list(self._tabs)), *self._note())
        area, listed = room._replace(y=room.y + 24, h=room.h - 24), self.listed
        height = ROW_HEIGHT + LABEL_HEIGHT * _is_narrow(area)
        for row, box in self.rows(canvas, area, len(listed) + 1, height):
            for text, column in (("KEYBOARD", 0), ("CONTROLLER", 3)) * (row == self.first_row):
                canvas.text(text, _slot_box(box, column).x + 4, area.y - 16, self.pen.accent)
            if row == len(listed):
                self._draw_resets(row, box)
            else:
                self._draw_row(canvas, row, box, *listed[row])

    def _draw_row(self, canvas: Canvas, row: int, box: Box, group: BindingGroup, action: Action) -> None:
        is_current = isinstance(self.focus, Cell) and self.focus.row == row
        is_plain = group is self.groups[0] or group.keys_only
        label = action.label if is_plain else f"{group.title}: {action.label[:1].lower()}{action.label[1:]}"
        line = box._replace(h=LABEL_HEIGHT) if _is_narrow(box) else box._replace(w=box.w * LABEL_SHARE // 1)
        color = theme.TEXT if is_current else theme.LABEL
        if not _is_narrow(box):  # It leads the eye from a name to its keys.
            canvas.panel(line._replace(w=line.w - 6), theme.RAISED if is_current else theme.BOARD, None)
        canvas.text(label, line.x + 12, line.cy, color, font=NARROW, width=line.w - 22)
        for column, (device, slot) in enumerate(COLUMNS):
            cell, area = Cell(row, column), _slot_box(box, column)
            if group.keys_only and device == "buttons":
                # It takes the focus all the same, so that a controller can walk down its column.
                self.pen.plate(area, self.spot(cell, area, partial(self.shell.toast, SHARED_BUTTONS)))
                continue
            written = self.settings.written(device, group.name, action)[slot : slot + 1]
            name = next((self._name_of(device, each) for each in written), "")
            self._draw_slot(canvas, cell, area, name, (row, device, name) in self.clashes())

    def _name_of(self, device: Device, written: str) -> str:
        return self.settings.layout.places(written)[0] if device == "keys" else written

    def _note(self) -> tuple[str, str]:
        """Names one conflict: that of the row in focus, if it has one."""
        listed, notes = self.listed, []
        for (row, _, name), others in self.clashes().items():
            text = f"{self.settings.key_label(name)} is bound to both {listed[row][1].label} and {', '.join(others)}"
            notes.append((not isinstance(self.focus, Cell) or self.focus.row != row, text))
        return (min(notes)[1], theme.DANGER) if notes else (NO_CONFLICTS, theme.LABEL)

    def _draw_slot(self, canvas: Canvas, cell: Cell, box: Box, name: str, is_clash: bool) -> None:
        look = self.spot(cell, box, partial(self._listen, cell))
        self.pen.plate(box, look)
        if is_clash:
            canvas.panel(box, theme.DANGER, None, alpha=0.2)
            canvas.text("!", box.x + 6, box.cy, theme.DANGER, font=NARROW)
        text, color = (
            (self.settings.key_label(name), theme.DANGER if is_clash else theme.TEXT)
            if name
            else ("·", theme.DIM)
        )
        self.pen.label(text, box.inset(14 if is_clash else 4, 0), color)

    def _draw_resets(self, row: int, box: Box) -> None:
        for device, columns in zip(DEVICES, (range(3), range(3, 5)), strict=True):
            first, last = _slot_box(box, columns[0]), _slot_box(box, columns[-1])
            area = first._replace(w=last.right - first.x)
            if self.focus in [Cell(row, column) for column in columns]:
                self.focus = Cell(row, columns[0])
            reset = partial(self.settings.reset_bindings, device, *(group.name for group in self.groups))
            ink = self.pen.plate(area, self.spot(Cell(row, columns[0]), area, reset))
            self.pen.text(f"Default {device}", area.cx, area.cy, ink, narrow=True)

    def _listen(self, cell: Cell) -> None:
        self.shell.push(
            Listener(self.shell, self.listed[cell.row][1], COLUMNS[cell.column][0], partial(self._bind, cell))
        )

    def _clear_focused(self) -> None:
        if isinstance(self.focus, Cell) and self.focus.row < len(self.listed):
            self.shell.sound("menu.back")
            self._bind(self.focus, "")

    def _bind(self, cell: Cell, name: str) -> None:
        (group, action), (device, slot) = self.listed[cell.row], COLUMNS[cell.column]
        names = list(self.settings.written(device, group.name, action))
        if name in [self._name_of(device, each) for each in names] or not (name or names[slot:]):
            return
        names[slot : slot + 1] = [as_written(name)]
        self.settings.rebind(device, group.name, action, names)


class Listener(Page):
    """Waits for one key or button. It gives up after a while, so that no device can be stranded here."""

    overlay = reflows = True

    def __init__(self, shell: Shell, action: Action, device: Device, bind: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._action, self._device, self._bind = action, device, bind
        self._seconds_left = LISTEN_SECONDS

    def update(self, seconds: float) -> bool:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.shell.pop()
        return True

    def on_input(self, event: Input) -> None:
        if not event.pressed or event.repeat:
            return
        is_from_device = (event.pad is None) == (self._device == "keys")
        if is_from_device and event.name not in bindings.RESERVED[self._device]:
            self.shell.pop()
            self._bind(event.name)
            self.shell.sound("menu.accept")
        elif event.nav == "back" or event.is_button("start"):
            self.shell.pop()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self.shell.pop()

    def draw(self, canvas: Canvas) -> None:
        box = Box.around(self.pen.size[0] / 2, self.pen.size[1] / 2, 560, 200)
        canvas.rect(canvas.window, theme.SHADE)
        canvas.panel(box, theme.BOARD, theme.ACCENT, radius=12)
        is_key = self._device == "keys"
        canvas.text(f"PRESS A {'KEY' if is_key else 'BUTTON'}", box.cx, box.y + 44, size=24, align="center")
        canvas.text(
            f"for {self._action.label}", box.cx, box.y + 84, theme.GOLD, align="center", width=box.w - 32
        )
        self.pen.meter(Box(box.x + 80, box.y + 116, box.w - 160, 16), self._seconds_left / LISTEN_SECONDS)
        note = (
            "ESC cancels"
            if is_key
            else "START or ESC cancels"
            if self.shell.pads
            else "No controller is plugged in"
        )
        canvas.text(note, box.cx, box.y + 164, theme.LABEL, font=NARROW, align="center")


def _is_narrow(row: Box) -> bool:
    """Whether an action's name goes above its keys."""
    return row.w < 800


def _slot_box(row: Box, column: int) -> Box:
    left = 0 if _is_narrow(row) else row.w * LABEL_SHARE // 1
    pitch = (row.w - left - DEVICE_GAP + 6) // len(COLUMNS)
    x = row.x + left + column * pitch + DEVICE_GAP * (COLUMNS[column][0] == "buttons")
    return Box(x, row.bottom - ROW_HEIGHT, pitch - 6, ROW_HEIGHT)
