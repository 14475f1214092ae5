"""Course files, through the command line."""

import json

import pytest

from tests.school.conftest import SAMPLE


def sample():
    return json.loads(SAMPLE.read_text(encoding="utf-8"))


def test_version_1_is_exported_as_scenarios_that_win(blockdrop):
    printed = blockdrop("school", "export", SAMPLE).out
    assert [each["name"] for each in json.loads(printed)] == ["Basics: Serve one", "Tests: Serve two"]
    results = blockdrop("sim", "-", stdin=printed).out.splitlines()
    assert [json.loads(line)["won"] for line in results] == [True, True]


def test_what_is_exported_is_a_course(blockdrop, own_course):
    path = own_course(json.loads(blockdrop("school", "export", SAMPLE).out))
    assert blockdrop("school", "check", path)[:2] == (0, "2 lessons, 0 faults\n")


def test_export_has_a_named_mods_course_but_not_the_players(blockdrop, claps, own_course):
    own_course()
    names = [each["name"] for each in json.loads(blockdrop("school", "export", "--mod", claps).out)]
    assert names[-2:] == ["Clap 2", "Clap 3"] and "Basics: Serve one" not in names


def test_check_names_what_is_not_won_and_what_wins_itself(blockdrop, claps, own_course):
    scenarios = [{"game": "claps", "rules": {"aim": {"do": {name: 1}}}} for name in ("clap", "second")]
    status, _, err = blockdrop("school", "check", own_course(scenarios), "--mod", claps)
    assert status == 1
    assert "lessons[0]: its script does not win it" in err and "lessons[1]: it is won by waiting" in err


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(version=2), "is a version 2 course"),
        (lambda data: data.update(lessons=[]), "lessons: expected a list of at least 1"),
        (lambda data: data.pop("title"), "missing the key 'title'"),
        (lambda data: data["lessons"][1].update(id="serve"), "lessons[1]: another lesson is also called"),
        (lambda data: data["lessons"][0].update(hint=[]), "lessons[0]: unknown key 'hint'; did you mean"),
        (lambda data: data["lessons"][1]["scenario"].update(bord=[]), "lessons[1]: unknown key 'bord'"),
        (lambda data: data["lessons"][0]["scenario"].update(script="jump"), "lessons[0], script, word 1"),
        (lambda data: data["scenario"].pop("game"), "lessons[0]: missing the key 'game'"),
    ],
)
def test_a_bad_course_is_named_with_its_place(blockdrop, own_course, change, message):
    change(data := sample())
    status, out, err = blockdrop("school", "check", own_course(data))
    assert (status, out) == (2, "") and f"crates.json: {message}" in err
