"""The workshop's part in play and in replays: the way into the editor, and what follows a puzzle's end."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from game.engine.errors import BadInput, counted
from game.engine.world import World
from game.storage.shelves import Entry
from game.ui.kit import theme
from game.ui.kit.dialog import Card, Item
from game.ui.kit.shell import Shell
from game.ui.kit.view import Layer, Tool
from game.ui.shell.workshop.desk import PLAYED, TRIED, desk_of, name_of
from game.ui.shell.workshop.editor import EditorScreen
from game.ui.shell.workshop.proving import Inquiry
from game.ui.shell.workshop.shelves import ShelvesScreen

HELPED = "hint"
PAR_SECONDS = 0.003
"""The share of each frame of play that the search for a par may take."""


def open_moment(shell: Shell, world: World) -> None:
    """Opens a game's position in the editor, as a new puzzle."""
    shell.push(EditorScreen(shell, desk_of(shell).draft(world.blueprint.game.name, world)))


class WorkshopTool(Tool):
    """The same from a replay."""

    label = "Workshop"
    key = "E"

    def on_tick(self) -> bool:
        return False

    def activate(self) -> None:
        open_moment(self.shell, self.world)


class WayIn(Layer):
    """The same from a pause menu."""

    def suits(self) -> bool:
        return self.session is not None and not self.session.is_online and TRIED not in self.session.notes

    def on_tick(self) -> bool:
        return False

    def menu(self, items: list[Item]) -> list[Item]:
        return [*items[:-1], Item("workshop", "OPEN IN WORKSHOP", self._open), *items[-1:]]

    def _open(self) -> None:
        if (session := self.session) and not session.over:
            session.expose()
            if self.world.mode.record and not session.marks:
                self.shell.toast("This run is no longer ranked: the solver has seen its board", theme.GOLD)
            session.marks.add(HELPED)  # Also where only stars are at stake.
            session.notes[HELPED] = True  # A puzzle's solution is still known after a restart.
        open_moment(self.shell, self.world)


class PuzzleLayer(Layer):
    """Lies over one of the workshop's puzzles, which the session's notes name."""

    def suits(self) -> bool:
        return self._entry() is not None

    def start(self) -> None:
        self._inquiry: Inquiry | None = None

    def on_tick(self) -> bool:
        if self.world.won and self.session and (entry := self._entry()):
            desk_of(self.shell).note_win(entry, self.session.timeline)
        return False

    def update(self, seconds: float) -> bool:
        if self.session and PLAYED in self.session.notes and (entry := self._entry()) and not entry.par:
            self._inquiry = self._inquiry or desk_of(self.shell).inquiry(entry)
            self._inquiry.work(PAR_SECONDS)
            entry.par = self._inquiry.finding.moves * self._inquiry.is_done
        return False

    def menu(self, items: list[Item]) -> list[Item]:
        return [items[0], self._back(), *(item for item in items[1:] if item.id != "back")]

    def result(self, choices: Mapping[str, Item]) -> Card | None:
        if not (self.session and (entry := self._entry())):
            return None
        desk, skin, again = (
            desk_of(self.shell),
            self.view.skin,
            choices["restart"]._replace(label="TRY AGAIN"),
        )
        if not self.world.won:
            items = [again, *filter(None, [choices.get("undo")]), self._back()]
            return Card(self.shell, "NOT QUITE", items, color=skin.bad, skin=skin)
        win = desk.note_win(entry, self.session.timeline)
        word = desk.easel(self.world.blueprint.game.name).bench.move_word
        figures = {"THIS TIME": win.moves, "YOUR BEST": (entry.win or win).moves, "PAR": entry.par}
        return Card(
            self.shell,
            "SOLVED!",
            [*self._onward(entry), self._back(), again._replace(label="PLAY AGAIN")],
            color=skin.good,
            figures=[(name, counted(moves, word).upper()) for name, moves in figures.items() if moves],
            stars=Entry({}, par=entry.par, win=win).stars,
            note=name_of(entry).upper(),
            skin=skin,
        )

    def _entry(self) -> Entry | None:
        """None too if it has been edited since this game began, as it may be before Continue."""
        notes = self.session.notes if self.session else {}
        mark = notes.get(PLAYED) or notes.get(TRIED)
        return desk_of(self.shell).marked(mark) if mark else None

    def _back(self) -> Item:
        if self.session and TRIED in self.session.notes:
            return Item("back", "BACK TO EDITOR", partial(self.shell.back_to, EditorScreen))
        return Item("back", "BACK TO SHELF", self._back_to_shelf)

    def _back_to_shelf(self) -> None:
        desk_of(self.shell).chosen = self._entry()
        self.shell.back_to(ShelvesScreen, partial(ShelvesScreen, self.shell))

    def _onward(self, entry: Entry) -> list[Item]:
        """The next puzzle of the shelf that can be started."""
        desk = desk_of(self.shell)
        shelf = desk.shelves.holder_of(entry.id)
        if self.session and shelf and PLAYED in self.session.notes:
            for later in shelf.puzzles[shelf.puzzles.index(entry) + 1 :]:
                with suppress(BadInput):
                    (inquiry := desk.inquiry(later)).wait_for_start()
                    return [Item("next", "NEXT", partial(desk.play, inquiry, replace=True), "N")]
        return []
