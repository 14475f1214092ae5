"""What lies over any game: the pause menu, and the plain card of its result."""

import traceback
from collections.abc import Mapping, Sequence
from functools import partial

from game.engine.errors import BadInput
from game.engine.faults import ModFault
from game.session.inputs import Input
from game.session.mods import ModManager
from game.session.session import Session
from game.storage.runs import record_text
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Card, Dialog, Item
from game.ui.kit.geometry import Box, Fit
from game.ui.kit.shell import Shell
from game.ui.kit.view import NARROWEST_MESSAGE
from game.ui.shell.scene import Scene


class PauseMenu(Dialog):
    """Closing it resumes a game that it stopped. The keys for pause and restart work here, and views get the rest."""

    def __init__(
        self, scene: Scene, session: Session, items: Sequence[Item], choices: Mapping[str, Item]
    ) -> None:
        view, title = scene.view, "MENU" if session.over or session.is_online else "PAUSED"
        super().__init__(scene.shell, title, items, footer=view.menu_footer(), skin=view.skin)
        self._scene, self._controls = scene, session.controls
        self._choices = {**choices, **{item.id: item for item in items}}
        self._may_restart = not (session.controls.is_split or session.is_online)
        self._resumes = session.running or bool(session.count_in) or not view.has_clock

    def fit(self, window: tuple[int, int]) -> Fit:
        """In a skin that does not reflow, it is as large as the game beneath it."""
        return super().fit(window) if self.reflows else self._scene.fits(window)[1]

    def back(self) -> None:
        self.choose(self._choices["resume"] if self._resumes else Item("", ""))

    def on_input(self, event: Input) -> None:
        is_spare = event.pressed and not (event.nav or any(item.key == event.hotkey for item in self.items))
        shortcuts = self._controls.shortcuts(event) if is_spare else []
        if "pause" in shortcuts or event.is_button("start"):
            self.choose(self._choices["resume"])
        elif "restart" in shortcuts and self._may_restart:
            self.choose(self._choices["restart"])
        elif not (is_spare and self._scene.offer(lambda each: each.on_input(event))):
            super().on_input(event)


class PlainCard(Card):
    """Two lines over the darkened board, and the run's figure beside the best before it."""

    says_click = False

    def __init__(self, shell: Shell, session: Session, choices: Mapping[str, Item]) -> None:
        title, color = ("FINISHED", theme.GOOD) if session.world.won else ("GAME OVER", theme.TEXT)
        self._record, self._outcome, self._again = session.world.mode.record, session.outcome, "TO RESTART"
        if session.is_online:
            title, color = _verdict(session)
            self._record, self._again = None, "FOR A REMATCH"
        super().__init__(shell, title, [choices["restart"], choices["watch"]], color=color)

    def draw(self, canvas: Canvas) -> None:
        board = self.board
        area = Box.around(
            board.cx, board.cy, max(board.w, NARROWEST_MESSAGE), max(board.h, NARROWEST_MESSAGE)
        )
        canvas.rect(area, theme.SHADE)
        self.spot("restart", area, partial(self.choose, self.items[0]))
        self.pen.text(self.title, area.cx, area.cy - 60, self.color, 24, width=area.w - 8)
        key = "A" if self.shell.uses_pad else "CLICK" if self.says_click else "ENTER"
        self.pen.text(f"{key} {self._again}", area.cx, area.cy - 16, theme.LABEL, width=area.w - 8)
        record, outcome = self._record, self._outcome
        if record is None or outcome is None or outcome.value is None:
            return
        box = Box(area.cx - 126, area.cy + 24, 252, 112)
        canvas.panel(box, theme.PANEL, theme.GOLD if outcome.is_new_best else theme.BORDER)
        name = "TIME" if record.key == "ticks" else record.key.replace("_", " ").upper()
        self.pen.text(name, box.cx, box.y + 22, theme.LABEL, width=box.w - 16)
        self.pen.text(record_text(record, outcome.value), box.cx, box.y + 54, size=24, width=box.w - 8)
        if outcome.is_new_best:
            self.pen.text("★ NEW BEST ★", box.cx, box.y + 90, theme.GOLD)
        elif outcome.previous_best is not None:
            best = f"BEST {record_text(record, outcome.previous_best)}"
            self.pen.text(best, box.cx, box.y + 90, theme.LABEL, narrow=True, width=box.w - 16)


def _verdict(session: Session) -> tuple[str, str]:
    winners, seats = (
        [world.seat for world in session.match.worlds if world.won],
        session.timeline.blueprint.seats,
    )
    if set(winners) & set(session.people):
        return "YOU WIN", theme.GOOD
    names = " AND ".join(seats[seat].name or seats[seat].bot for seat in winners).upper()
    return f"{names} WIN{'S' * (len(winners) == 1)}" if winners else "GAME OVER", theme.TEXT


def fault_menu(shell: Shell, mods: ModManager, session: Session, fault: ModFault) -> Dialog:
    """Play can go on without the mod, unless the game or the mode is its own."""
    owners = {session.timeline.blueprint.game.owner, *session.world.mode.owners}
    carry_on = Item("carry on", "GO ON WITHOUT IT", partial(mods.drop, fault.mod))
    items = [*[carry_on] * (fault.mod not in owners), Item("home", "HOME", shell.back_to)]
    if session.is_online:  # Every machine must play the same mods to the end.
        items = [Item("back", "BACK TO THE ROOM", shell.pop)]
    footer = "Save the file to try again" * mods.options.watch
    return Dialog(shell, "A MOD FAILED", items, str(fault), color=theme.DANGER, footer=footer)


def print_fault(fault: BadInput) -> None:
    """Gives a modder the traceback of their own exception, in the terminal."""
    cause: BaseException = fault
    while isinstance(cause, BadInput) and (earlier := cause.__cause__ or cause.__context__):
        cause = earlier
    traceback.print_exception(cause)
