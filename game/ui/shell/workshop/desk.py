"""What the workshop's pages share: the shelves, an easel for each game, and all that is done with a puzzle."""

import json
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any, Protocol, cast

import msgspec

from game.engine import codes
from game.engine.definition import Game
from game.engine.errors import BadInput, counted
from game.engine.folders import user_folder
from game.engine.schema import fold
from game.engine.timeline import Timeline
from game.engine.world import World
from game.session.mods import ModManager
from game.session.session import Session
from game.storage.files import fresh_path, write_output
from game.storage.saves import Saves
from game.storage.shelves import STANDING, Entry, Shelf, Shelves, Win, with_title
from game.ui.kit import theme
from game.ui.kit.page import Page
from game.ui.kit.shell import Request, Shell
from game.ui.shell.workshop.easel import Easel, plain
from game.ui.shell.workshop.proving import Inquiry, Task, personal_keys, replayed

PLAYED, TRIED = "workshop.played", "workshop.tried"
"""In a session's notes: the mark of the puzzle that it is, from its shelf or from the editor."""
UNNAMED = "Pack"
FOREVER = float("inf")


class Arcade(Shell, Protocol):
    """The shell, with what only its own pages may use."""

    mods: ModManager
    saves: Saves

    @property
    def desk(self) -> "Desk":
        """The workshop's."""

    @property
    def top(self) -> Page:
        """The page that has the input."""

    def show(self, session: Session, *, replace: bool = False, then: Sequence[Request] = ()) -> None:
        """Puts a session on the play screen."""


def desk_of(shell: Shell) -> "Desk":
    """There is one for a run of the program, so that what a full disk has refused is still there to be saved."""
    return cast(Arcade, shell).desk


def field_of(entry: Entry, key: str) -> str:
    """A key of a puzzle's scenario, however it was spelt."""
    return str(next((value for name, value in entry.scenario.items() if fold(name) == key), ""))


def name_of(entry: Entry) -> str:
    """What a puzzle is called."""
    return " ".join(field_of(entry, "name")[:200].split()) or "Untitled"


class Desk:
    """It has no page of its own."""

    def __init__(self, arcade: Arcade) -> None:
        self._arcade, self.mods = arcade, arcade.mods
        self.chosen: Entry | None = None
        """The puzzle that the shelves should turn to when they next show."""
        self.shelves = Shelves(user_folder() / "shelves")
        self._easels: dict[str, Easel] = {}

    @property
    def games(self) -> dict[str, Game]:
        """All that there are, by name."""
        return self.mods.registry.games

    @property
    def editable_games(self) -> list[Game]:
        """Those that lend a workbench."""
        return [game for game in self.games.values() if game.parts_of("workbench")]

    def easel(self, name: str) -> Easel:
        """A game's, under the present mods. It raises `BadInput` if there is no such game."""
        registry = self._arcade.mods.registry
        game = registry.game(name)
        if game.name not in self._easels or self._easels[game.name].game is not game:
            self._easels[game.name] = Easel(self._arcade, registry, game)
        return self._easels[game.name]

    def inquiry(self, entry: Entry) -> Inquiry:
        """Starts to look into a puzzle."""
        return Inquiry(self.easel(field_of(entry, "game")), entry)

    def marked(self, mark: str) -> Entry | None:
        """The puzzle that a session's notes name, if it is still as it was."""
        id = mark.partition(" ")[0]
        entry = shelf.find(id) if (shelf := self.shelves.holder_of(id)) else None
        return entry if entry and _mark_of(entry) == mark else None

    def spare_title(self) -> str:
        """For a new shelf."""
        return _first_free(UNNAMED, {shelf.title for shelf in self.shelves.listed})

    def save(self) -> bool:
        """Writes what has changed, and says what could not be. Returns whether all is safe."""
        is_safe = self.shelves.save()
        for problem in self.shelves.take_problems():
            self._arcade.toast(problem, theme.DANGER)
        return is_safe

    def draft(self, game: str, world: World | None = None) -> Entry:
        """A puzzle that is on no shelf yet: a blank one, or a moment of a game."""
        bench = self.easel(game).bench
        name = _first_free(
            "Puzzle", {name_of(entry) for shelf in self.shelves.listed for entry in shelf.puzzles}
        )
        keys = bench.position(world) if world else bench.blank
        (entry := Entry({})).redraw(plain({**keys, "game": game, "name": name}))
        return entry

    def play(self, inquiry: Inquiry, *, is_trial: bool = False, replace: bool = False) -> None:
        """Starts a puzzle. A trial from the editor leaves no game to continue and no replay."""
        arcade, keys = self._arcade, inquiry.finding.keys or {}
        request = {"seed": 0, **inquiry.wait_for_start(), **keys}
        saves = None if is_trial else arcade.saves
        session = Session.start(
            request, arcade.mods.registry, arcade.settings, saves, arcade.pads, custom=True
        )
        session.notes[TRIED if is_trial else PLAYED] = _mark_of(inquiry.entry)
        self.chosen = inquiry.entry
        arcade.show(session, replace=replace)

    def note_win(self, entry: Entry, timeline: Timeline) -> Win:
        """Keeps a win if it is the puzzle's shortest, and returns it either way."""
        blueprint = timeline.blueprint
        moves = self.easel(blueprint.game.name).bench.moves_made(timeline.world)
        own = {key: value for key, value in msgspec.to_builtins(personal_keys(blueprint)).items() if value}
        win = Win(moves, plain({**own, "script": timeline.as_script(timeline.now)}))
        if entry.win is None or moves < entry.win.moves:
            entry.win = win
            self.save()
        return win

    def watch(self, inquiry: Inquiry) -> None:
        """Opens the solution in the viewer. A solver's is slowed, wherever it still wins then."""
        finding, easel = inquiry.finding, inquiry.easel
        if finding.solution is None:
            raise BadInput("There is no solution to watch yet")
        blueprint = easel.blueprint({**inquiry.start, **(finding.keys or {}), **finding.solution})
        for pause in (0,) if finding.is_played else (easel.bench.pause, 0):
            (task := Task(replayed(blueprint, pause))).work(FOREVER)
            if task.result and task.result.world.won:
                self._arcade.watch(task.result)
                return

    def to_share(self, inquiry: Inquiry) -> dict[str, Any]:
        """A puzzle as others get it. An author's win goes with it, where that is its only proof."""
        entry, finding = inquiry.entry, inquiry.finding
        start = inquiry.wait_for_start()
        if not entry.is_own:
            return entry.scenario
        if finding.state == "won" and not finding.is_played:
            return {**start, **(finding.keys or {})}
        # A solver that has not been given its time may have found the par before.
        is_only_proof = entry.win and (finding.is_played or not entry.par or entry.par >= entry.win.moves)
        return {**start, **(entry.win.keys if entry.win and is_only_proof else {})}

    def copy(self, inquiry: Inquiry) -> None:
        """Puts a puzzle's code on the clipboard."""
        code = codes.encode(self.to_share(inquiry))
        self._arcade.copy(code)
        self._arcade.toast(f"Copied a code of {len(code)} characters. Paste it into any chat", theme.GOOD)

    def copy_pack(self, shelf: Shelf, pack: list[dict[str, Any]]) -> None:
        """Puts one code for several puzzles on the clipboard."""
        is_named = shelf.id not in STANDING and not re.fullmatch(rf"{UNNAMED} \d+", shelf.title)
        code = codes.encode(with_title(pack, shelf.title) if is_named else pack)
        self._arcade.copy(code)
        what = counted(len(pack), "puzzle")
        self._arcade.toast(f"Copied {what} as one code of {len(code):,} characters", theme.GOOD)

    def export(self, shelf: Shelf, pack: list[dict[str, Any]]) -> Path:
        """Writes puzzles as a file of scenarios."""
        stem = re.sub(r"\W+", "-", shelf.title.lower()).strip("-")[:40] or "pack"
        path = fresh_path(user_folder() / "scenarios", stem, ".json")
        write_output(path, "[\n" + ",\n".join(map(json.dumps, pack)) + "\n]\n")
        self._arcade.toast(f"Saved {counted(len(pack), 'puzzle')} as {path}", theme.GOOD)
        return path


def _mark_of(entry: Entry) -> str:
    return f"{entry.id} {entry.checksum}"


def _first_free(word: str, taken: set[str]) -> str:
    return next(name for number in count(1) if (name := f"{word} {number}") not in taken)
