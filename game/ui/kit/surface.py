"""What pages and views share: widgets, which are declared by drawing them."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from game.session.inputs import Pointer
from game.storage.settings import Settings
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box, Fit
from game.ui.kit.shell import Shell
from game.ui.kit.skin import Look, Skin

Action = Callable[[], object]
Adjust = Callable[[int], object]


class Spot(NamedTuple):
    """Something to choose. `adjust` takes left and right, as -1 and 1, instead of moving the focus."""

    box: Box
    activate: Action | None
    adjust: Adjust | None


class Surface:
    """Draws all of itself in `draw`, and declares what can be chosen as it goes.

    Each widget has an id, which is any hashable value and is never shown. `focus` is one of them.
    """

    skin: type[Skin] = Skin
    shell: Shell
    settings: Settings
    pen: Skin
    focus: Hashable = None

    def _join_shell(self, shell: Shell) -> None:
        self.shell, self.settings = shell, shell.settings
        self._declared_spots: dict[Hashable, Spot] = {}
        self._click_areas: list[tuple[Box, Action]] = []
        self._pressed_spot: Hashable = None
        self._pointer_at = (-1e9, -1e9)
        self._shows_focus = self.skin.marks_first_focus or shell.uses_pad
        self._drawn_fit = Fit(1, 0, 0)

    def draw(self, canvas: Canvas) -> None:
        """Draws it as it is now."""

    def spot(
        self, id: Hashable, box: Box, activate: Action | None = None, adjust: Adjust | None = None
    ) -> Look:
        """Declares something that can be chosen, and says how to draw it."""
        self._declared_spots[id] = Spot(box, activate, adjust)
        return Look(self.focus == id and self._shows_focus, self._pressed_spot == id == self.focus)

    def click_area(self, box: Box, activate: Action) -> Look:
        """Declares a shortcut for the pointer alone, above any spot. The keyboard must have another way."""
        self._click_areas.append((box, activate))
        return Look(box.contains(*self._pointer_at))

    def button(
        self, id: Hashable, box: Box, text: str, activate: Action, color: str = "", note: str = ""
    ) -> None:
        """A labelled button."""
        self.pen.button(box, text, self.spot(id, box, activate), color, note)

    def chip(self, box: Box, key: str, text: str, activate: Action) -> None:
        """A small button for the pointer, beside the key that does the same."""
        ink = self.pen.plate(box, self.click_area(box, activate))
        self.pen.text(key, box.x + 10, box.cy, self.pen.gold, align="left", narrow=True)
        self.pen.text(text, box.right - 10, box.cy, ink, align="right", narrow=True)

    def stepper(self, id: Hashable, box: Box, name: str, value: object, adjust: Adjust) -> None:
        """A named value that left and right change. The pointer can click either arrow."""
        pen, look = self.pen, self.spot(id, box, adjust=adjust)
        ink, width = pen.plate(box, look), min(box.w / 2, 260)
        field = Box(box.right - width - 8, box.y, width, box.h)
        pen.text(
            name, box.x + 16, box.cy, ink, align="left", narrow=pen.narrow_labels, width=field.x - box.x - 16
        )
        # On a dark plate the value stands a shade brighter than its name.
        pen.label(value, field.inset(36, 0), {pen.soft: pen.ink, pen.ink: pen.gold}.get(ink, ink))
        for arrow, step, x in (("◀", -1, field.x), ("▶", 1, field.right - 36)):
            pen.canvas.text(arrow, x + 18, box.cy, ink, align="center", alpha=1 if look.focused else 0.6)
            self.click_area(Box(x, box.y, 36, box.h), partial(adjust, step))

    def switch(
        self, id: Hashable, box: Box, name: str, is_on: bool, activate: Action, color: str = ""
    ) -> Look:
        """A row with an on or off switch at its right. It differs in word and side, not in colour alone."""
        pen, look, track = self.pen, self.spot(id, box, activate), Box(box.right - 68, box.cy - 12, 52, 24)
        ink, lit = pen.plate(box, look, color), pen.good if is_on else theme.DIM
        pen.text(name, box.x + 16, box.cy, ink, align="left", narrow=pen.narrow_labels, width=box.w - 132)
        pen.canvas.panel(track, theme.mix(theme.PANEL, lit, 0.35) if is_on else theme.PAGE, radius=4)
        pen.canvas.rect((track.x + (30 if is_on else 4), track.y + 4, 18, 16), lit)
        pen.text("ON" if is_on else "OFF", track.x - 10, box.cy, lit, align="right", narrow=True)
        return look

    def _begin_frame(self, canvas: Canvas, fit: Fit) -> None:
        """Readies it to draw one frame, in some units."""
        canvas.use(fit)
        self._drawn_fit, self.pen = fit, self.skin(canvas, self.shell)
        self._declared_spots, self._click_areas = {}, []

    def _work_widgets(self, pointer: Pointer) -> bool:
        """Hovering focuses a spot, and a click chooses it. Returns whether a press went to a widget."""
        at = self._pointer_at = (pointer.x, pointer.y)
        under = next(
            (id for id, spot in reversed(self._declared_spots.items()) if spot.box.contains(*at)), None
        )
        self._shows_focus = under is not None or self.skin.marks_first_focus
        if under is not None:
            self.focus = under
        if pointer.kind == "press" and not pointer.secondary:
            shortcuts = [action for box, action in self._click_areas if box.contains(*at)]
            self._pressed_spot = None if shortcuts else under
            if shortcuts:
                self.shell.sound("menu.move")
                shortcuts[-1]()
            return bool(shortcuts) or under is not None
        if pointer.kind == "release":
            clicked, self._pressed_spot = under is not None and under == self._pressed_spot, None
            if clicked:
                self._activate_spot(self._declared_spots[under])
        return False

    def _activate_spot(self, spot: Spot, step: int = 0) -> None:
        if spot.activate and not step:
            self.shell.sound("menu.accept")
            spot.activate()
        elif spot.adjust:
            spot.adjust(step or 1)
            self.shell.sound("menu.move")
