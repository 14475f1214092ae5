"""What `doctor` and the window say of a settings file that is not quite right."""

import json

import pytest

from game.engine.commands import Action
from game.engine.mods import EXAMPLES
from game.storage.settings import Settings
from game.titles import built_in
from game.ui.shell.binding_groups import check_bindings
from tests.support.driver import Driver

LEFT = Action("left", "Move left", keys=("LEFT",))


@pytest.fixture(scope="module")
def registry():
    return built_in()


@pytest.fixture
def loaded(home, registry):
    def load(text):
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_text(text, encoding="utf-8")
        settings = Settings.load()
        settings.declare(registry)
        check_bindings(registry, settings)
        return settings

    return load


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "[handling]\narr = 16 ms",
            "line 2: 'arr = 16 ms' needs its text in one pair of quotes; write arr = \"16 ms\"",
        ),
        ("[handling]\ndas = 116,7", "has a decimal comma; write das = 116.7"),
        ("music_volume = 0.5", "music_volume: is a whole number from 0 to 100; for 0.5, write 50"),
        ("music_volume = 150", "write one from 0 to 100"),
        ("music_volume = 1.2.3", "is not a number"),
        ("[keys.drop]\nleft = A, D", 'write left = ["A", "D"]'),
        ('[keys.drop]\nleft = ["A" "D"]', 'write left = ["A", "D"]'),
        ('disabled_mods = ["C:\\Users\\me"]', "has a backslash"),
        ("ghost = true\nghost = false", "line 2: 'ghost = false' sets what an earlier line has set"),
        ("just some words", "write name = value"),
        ("[keys drop]\nleft = 'A'", "write [keys.drop] alone on its line (the line and those under it are"),
        ("#" * 70_000, "is larger than the limit of 64 KB"),
        ("efects_volume = 3", "did you mean 'effects_volume'?"),
        ("das = 100", "move it under [handling]"),
        ("[handling]\nghost = false", "move it to the top of the file"),
        ("[audio]\nmusic_volume = 0", "unknown table [audio]; move 'music_volume' to the top of the file"),
        ("[tuning]\ndas = 100", "unknown table [tuning]; did you mean [handling]?"),
        ("button.drop.left = 'x'", "did you mean [buttons]?"),
        ("[controls.drop]\nleft = 'A'", "did you mean [keys]?"),
        ("[drop]\nleft = 'A'", "did you mean [keys.drop]?"),
        ("[keys.classic]\nleft = 'A'", "unknown table [keys.classic]; did you mean [keys.drop]?"),
        ("[keys.dorp]\nleft = 'A'", "unknown table [keys.dorp]; did you mean [keys.drop]?"),
        ("[keys]\nhard = 'A'", "put it under [keys.drop]"),
        ("[keys.drop]\nrihgt = 'A'", "did you mean 'right'?"),
        ("[zzz]\nq = 1", "unknown table [zzz]; the tables are "),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubtful_line_gets_one_message_that_says_what_to_write(loaded, text, said):
    (problem,) = loaded(text).take_problems()
    assert said in problem


def test_the_lines_under_a_repeated_heading_land_in_no_other_table(loaded):
    settings = loaded('[keys.drop]\nhard = ["ENTER"]\n[keys.swap]\nswap = ["S"]\n[keys.drop]\nleft = ["J"]\n')
    (problem,) = settings.take_problems()
    assert "line 5: '[keys.drop]' is given twice" in problem
    settings.set("ghost", False)
    for each in (settings, Settings.load()):
        assert (each.keys("drop", LEFT), each.keys("swap", LEFT)) == (("LEFT",), ("LEFT",))


def test_a_heading_that_only_repeats_the_one_before_loses_nothing(loaded):
    assert loaded('[keys.drop]\nhard = ["ENTER"]\n[keys.drop]\nleft = ["J"]\n').keys("drop", LEFT) == ("J",)


def test_the_names_of_a_mod_that_is_off_are_no_fault(loaded, home):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "mine.py").write_text(
        'def register(api):\n    api.add_game("lamps").setting("big", True)\n'
        '    api.game("drop").action("peek", modes="classic")\n'
    )
    text = 'disabled_mods = ["mine"]\n[lamps]\nbig = false\n[keys.lamps]\na = "A"\n[keys.drop]\npeek = "A"\n'
    assert loaded(text).take_problems() == []
    assert len(loaded(text + "[keys.classic]\n").take_problems()) == 1


def test_nor_are_those_of_a_mod_that_was_named_only_once(loaded, home):
    driver = Driver(mods=(str(EXAMPLES / "snake.py"),))
    driver.app.settings.rebind("keys", "snake", driver.app.registry.game("snake").actions["left"], ["A"])
    driver.app.close()
    assert loaded((home / "settings.toml").read_text()).take_problems() == []


def test_doctor_lists_each(loaded, blockdrop, monkeypatch):
    monkeypatch.setattr("game.ui.platform.probe.describe", dict)
    loaded("music_volume = 0.5\n[keys.dorp]\n[audio]\n[handling]\narr = 16 ms\n")
    folders = json.loads(blockdrop("doctor", "--json").out)["Folders"]
    assert "has problems" in folders["Settings"] and sum("problem" in name for name in folders) == 4
