"""All that the editor does, apart from how it looks and which key does what."""

import secrets
from functools import partial

from game.engine.errors import BadInput, counted
from game.engine.world import World
from game.storage.shelves import OWN, Entry, Shelf
from game.ui.kit import theme
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.page import Page
from game.ui.kit.shell import Request, Shell
from game.ui.shell.workshop.desk import desk_of, field_of, name_of
from game.ui.shell.workshop.draft import Draft
from game.ui.shell.workshop.naming import Naming
from game.ui.shell.workshop.proving import SLICE_SECONDS, Inquiry, Task

SAVE_AFTER_SECONDS, RETRY_AFTER_SECONDS = 0.6, 30.0
QUICK_PROOF_SECONDS = 0.1
"""How long a key that needs the proof waits for it."""
SEEDS = 1 << 32


class Editing(Page):
    """A base of the editor. A new puzzle goes on its shelf with the first change, or when it is tried or shared."""

    name = "editor"

    def __init__(self, shell: Shell, entry: Entry, shelf: Shelf | None = None) -> None:
        super().__init__(shell)
        self.desk, self.entry = desk_of(shell), entry
        self._shelf = shelf or self.desk.shelves[OWN]
        self.easel = self.desk.easel(field_of(entry, "game"))
        self.draft = Draft(self.easel.bench, entry)
        self.inquiry = Inquiry(self.easel, entry)
        self.hardening: Task[Request | None] | None = None
        self.busy_seconds = 0.0
        self.save_in: float | None = None
        """The seconds until the changes are written, if there are any."""
        self.is_at_risk = False
        """Whether the disk has refused them."""
        self._win = entry.win

    @property
    def is_busy(self) -> bool:
        """Whether a search is under way."""
        return self.hardening is not None or not self.inquiry.is_done

    @property
    def needs_every_frame(self) -> bool:
        return self.is_busy and not self.draft.tool

    def update(self, seconds: float) -> bool:
        changed = self.follow()
        if self.save_in is not None:
            self.save_in -= seconds
            if self.save_in <= 0 and not self.draft.tool:
                self.save()
                changed = True
        if not self.needs_every_frame:
            return changed
        self.busy_seconds += seconds
        if self.hardening and self.inquiry.finding.moves:
            self._harden_some(self.hardening)
        else:
            self._prove_some(SLICE_SECONDS)
        return changed or not (self.is_busy and self.settings.reduced_motion)

    def follow(self) -> bool:
        """Starts the proof afresh if the puzzle has changed, or has been won. Returns whether it has."""
        entry = self.entry
        if entry.scenario is self.inquiry.scenario and entry.win is self._win:
            return False
        found, self._win = self.inquiry.finding, entry.win
        if entry.scenario is self.inquiry.scenario and entry.win and 0 < found.moves <= entry.win.moves:
            return True
        if {**entry.scenario, "name": ""} != {**self.inquiry.scenario, "name": ""}:
            self.hardening = None
        self.inquiry = Inquiry(self.easel, entry)
        self.busy_seconds, self.save_in = 0, SAVE_AFTER_SECONDS
        if not self.draft.tool:
            self.draft.shown = entry.scenario
        self.shelve()
        return True

    def shelve(self) -> None:
        """Puts the puzzle on its shelf, if it is on none."""
        if not self.desk.shelves.holder_of(self.entry.id):
            self._shelf.puzzles.append(self.entry)
            self.desk.chosen = self.entry
            self.save_in = SAVE_AFTER_SECONDS

    def save(self) -> None:
        """Writes the changes now."""
        self.is_at_risk = not self.desk.save()
        self.save_in = RETRY_AFTER_SECONDS if self.is_at_risk else None

    def on_hide(self) -> None:
        self.draft.lift()
        self.follow()
        if self.save_in is not None:
            self.save()

    on_close = on_interrupt = on_hide

    def on_mods_changed(self) -> None:
        self.easel = self.desk.easel(self.easel.game.name)
        self.draft.bench, self.hardening = self.easel.bench, None
        self.inquiry = Inquiry(self.easel, self.entry)

    def try_it(self) -> None:
        """Plays the puzzle as it stands."""
        self._settle()
        self.desk.play(self.inquiry, is_trial=True)

    def watch(self) -> None:
        """Shows the solution."""
        self._settle()
        self.desk.watch(self.inquiry)

    def copy(self) -> None:
        """Copies the code, asking first if the puzzle is not proven."""
        self._settle()
        self.inquiry.wait_for_start()
        finding, copy = self.inquiry.finding, partial(self.desk.copy, self.inquiry)
        if finding.state == "won":
            copy()
            return
        items = [
            Item("try", "TRY IT", self.try_it),
            Item("copy", "COPY ANYWAY", copy),
            Item("back", "NOT YET"),
        ]
        self.shell.push(Dialog(self.shell, "NOT PROVEN", items, finding.note, color=theme.GOLD))

    def harden(self) -> None:
        """Starts the search for a harder puzzle, or gives it up."""
        self._settle()
        if self.hardening:
            self.hardening = None
        elif self.inquiry.finding.state != "won" or self.inquiry.finding.is_played:
            raise BadInput("Only a puzzle that the solver has won can be made harder")
        else:
            world = World(self.easel.blueprint(self.entry.scenario))
            self.hardening = Task(self.easel.bench.harder(world, secrets.randbelow(SEEDS)))

    def rename(self) -> None:
        """Asks for another name."""
        self.shell.push(Naming(self.shell, "NAME IT", name_of(self.entry), self.draft.rename))

    def clear(self) -> None:
        """Starts again from a blank puzzle. Undo brings the old one back."""
        self.draft.change(self.easel.bench.blank)

    def _settle(self) -> None:
        self.draft.lift()
        self.follow()
        self.shelve()
        self._prove_some(QUICK_PROOF_SECONDS)

    def _prove_some(self, seconds: float) -> None:
        if self.inquiry.work(seconds) and self.inquiry.finding.moves != self.entry.par:
            self.entry.par, self.save_in = self.inquiry.finding.moves, self.save_in or SAVE_AFTER_SECONDS

    def _harden_some(self, task: Task[Request | None]) -> None:
        self.hardening = None  # It stays so if the search raises.
        if not task.work():
            self.hardening = task
        elif task.result is None:
            self.shell.toast("No harder layout turned up nearby. Try again, or add something", theme.GOLD)
        else:
            before = counted(self.inquiry.finding.moves, self.easel.bench.move_word)
            self.shell.toast(f"Made it harder. Undo brings back the one that took {before}", theme.GOOD)
            self.draft.change(task.result)
            self.shell.sound("menu.go")
            self.follow()
