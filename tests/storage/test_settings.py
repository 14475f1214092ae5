"""Settings survive the ways in which people edit files and disks fail."""

import errno
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from game.engine import bindings
from game.engine.commands import Action
from game.engine.registry import Registry
from game.engine.setting import settings_of
from game.storage.settings import NEW_FILE, Settings
from tests.support.layouts import LAYOUTS

SAMPLES = Path(__file__).parents[1] / "samples"
LEFT = Action("left", "Move left", keys=("LEFT",), buttons=("dpleft",))
CLEAN = 'music_volume = 20\nghost = false\n\n[keys.drop]\nleft = ["A", "NUM_4"]\n'


class Feel(msgspec.Struct, frozen=True):
    delay: Annotated[int, msgspec.Meta(ge=0)] = 170
    rate: float = 50


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.toml"


def loaded(file, text):
    file.write_bytes(text.encode() if isinstance(text, str) else text)
    return Settings.load()


def with_feel(settings):
    settings.declare(Registry(settings=settings_of(Feel, "feel")))
    return settings


def test_with_no_file_there_are_defaults_and_nothing_is_written(home):
    settings = Settings.load()
    assert (settings.ghost, settings.keys("drop", LEFT), settings.take_problems()) == (True, ("LEFT",), [])
    assert not home.exists()


def test_a_file_to_edit_is_made_but_never_over_one_that_exists(file):
    Settings.load().create_file()
    assert file.read_text() == NEW_FILE
    loaded(file, CLEAN).create_file()
    assert file.read_text() == CLEAN


def test_a_new_file_states_every_default():
    assert msgspec.toml.decode(NEW_FILE) == msgspec.json.decode(msgspec.json.encode(Settings().table("")))


def test_reading_does_not_import_the_slow_writer():
    code = "import sys, game.storage.settings as s; s.Settings.load(); sys.exit('tomlkit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_version_1_sample_opens(file):
    shutil.copy(SAMPLES / "settings-1.toml", file)
    settings = Settings.load()
    assert (settings.music_volume, settings.color_blind, settings.disabled_mods) == (30, True, ("bombs",))
    assert (settings.keys("drop", LEFT), settings.buttons("drop", LEFT)) == (("LEFT", "A"), ("leftshoulder",))
    assert settings.take_problems() == []


def test_the_sample_with_places_opens(file):
    shutil.copy(SAMPLES / "settings-1-places.toml", file)
    settings = Settings.load()
    settings.use_layout(LAYOUTS["de"])
    assert settings.keys("drop", LEFT) == ("LEFT", "Z", "Y", "SEMICOLON")
    assert (settings.window_size, settings.take_problems()) == ((1200, 850), [])


def test_changes_are_there_next_time():
    settings = with_feel(Settings.load())
    settings.set("effects_volume", 5)
    settings.set("disabled_mods", ("café",))
    settings.set("feel.rate", 16.5)
    settings.rebind("buttons", "drop", LEFT, [])
    for each in (settings, with_feel(Settings.load())):
        assert (each.effects_volume, each.disabled_mods) == (5, ("café",))
        assert (Feel(**each.table("feel")), each.buttons("drop", LEFT)) == (Feel(170, 16.5), ())
    settings.reset_bindings("buttons", "drop")
    assert settings.buttons("drop", LEFT) == Settings.load().buttons("drop", LEFT) == ("dpleft",)


def test_comments_spelling_and_unknown_tables_survive_a_change(file):
    text = "# Mine.\nMusic-Volume = 20  # quiet\n\n[someday]\nx = 1  # keep\n"
    settings = loaded(file, text)
    settings.set("music_volume", 35)
    assert file.read_text() == text.replace("20", "35")
    settings.set("ghost", False)
    assert Settings.load().ghost is False


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.upper(),
        CLEAN.title(),
        CLEAN.lower(),
        CLEAN.replace("20", "20,").replace('4"', '4",'),
        CLEAN.replace("20", '" 20 "').replace("false", "off  // no ghost"),
        CLEAN.replace('"', ""),
        CLEAN.replace('"A"', "\u201cA\u201d").replace(" = ", "\xa0=  "),
        CLEAN.replace("[keys.drop]", "[keys.other]\n[KEYS.Drop]"),
        "// notes\n\n" + CLEAN.replace("music_volume =", "music volume:"),
    ],
)
def test_a_file_as_people_save_it_means_the_same(file, saved):
    settings = loaded(file, saved)
    settings.set("patterns", True)
    for each in (settings, Settings.load()):
        assert (each.music_volume, each.ghost, each.keys("drop", LEFT)) == (20, False, ("A", "NUM_4"))
        assert (each.patterns, each.take_problems()) == (True, [])


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("effects_volume = 101", "effects_volume"),
        ("effects_volume = loud", "effects_volume"),
        ("effects_volume = nan", "effects_volume"),
        ("effects_volume = 2020-01-01", "effects_volume"),
        ("effects_volume =", "effects_volume"),
        ('effects_volume = "open', "effects_volume"),
        ('disabled_mods = ["a",', "disabled_mods"),
        ("buttons = 3", "buttons"),
        ("what is this", "line 1"),
    ],
)
def test_a_bad_value_is_named_and_falls_back_alone(file, line, named):
    settings = loaded(file, f"{line}\n{CLEAN}")
    (problem,) = settings.take_problems()
    assert named in problem and problem.startswith("settings.toml")
    assert (settings.effects_volume, settings.music_volume, settings.ghost) == (80, 20, False)
    assert settings.keys("drop", LEFT) == ("A", "NUM_4")


def test_a_bad_value_in_a_table_falls_back_alone(file):
    settings = loaded(file, '[feel]\ndelay = -1\nrate = 0\n[keys.drop]\nleft = "LEFTT"')
    assert (Feel(**with_feel(settings).table("feel")), settings.keys("drop", LEFT)) == (
        Feel(170, 0),
        ("LEFT",),
    )
    key, delay = settings.take_problems()
    assert "keys.drop.left" in key and "'LEFT'?" in key and "delay" in delay


@pytest.mark.parametrize(
    "damage",
    [b"\x00\xff\xfe\x80" * 99, b"a = " + b"[" * 9999, b"#" * 99999, b"]\n" * 99, b"ghost = false\n]\n"],
)
def test_a_damaged_file_is_reported_and_kept(file, home, damage):
    settings = loaded(file, damage)
    assert settings.take_problems() and file.read_bytes() == damage
    settings.set("patterns", True)
    (aside,) = home.glob("settings.damaged-*.toml")
    assert aside.read_bytes() == damage and aside.name in settings.take_problems()[0]
    assert Settings.load().patterns and Settings.load().take_problems() == []


def test_a_newer_file_is_left_untouched(file):
    settings = loaded(file, text := "version = 2\nghost = false\n")
    settings.set("patterns", True)
    assert (settings.patterns, file.read_text()) == (True, text)
    assert "newer" in settings.take_problems()[0]


def test_a_new_table_beside_dotted_keys_swallows_nothing(file):
    loaded(file, "keys.other.left = 'A'\nghost = false\n").rebind("keys", "drop", LEFT, ["Q"])
    again = Settings.load()
    assert (again.ghost, again.keys("drop", LEFT), again.keys("other", LEFT)) == (False, ("Q",), ("A",))


def test_two_copies_keep_each_others_changes():
    first, second = Settings.load(), Settings.load()
    first.set("ghost", False)
    second.set("patterns", True)
    assert (Settings.load().ghost, Settings.load().patterns) == (False, True)


def test_a_full_disk_loses_nothing_and_the_change_is_saved_later(file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    settings = loaded(file, CLEAN)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        settings.set("music_volume", 1)
    assert (settings.music_volume, file.read_text()) == (1, CLEAN)
    assert "no space left" in settings.take_problems()[0]
    settings.set("patterns", True)
    assert Settings.load().music_volume == 1


@pytest.mark.parametrize("blocked", ["folder is a file", "file is a folder"])
def test_an_unusable_folder_does_not_stop_play(home, blocked):
    home.write_text("") if blocked == "folder is a file" else (home / "settings.toml").mkdir(parents=True)
    settings = Settings.load()
    settings.set("ghost", False)
    assert settings.ghost is False and "cannot be saved" in settings.take_problems()[-1]


PIECES = [
    "ghost",
    "keys",
    "drop",
    "left",
    "feel",
    "version",
    "=",
    ".",
    "[",
    "]",
    "{",
    "}",
    '"',
    ",",
    "1",
    "true",
    "\n",
]


@hypothesis_settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=80)
@given(
    st.lists(st.sampled_from([*PIECES, "[keys]\n", "[keys.drop]\n", "keys.drop.left = 'B'\n", "[[keys]]\n"]))
)
def test_whatever_the_file_holds_a_change_is_saved(file, pieces):
    settings = loaded(file, "".join(pieces))
    settings.set("ghost", False)
    settings.rebind("keys", "drop", LEFT, ["Q"])
    again = Settings.load()
    assert (again.ghost, again.keys("drop", LEFT)) == (False, ("Q",)) or "newer" in str(again.take_problems())


def test_keys_are_known_by_their_signs_and_other_names():
    assert bindings.checked_names("keys", [",", "-", "Return", 1]) == ("COMMA", "MINUS", "ENTER", "1")


def test_actions_conflict_only_if_some_mode_has_both():
    found = bindings.conflicts({"a": ["Z"], "b": ["X", "Z"], "c": ["Z"]}, [["a", "b"], ["c"]])
    assert found == {("a", "Z"): ["b"], ("b", "Z"): ["a"]}
