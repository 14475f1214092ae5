"""The one way from a game's end to its card."""

from collections.abc import Mapping

from game.session.inputs import Input, Pointer
from game.session.session import Session
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Card, Item
from game.ui.kit.geometry import Box, Fit
from game.ui.kit.skin import Skin
from game.ui.shell.play_menus import PlainCard
from game.ui.shell.scene import Scene

# What was being pressed in play must not dismiss the result unread.
GUARD_AFTER_THE_END, GUARD_AFTER_THE_CARD = 0.6, 0.25


class Ending:
    """Waits while the view holds the result back, then shows its card. Tab lifts the card to see the board."""

    def __init__(self, scene: Scene, session: Session, choices: Mapping[str, Item]) -> None:
        self._scene, self._session = scene, session
        self._choices = {**choices, "board": Item("board", "BOARD", self._toggle, "TAB")}
        self.card: Card | None = None
        self._coming: Card | None = None
        self._is_lifted = False
        self._seconds, self._deaf_until = 0.0, GUARD_AFTER_THE_END

    @property
    def is_modal(self) -> bool:
        """Whether the pointer is the card's. One with no choices leaves it to the view's own buttons."""
        return self.card is None or self._is_lifted or bool(self.card.items)

    @property
    def hides_view(self) -> bool:
        """Whether the card fills the window."""
        return self.card is not None and not (self.card.overlay or self._is_lifted)

    @property
    def onward(self) -> Item | None:
        """The way to the next scenario of a list, if there is one and the card does not offer it."""
        onward = self._choices.get("next")
        return (
            onward
            if onward and self.card and all(each.action != onward.action for each in self.card.items)
            else None
        )

    def begin(self, *, by_pointer: bool) -> None:
        """Tells the views, and readies the card. `by_pointer` is whether the last press in play was the pointer's."""
        scene, outcome = self._scene, self._session.take_news()
        scene.let_go()
        for watcher in scene.watchers:
            if outcome:
                watcher.on_finished(outcome)
        cards = (each.result(self._choices) for each in reversed(scene.watchers))
        self._coming = card = next(filter(None, cards), None) or PlainCard(
            scene.shell, self._session, self._choices
        )
        if isinstance(card, PlainCard):
            card.says_click = by_pointer
        if scene.view.holds_result(0):
            scene.shell.paint_ahead(card)
        else:
            self._show()

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether to draw again."""
        self._seconds += seconds
        if self.card is None and not self._scene.view.holds_result(self._seconds):
            self._show()
            return True
        return self.card is None or self.card.update(seconds) or self._seconds < self._deaf_until

    def on_input(self, event: Input, *, is_game_key: bool) -> bool:
        """Returns whether the key or button was the card's."""
        if not event.pressed:
            return False
        is_listening = (
            self._seconds >= self._deaf_until or event.ctrl or not (is_game_key or event.pad is not None)
        )
        if is_listening and self.onward and event.hotkey == self.onward.key:
            self.onward.action()
            return True
        toggles = event.is_key("TAB") or event.is_button("y")
        if self.card and not self._is_lifted and not toggles:
            is_hotkey = any(item.key == event.hotkey for item in self.card.items)
            # Space drops and swaps, and is often still being tapped.
            if is_listening and event.nav == "back":
                self._choices["menu"].action()
            elif is_listening and (is_hotkey or event.nav) and event.name != "SPACE":
                self.card.on_input(event)
            return is_hotkey or event.nav is not None
        if is_listening and (toggles or (event.nav == "accept" and event.name != "SPACE")):
            self._toggle()
        return toggles or event.nav is not None

    def on_pointer(self, pointer: Pointer) -> None:
        """Takes the pointer in window pixels."""
        is_listening = self._seconds >= self._deaf_until
        if self.card and not self._is_lifted:
            if is_listening or pointer.kind == "move":
                x, y = self.card._drawn_fit.point(pointer.x, pointer.y)
                self.card.on_pointer(pointer._replace(x=x, y=y))
        elif is_listening and pointer.kind == "press":
            self._toggle()

    def draw(self, canvas: Canvas, fit: Fit, board: Box) -> None:
        """Draws the card, or the way back to it."""
        if self.card and self._is_lifted:
            band = Box.around(board.cx, board.cy, 280, 40)
            canvas.rect(band, theme.SHADE)
            key = "Y" if self._scene.shell.uses_pad else "TAB"
            self._scene.view.pen.text(f"{key} FOR THE RESULT", band.cx, band.cy, theme.TEXT, narrow=True)
        elif self.card:
            is_apart = self.card.reflows or self.card.skin is Skin or self._scene.is_framed
            # In an upright window the view's units may be cut off at the sides, so such a card has its own.
            if is_apart and not isinstance(self.card, PlainCard):
                pixels, fit = fit.pixels(board), self.card.fit(canvas.size)
                board = fit.box(pixels)
            self.card._begin_frame(canvas, fit)
            self.card.board = board
            self.card.draw(canvas)

    def _toggle(self) -> None:
        if self.card is None:
            self._show()
        else:
            self._is_lifted = not self._is_lifted

    def _show(self) -> None:
        self.card, self._deaf_until = (
            self._coming,
            max(self._deaf_until, self._seconds + GUARD_AFTER_THE_CARD),
        )
        if self.card:
            self.card.on_show()
