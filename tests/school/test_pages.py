"""The school's pages, with a game that only a mod has."""

import json
from pathlib import Path

import pytest

from game.api import Attempt, Course, Lesson
from game.ui.shell.school.courses import CourseScreen, SchoolScreen
from game.ui.shell.school.marks import Marks
from game.ui.shell.school.stage import Showing
from tests.school.conftest import SAMPLE
from tests.support.driver import Driver


@pytest.fixture
def driver(claps):
    """At the first lesson, watching."""
    driver = Driver(mods=(claps,))
    driver.app.start({"game": "claps"})
    assert isinstance(driver.top, SchoolScreen)
    return driver.frames().keys("ENTER", "ENTER")


def marks(driver):
    return Marks.load(driver.app).courses


def test_a_lesson_is_shown_with_the_players_own_key_again_and_again(claps, home):
    home.mkdir()
    (home / "settings.toml").write_text('[keys.claps]\nclap = "U"\n', encoding="utf-8")
    driver = Driver(mods=(claps,))
    driver.app.school("claps")
    first = driver.frames().keys("ENTER", "ENTER").top.stage
    assert driver.shows("Press U, and not {nothing}.")
    driver.frames(35, 0.1)
    assert first.session.world.won and driver.shows("Claps 2/2")
    assert isinstance(driver.frames(20, 0.1).top.stage, Showing) and driver.top.stage is not first
    assert marks(driver) == {}


def test_a_first_go_masters_it_and_the_mark_outlasts_the_program(driver, claps):
    assert driver.keys("ENTER", "J", "J").shows("MASTERED")
    assert driver.keys("ENTER").shows("CLAP 3")
    assert driver.keys("ESCAPE").top.focus.row == 1 and isinstance(driver.top, CourseScreen)
    driver.app.close()
    assert marks(Driver(mods=(claps,))) == {"claps/claps:applause": {"Clap 2": 2}}


def test_a_miss_is_explained_and_can_be_taken_back(driver):
    assert driver.keys("ENTER", "J", "K").shows("That was a foot. Hands only.")
    assert driver.keys("ENTER").shows("Claps 0/2")
    assert driver.keys("J", "J").shows("PASSED")
    assert driver.choose("again").keys("J", "J").shows("MASTERED")


def test_hints_come_one_at_a_time(driver):
    assert driver.keys("ENTER", "H").shows("Use your hands.") and not driver.shows("Both")
    assert driver.keys("H").shows("Both of them.")
    assert driver.keys("J", "J").shows("PASSED")


def test_a_controller_does_it_all_and_its_last_presses_do_not_dismiss_the_verdict(driver):
    assert driver.buttons("a", "start", "dpdown", "a").shows("Use your hands.")
    assert driver.buttons("a", "a", "a").shows("PASSED")
    assert driver.frames(7, 0.1).buttons("a").shows("CLAP 3")


def test_a_course_made_in_code_reports_each_lesson_once_and_stores_nothing(driver):
    scenario = {"game": "claps", "rules": {"aim": {"do": {"clap": 1}}}, "script": "clap"}
    lessons = tuple(Lesson(title=title, scenario=scenario, shown_first=False) for title in "AB")
    heard = []
    driver.app.teach(Course(title="Review", lessons=lessons), 0, lambda *news: heard.append(news))
    driver.frames().keys("K", "R", "W", "ENTER", "J", "ENTER", "ESCAPE").choose("leave")
    assert [(lesson.title, attempt._replace(seconds=0)) for lesson, attempt in heard] == [
        ("A", Attempt(True, 1, 1, 0)),
        ("B", Attempt(False, 0, 0, 0)),
    ]
    assert marks(driver) == {}


def test_a_players_course_is_listed_beside_a_bad_one_with_version_1_of_its_marks(own_course):
    own_course(), own_course({"title": "Empty"}, "bad.json")
    driver = Driver()
    driver.app.save_progress("school", json.loads(SAMPLE.with_name("progress-v1.json").read_bytes()))
    driver.app.school("coffee")
    assert driver.shows("CRATES") and driver.shows("2/2")
    assert any("bad.json: missing the key 'lessons'" in toast for toast in driver.toasts)
    assert driver.keys("ENTER", "ENTER").top.lesson.title == "Serve two"


def test_a_game_adds_a_page_and_a_drill(claps):
    with Path(claps).open("a", encoding="utf-8") as file:
        file.write("""
    from game.view import MenuPage

    class Diary(MenuPage):
        title, blurb = "DEAR DIARY", "All your claps."
        status = staticmethod(lambda shell: "3 due")

    claps.page(Diary, title="Diary", place="school")
    claps.mode("ovation", tags="drill")
""")
    driver = Driver(mods=(claps,))
    driver.app.school("claps")
    assert driver.frames().keys("DOWN", "ENTER").world.mode.name == "ovation"
    driver.app.pop()
    assert driver.frames().keys("DOWN").shows("3 due") and driver.shows("All your claps.")
    assert driver.keys("ENTER").shows("DEAR DIARY")


def test_a_views_own_restart_and_pause_reach_the_lesson(own_course):
    own_course()
    driver = Driver()
    driver.app.school("coffee", "own:crates/Serve two")
    driver.top.stage.session.restart()
    stage = driver.frames().top.stage
    assert stage.scene.match is stage.session.match
    stage.session.pause()
    assert driver.frames().shows("PAUSED") and driver.keys("ENTER").top.stage.session.running
