"""Courses: files of lessons, each a scenario that can be won, with words about it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, field, structs

from game.engine import reader
from game.engine.errors import BadInput, quote
from game.engine.folders import user_folder
from game.engine.registry import Registry
from game.engine.scenario import check_version
from game.engine.schema import convert, fold

COURSE_VERSION = 1
MOST_LESSONS, HIGHEST_GRADE = 500, 5
LONGEST_TITLE, LONGEST_TEXT = 60, 400
OWN_FOLDER = "courses"

_Title = Annotated[str, Meta(max_length=LONGEST_TITLE)]
_Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
_Count = Annotated[int, Meta(ge=1, le=1_000_000)]


class Aim(Struct, frozen=True, omit_defaults=True):
    """What to `do`, `within` what allowance, and what must `never` happen, by the names of a game's measures."""

    do: dict[str, _Count] = field(default_factory=dict)
    within: dict[str, _Count] = field(default_factory=dict)
    never: tuple[str, ...] = ()


NO_AIM = Aim()


@dataclass(frozen=True)
class LessonRules:
    """The rule values that a mode of lessons adds."""

    aim: Aim = NO_AIM


class Lesson(Struct, frozen=True, kw_only=True):
    """The `scenario`'s script shows how it is won. `tried` has the keys that differ when the player has a go."""

    title: _Title
    scenario: dict[str, Any]
    id: _Title = ""
    text: _Text = ""
    hints: Annotated[tuple[_Text, ...], Meta(max_length=20)] = ()
    advice: _Text = ""
    section: _Title = ""
    grade: Annotated[int, Meta(ge=0, le=HIGHEST_GRADE)] = 0
    shown_first: bool = True
    tried: dict[str, Any] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """What its progress is stored under."""
        return self.id or self.title

    def to_try(self) -> dict[str, Any]:
        """The scenario as the player gets it."""
        return {**_overlaid(self.scenario, self.tried), "script": ""}


class Course(Struct, frozen=True, kw_only=True):
    """Lessons in order. `scenario` has the keys that they share. With no `id`, no progress is stored."""

    title: _Title
    lessons: Annotated[tuple[Lesson, ...], Meta(min_length=1, max_length=MOST_LESSONS)]
    version: int = COURSE_VERSION
    id: _Title = ""
    blurb: _Text = ""
    credit: _Text = ""
    scenario: dict[str, Any] = field(default_factory=dict)


class Attempt(NamedTuple):
    """How a lesson went, up to its first win or to when it was left."""

    won: bool
    misses: int
    """Goes that were lost, started over or taken back."""
    hints: int
    """Hints taken. Watching a lesson that is not shown first counts as one."""
    seconds: float


class Listed(NamedTuple):
    """A course file. `scope` tells its progress from that of another of the same name."""

    path: Path
    game: str = ""
    scope: str = ""


def listed(registry: Registry, *, own: bool = True) -> Iterator[Listed]:
    """The games' and the mods' courses, then the player's `own`."""
    for game in registry.games.values():
        for part in game.parts_of("course"):
            yield Listed(part.target, game.name, f"{part.owner}:" * bool(part.owner))
    for path in sorted((user_folder() / OWN_FOLDER).glob("*")) if own else ():
        if path.suffix.lower() == ".json" and not path.name.startswith("."):
            yield Listed(path, scope="own:")


def read(entry: Listed, registry: Registry) -> Course:
    """A course in which each lesson's scenario is whole. A file of plain scenarios is a course of those."""
    try:
        data, name = reader.read_json(entry.path), entry.path.stem[:LONGEST_TITLE]
        keys = {fold(key): value for key, value in data.items()} if isinstance(data, dict) else {}
        if not keys or "game" in keys:
            data = {"title": name, "lessons": _as_lessons(data if isinstance(data, list) else [data])}
        check_version("course", keys.get("version"), COURSE_VERSION)
        course = convert(data, Course)
        shared = _overlaid({"game": entry.game} if entry.game else {}, course.scenario)
        lessons = _whole(course.lessons, shared, registry)
    except BadInput as error:
        raise error.within(reader.name_of(entry.path)) from None
    game = lessons[0].scenario["game"]
    return structs.replace(course, lessons=lessons, id=f"{game}/{entry.scope}{course.id or name}")


def _whole(lessons: tuple[Lesson, ...], shared: dict[str, Any], registry: Registry) -> tuple[Lesson, ...]:
    found: dict[str, Lesson] = {}
    for number, lesson in enumerate(lessons):
        scenario = _overlaid(shared, lesson.scenario)
        try:
            if lesson.key in found:
                raise BadInput(f"another lesson is also called {quote(lesson.key)}; give each its own id")
            scenario["game"] = registry.scenario(scenario).game
        except BadInput as error:
            raise error.within(place=f"lessons[{number}]") from None
        found[lesson.key] = structs.replace(lesson, scenario=scenario)
    return tuple(found.values())


def _as_lessons(scenarios: list[Any]) -> list[dict[str, Any]]:
    lessons = []
    for number, scenario in enumerate(scenarios, 1):
        keys = _overlaid({}, scenario) if isinstance(scenario, dict) else {}
        title, text = str(keys.get("name") or f"Lesson {number}"), str(keys.get("note") or "")
        words = {"id": str(number), "title": title[:LONGEST_TITLE], "text": text[:LONGEST_TEXT]}
        lessons.append({**words, "scenario": scenario})
    return lessons


def _overlaid(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """Scenario keys on top of others. Their `rules` add up."""
    first, second = ({key.strip().lower(): value for key, value in each.items()} for each in (under, over))
    if isinstance(first.get("rules"), dict) and isinstance(second.get("rules"), dict):
        second["rules"] = {**first["rules"], **second["rules"]}
    return {**first, **second}
