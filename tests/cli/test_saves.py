"""`blockdrop saves` reads whatever is there, and changes none of it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.storage import database

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def saves(blockdrop, home):
    def state():
        return {
            path: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns)
            for path in home.parent.rglob("*")
        }

    def run():
        before, outcome = state(), blockdrop("saves")
        assert state() == before
        return outcome

    return run


@pytest.fixture
def old(home):
    home.mkdir()
    return Path(shutil.copy(SAMPLES / "saves-1.sqlite3", home / "saves.sqlite3"))


def test_with_no_saves_it_makes_no_folder(saves):
    assert saves().results == [{"runs": [], "unfinished": [], "progress": {}}]


def test_the_first_releases_saves_are_read_as_they_are(saves, old):
    (found,) = saves().results
    assert [
        [each[key] for key in ("game", "mode", "ticks", "marks")]
        for each in found["runs"] + found["unfinished"]
    ] == [["drop", "classic", ticks, []] for ticks in (11, 311, 62)]
    assert found["progress"] == {"sample": {"levels": {"1": 3}, "tutorial_seen": True}}


def test_it_lists_a_game_that_is_being_played(saves, driver):
    driver.play(game="swap", seed=5, chosen=True).keys("LEFT", "P").app.saves.unfinished.wait()
    (left,) = saves().results[0]["unfinished"]
    assert (left["game"], left["mode"], left["ticks"], left["marks"]) == ("swap", "endless", 2, ["seeded"])


def test_a_file_that_is_locked_or_half_written_gives_what_was_last_saved(saves, old, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    journal = old.with_name("saves.sqlite3-journal")
    with closing(sqlite3.connect(old, isolation_level=None)) as other:
        other.executescript("PRAGMA cache_size = 1; BEGIN EXCLUSIVE; DELETE FROM runs")
        other.execute("INSERT INTO progress VALUES ('big', zeroblob(200000))")
        assert len(saves().results[0]["runs"]) == 2
        as_a_kill_leaves_them = {path: path.read_bytes() for path in (old, journal)}
    for path, data in as_a_kill_leaves_them.items():
        path.write_bytes(data)
    assert len(saves().results[0]["runs"]) == 2


def test_a_damaged_file_is_named(saves, old):
    old.write_bytes(b"dear diary" * 500)
    status, out, err = saves()
    assert (status, out) == (2, "") and "saves.sqlite3: damaged" in err


def test_a_damaged_unfinished_game_is_named_and_the_rest_is_printed(saves, old, home):
    (home / "unfinished").mkdir()
    (home / "unfinished" / "junk.jsonl").write_text("[]\n")
    outcome = saves()
    assert len(outcome.results[0]["unfinished"]) == 1 and "junk.jsonl: line 1: is damaged" in outcome.err
