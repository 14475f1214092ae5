"""The menus that keep shelves in order: moving, renaming, removing and exporting."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from game.engine.errors import BadInput, counted
from game.engine.schema import fold
from game.storage.shelves import OWN, STANDING, Entry, Shelf
from game.ui.kit import theme
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.shell import Shell
from game.ui.shell.workshop.desk import desk_of, name_of
from game.ui.shell.workshop.naming import Naming

SHELVES_OFFERED = 7


class Tending:
    """Each change is saved at once, and `show` is then given the shelf to turn to."""

    def __init__(self, shell: Shell, shelf: Shelf, show: Callable[[Shelf], object]) -> None:
        self._shell, self._desk, self._shelf, self._show = shell, desk_of(shell), shelf, show

    def puzzle_menu(self, entry: Entry, *first: Item) -> None:
        """Offers all else that can be done with a puzzle."""
        place, last = self._shelf.puzzles.index(entry), len(self._shelf.puzzles) - 1
        rename = Naming(self._shell, "NAME IT", name_of(entry), partial(self._rename, entry))
        items = [
            *first,
            *[Item("earlier", "MOVE UP", partial(self.shift, entry, -1))] * (place > 0),
            *[Item("later", "MOVE DOWN", partial(self.shift, entry, 1))] * (place < last),
            Item("shelve", "TO ANOTHER SHELF", partial(self._offer_shelves, entry, 0)),
            Item("rename", "RENAME", partial(self._shell.push, rename)),
            Item("twin", "DUPLICATE", partial(self._duplicate, entry)),
            Item("remove", "REMOVE", partial(self.ask_to_remove, entry), color=theme.DANGER),
        ]
        self._shell.push(Dialog(self._shell, name_of(entry).upper(), items))

    def shelf_menu(self) -> None:
        """The same for the shelf."""
        shelf, items = self._shelf, []
        if shelf.puzzles:
            items += [
                Item("copy", "COPY AS ONE CODE", lambda: self._desk.copy_pack(shelf, self._pack())),
                Item("export", "EXPORT TO A FILE", lambda: self._desk.export(shelf, self._pack())),
            ]
        items.append(Item("new", "NEW SHELF", partial(self._ask_for_shelf, None)))
        if shelf.id not in STANDING:
            rename = Naming(self._shell, "NAME THE SHELF", shelf.title, self._retitle)
            items += [
                Item("rename", "RENAME", partial(self._shell.push, rename)),
                Item("remove", "REMOVE THE SHELF", self._ask_to_remove_shelf, color=theme.DANGER),
            ]
        self._shell.push(Dialog(self._shell, shelf.title.upper(), items))

    def shift(self, entry: Entry, step: int) -> None:
        """Moves a puzzle up or down its shelf."""
        puzzles = self._shelf.puzzles
        place = min(max(puzzles.index(entry) + step, 0), len(puzzles) - 1)
        puzzles.remove(entry)
        puzzles.insert(place, entry)
        self._done(self._shelf, entry)

    def ask_to_remove(self, entry: Entry) -> None:
        """Removes a puzzle, once that has been confirmed."""

        def remove() -> None:
            self._shelf.puzzles.remove(entry)
            self._done(self._shelf)

        self._confirm(f"{name_of(entry)} will be gone for good.", remove)

    def _confirm(self, message: str, action: Callable[[], object]) -> None:
        items = [Item("keep", "KEEP IT"), Item("remove", "REMOVE", action, color=theme.DANGER)]
        self._shell.push(Dialog(self._shell, "REMOVE?", items, message, color=theme.DANGER))

    def _done(self, shelf: Shelf, chosen: Entry | None = None) -> None:
        self._desk.save()
        self._desk.chosen = chosen
        self._show(shelf)

    def _pack(self) -> list[dict[str, Any]]:
        """The shelf's puzzles in order, less the drafts that cannot be played."""
        pack = []
        for entry in self._shelf.puzzles:
            with suppress(BadInput):
                pack.append(self._desk.to_share(self._desk.inquiry(entry)))
        if not pack:
            raise BadInput("No puzzle on this shelf can be played yet")
        if left_out := len(self._shelf.puzzles) - len(pack):
            self._shell.toast(f"Left out {counted(left_out, 'draft')} that cannot be played yet", theme.GOLD)
        return pack

    def _rename(self, entry: Entry, name: str) -> None:
        entry.scenario = {key: value for key, value in entry.scenario.items() if fold(key) != "name"}
        entry.scenario["name"] = name
        self._done(self._shelf, entry)

    def _retitle(self, title: str) -> None:
        self._shelf.title = title
        self._done(self._shelf)

    def _duplicate(self, entry: Entry) -> None:
        self._shelf.add(twin := Entry(entry.scenario, drawn=entry.drawn, par=entry.par, win=entry.win))
        self._done(self._shelf, twin)

    def _offer_shelves(self, entry: Entry, first: int) -> None:
        others = [shelf for shelf in self._desk.shelves.listed if shelf is not self._shelf]
        end = first + SHELVES_OFFERED
        items = [
            Item(each.id, each.title.upper(), partial(self._carry, entry, each)) for each in others[first:end]
        ]
        items += [Item("more", "MORE", partial(self._offer_shelves, entry, end))] * (end < len(others))
        items.append(Item("new", "A NEW SHELF", partial(self._ask_for_shelf, entry), color=theme.GOLD))
        self._shell.push(Dialog(self._shell, "MOVE IT TO", items))

    def _ask_for_shelf(self, entry: Entry | None) -> None:
        def make(title: str) -> None:
            shelf = self._desk.shelves.new(title)
            if entry:
                self._carry(entry, shelf)
            else:
                self._done(shelf)

        self._shell.push(Naming(self._shell, "NAME THE SHELF", self._desk.spare_title(), make))

    def _carry(self, entry: Entry, to: Shelf) -> None:
        """It leaves its old shelf only once the new one has been written."""
        to.add(entry)
        if self._desk.save():
            self._shelf.puzzles.remove(entry)
            self._done(to, entry)
        else:
            to.puzzles.remove(entry)

    def _ask_to_remove_shelf(self) -> None:
        def remove() -> None:
            self._desk.shelves.remove(self._shelf)
            self._done(self._desk.shelves[OWN])

        count = counted(len(self._shelf.puzzles), "puzzle")
        self._confirm(f"{self._shelf.title} and its {count} will be gone for good.", remove)
