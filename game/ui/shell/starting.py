"""The part of the `Shell` that starts games, continues them and opens replays."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, cast

from game.engine import replay
from game.engine.course import Attempt, Course, Lesson
from game.engine.errors import BadInput
from game.engine.registry import Blueprint
from game.engine.schema import fold
from game.engine.timeline import ONLINE, REWOUND, Timeline
from game.session.continuing import Continuing
from game.session.seating import handed_to
from game.session.session import Session
from game.storage.journal import Journal
from game.storage.runs import SCENARIO, SEEDED, own_keys
from game.storage.settings import Settings
from game.ui.kit.page import Page
from game.ui.kit.shell import Request, Shell
from game.ui.shell.catalogue import Catalogue
from game.ui.shell.loading import LOADED_AT_ONCE, LoadingScreen, refusal


class Starting(Catalogue):
    """A base of `App`. `Shell` says what each method without a docstring does."""

    settings: Settings
    pads: dict[int, str]
    pages: list[Page]

    def show(self, session: Session, *, replace: bool = False, then: Sequence[Request] = ()) -> None:
        """Puts a session on the play screen."""
        raise NotImplementedError

    def start(self, request: Request) -> None:
        blueprint, depth = self.registry.blueprint(dict(request)), len(self.pages)
        for part in reversed(blueprint.game.parts_of("lobby", blueprint.mode)):
            if lobby := part.load()(self, _spelled_out(request, blueprint)):
                self._shell.push(lobby)
            if len(self.pages) != depth:
                return
        self.play(request)

    def play(
        self, request: Request, *, custom: bool = False, replace: bool = False, then: Sequence[Request] = ()
    ) -> None:
        blueprint, is_seeded = self.registry.blueprint(dict(request)), "seed" in map(fold, request)
        for part in blueprint.game.parts_of("prepare", blueprint.mode):
            request = part.load()(self, _spelled_out(request, blueprint))
        session = Session.start(request, self.registry, self.settings, self.saves, self.pads, custom=custom)
        if not is_seeded:
            session.marks.discard(SEEDED)  # The mode has dealt it, and the player had no say.
        self.show(session, replace=replace, then=then)

    def resume(self, request: Request, *, replace: bool = False) -> bool:
        wanted = self.registry.scenario(dict(request))
        keys = {"game", "mode", *map(fold, request)}
        asked = [key for key in wanted.__struct_fields__ if fold(key) in keys]
        for journal in self.saves.unfinished.games():
            if (journal.game, journal.mode) == (
                wanted.game,
                wanted.mode,
            ) and SCENARIO not in journal.last.marks:
                with suppress(BadInput):  # The home screen's Continue explains that.
                    left = self.registry.blueprint(journal.head.scenario)
                    is_modded_alike = [mod.name for mod in left.mods] == [
                        mod.name for mod in journal.head.mods
                    ]
                    if is_modded_alike and all(
                        getattr(left.scenario, key) == getattr(wanted, key) for key in asked
                    ):
                        self._load(journal, replace)
                        return True
        return False

    def continue_game(self, journal: Journal) -> None:
        """Opens an unfinished game as it now stands, or says why it cannot be."""
        try:
            # Another copy of the program may have played on since it was listed.
            for latest in self.saves.unfinished.games():
                if latest.path == journal.path:
                    self._load(latest, False)
                    return
            self._shell.toast("That game has been finished or removed meanwhile")
            self.pages[-1].on_show()
        except BadInput as error:
            self._shell.push(refusal(self._shell, self.saves, journal, error))

    def carry_on(self, timeline: Timeline, *, replace: bool = False, journal: Journal | None = None) -> None:
        """Plays on from a timeline's present tick, starting paused unless that is its first."""
        self.show(
            Session(timeline, self.registry, self.settings, self.saves, self.pads, journal), replace=replace
        )

    def take_over(self, timeline: Timeline, seat: int | None = None) -> None:
        if timeline.match.over:
            raise BadInput("The game is over here. Step back, then take over")
        blueprint, taken = timeline.blueprint, seat or 0
        # Those who played from other machines are not here to go on.
        if ONLINE in timeline.marks or (
            seat is not None and len(blueprint.seats) > 1 and blueprint.seats[seat].bot
        ):
            if timeline.match.worlds[taken].over:
                raise BadInput("This player is out here. Step back, then take over")
            blueprint = handed_to(taken, blueprint, self.mods.registry_for(replay.heading(timeline)))
        branch = timeline.replayed_under(blueprint)
        branch.marks.add(REWOUND)
        # A restart drops that mark, so a set position must stay out of the records in its own right.
        if any(not isinstance(value, dict) for value in own_keys(replay.heading(branch).scenario).values()):
            branch.marks.add(SCENARIO)
        self.carry_on(branch)

    def watch(self, game: Timeline | Path, tool: str = "", seat: int = 0) -> None:
        from game.ui.shell.viewer.screen import ViewerScreen  # Imported on first use, for a quicker launch.

        is_file = isinstance(game, Path)
        recorded = replay.read(game) if isinstance(game, Path) else replay.record(game)
        name = game.stem if isinstance(game, Path) else game.blueprint.mode.name
        try:
            viewer = ViewerScreen(self._shell, recorded, self.mods.registry_for(recorded), name, tool, seat)
        except BadInput as error:
            raise error.within(name + ".json" if is_file else "") from None
        self._expose_games()
        self._shell.push(viewer)

    def try_out(self, request: Request, *, mods: bool = True) -> Session:
        return Session.start(
            request, self.registry if mods else self.mods.base, self.settings, None, self.pads
        )

    def school(self, game: str = "", lesson: str = "") -> None:
        from game.ui.shell.school.courses import SchoolScreen  # Imported on first use, for a quicker launch.

        self._shell.push(school := SchoolScreen(self._shell, self.mods, game))
        if lesson:
            school.open_lesson(game, *lesson.split("/", 1))

    def teach(
        self, course: Course, place: int = 0, done: Callable[[Lesson, Attempt], object] | None = None
    ) -> None:
        from game.ui.shell.school.lesson import LessonScreen

        self._shell.push(LessonScreen(self._shell, self.mods, course, place, done))

    @property
    def _shell(self) -> Shell:
        return cast(Shell, self)

    def _expose_games(self) -> None:
        """Something is about to show, outside the play screen, a game that may be paused on it."""
        for page in self.pages:
            if isinstance(session := getattr(page, "session", None), Session):
                session.expose()

    def _load(self, journal: Journal, replace: bool) -> None:
        work = Continuing(journal, self.mods.registry_for)
        show = partial(self.carry_on, work.timeline, journal=journal)
        if journal.last.end > LOADED_AT_ONCE:
            self._shell.push(
                LoadingScreen(self._shell, self.saves, work, partial(show, replace=True)), replace=replace
            )
        else:
            work.work_for(float("inf"))
            show(replace=replace)


def _spelled_out(request: Request, blueprint: Blueprint) -> dict[str, Any]:
    """A request with its game and mode named as they were registered."""
    return {**request, "game": blueprint.game.name, "mode": blueprint.mode.name}
