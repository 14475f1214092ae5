"""Kills, full disks, locks and damage lose nothing that was saved, and never stop play."""

import itertools
import os
import random
import shutil
import signal
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
import pytest

from game.engine import replay
from game.engine.timeline import Timeline
from game.storage import database
from game.storage.runs import Table
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.titles import built_in

CLASSIC = Table("drop", "classic")
KILLS = 100
needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and POSIX signals")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


class Count(msgspec.Struct):
    games: int = 0


@pytest.fixture(scope="module")
def game():
    return Timeline.played(built_in().blueprint({"game": "drop", "script": "hard " * 30}))


@pytest.fixture
def file(game):
    """A save file that holds one run."""
    with closing(Saves.open()) as saves:
        saves.finish(game)
    return saves.path


def in_child(work):
    """Runs a function in a forked process that never returns to pytest."""
    child = os.fork()
    if child == 0:
        try:
            work()
            os._exit(0)
        finally:
            os._exit(1)
    return child


def save_for_ever(game, left, pipe):
    saves, settings = Saves.open(), Settings.load()
    for games in itertools.count(saves.progress("count", Count).games + 1):
        run = saves.finish(game).run
        saves.set_progress("count", Count(games))
        journal = saves.unfinished.begin(left, {})
        journal.add(left, 0, {})
        for earlier in saves.unfinished.games()[1:]:
            saves.unfinished.discard(earlier)
        saves.unfinished.put_down(journal)
        settings.set("disabled_mods", [str(games)])
        os.write(pipe, f"{games} {run.id}\n".encode())


@needs_fork
def test_saves_survive_a_process_killed_at_100_random_moments(game):
    Settings.load().set("ghost", False)
    left = Timeline.played(built_in().blueprint({"game": "drop", "seed": 1, "script": "left"}))
    moments, acknowledged, games = random.Random(4), set(), 0
    for kill in range(KILLS):
        reading, writing = os.pipe()
        child = in_child(lambda pipe=writing: save_for_ever(game, left, pipe))
        os.close(writing)
        with os.fdopen(reading) as pipe:
            # Waiting for a first save puts most kills among the writes, however slow the machine is.
            lines = [pipe.readline()] if kill % 5 else []
            time.sleep(moments.uniform(0, 0.015))
            os.kill(child, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
            for line in [*lines, *pipe]:
                games = int(line.split()[0])
                acknowledged.add(line.split()[1])
        settings = Settings.load()
        with closing(Saves.open()) as saves:
            runs = saves.runs(CLASSIC, limit=100_000)
            assert acknowledged <= {run.id for run in runs}
            assert saves.progress("count", Count).games >= games <= int(*settings.disabled_mods or "0")
            assert not games or (saves.unfinished.games() and replay.read(runs[-1].replay).ticks == game.now)
            assert saves.take_problems() == settings.take_problems() == [] and not settings.ghost
        assert [*saves.path.parent.rglob(".*"), *saves.path.parent.glob("*-journal")] == []
    assert len(acknowledged) >= KILLS * 4 // 5


@needs_fork
def test_copies_that_start_and_save_together_lose_nothing(game, monkeypatch):
    def play():
        with closing(Saves.open()) as saves:
            for _ in range(10):
                saves.finish(game)

    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 30)
    assert [os.waitpid(child, 0)[1] for child in [in_child(play) for _ in range(3)]] == [0, 0, 0]
    assert len(Saves.open().runs(CLASSIC)) == 30


@contextmanager
def locked(file, kind="IMMEDIATE"):
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute(f"BEGIN {kind}")
        yield


@needs_fork
def test_a_full_disk_loses_nothing_and_the_run_is_saved_once_there_is_room(file, game):
    def play():
        import resource

        saves, room = Saves.open(), resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, room[1]))
        saves.finish(game)
        assert len(saves.runs(CLASSIC)) == 2 and len(saves.take_problems()) == 2
        resource.setrlimit(resource.RLIMIT_FSIZE, room)
        saves.close()

    assert os.waitpid(in_child(play), 0)[1] == 0
    assert [bool(run.replay) for run in Saves.open().runs(CLASSIC)] == [True, False]


def test_a_read_only_file_is_read_and_left_as_it_is(file, game, monkeypatch):
    before, connect = file.read_bytes(), sqlite3.connect

    def read_only(path, **options):
        # File permissions would not bind a test that runs as root.
        return (
            connect(f"{file.as_uri()}?mode=ro", uri=True, **options)
            if path == file
            else connect(path, **options)
        )

    monkeypatch.setattr(sqlite3, "connect", read_only)
    with closing(Saves.open()) as saves:
        assert saves.finish(game).previous_best == 206 and len(saves.runs(CLASSIC)) == 2
        assert "readonly" in saves.take_problems()[0]
    assert file.read_bytes() == before


def test_a_run_that_meets_a_lock_counts_now_and_is_saved_later(file, game, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    saves = Saves.open()
    with locked(file):
        assert saves.finish(game).previous_best == 206
        saves.set_progress("count", Count(2))
        assert len(saves.runs(CLASSIC)) == 2 == saves.progress("count", Count).games
        assert "cannot be saved" in saves.take_problems()[-1]
    saves.close()
    assert len(Saves.open().runs(CLASSIC)) == 2 == Saves.open().progress("count", Count).games


def test_a_file_that_is_locked_at_launch_is_read_once_it_is_free(file, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    with locked(file, "EXCLUSIVE"):
        saves = Saves.open()
        assert saves.best(CLASSIC) is None and "locked" in saves.take_problems()[0]
    assert saves.best(CLASSIC).value == 206 and not list(file.parent.glob("*damaged*"))


def test_with_no_usable_folder_records_last_for_the_launch(home, game):
    home.write_text("a file in the folder's place")
    saves = Saves.open()
    assert [saves.finish(game).is_new_best for _ in range(2)] == [True, False]
    assert len(saves.take_problems()) == 2


def altered(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.executescript(statement)


DAMAGE = {
    "not a database": lambda file: file.write_bytes(b"dear diary" * 500),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:9000]),
    "scribbled on": lambda file: file.write_bytes(
        file.read_bytes()[:4096].ljust(file.stat().st_size, b"\xa5")
    ),
    "a table gone": lambda file: altered(file, "DROP TABLE progress"),
    "another program's": lambda file: altered(file, "PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_reported(file, game, damage):
    DAMAGE[damage](file)
    before = file.read_bytes()
    saves = Saves.open()
    (aside,) = file.parent.glob("saves.damaged-*")
    assert aside.read_bytes() == before and aside.name in saves.take_problems()[0]
    assert saves.finish(game).is_new_best and len(Saves.open().runs(CLASSIC)) == 1


def test_a_file_from_a_newer_release_is_left_untouched(file, game):
    altered(file, "PRAGMA user_version = 99")
    before = file.read_bytes()
    with closing(Saves.open()) as saves:
        saves.finish(game)
        assert saves.best(CLASSIC).value == 206
        (problem,) = saves.take_problems()
    assert "newer" in problem and file.read_bytes() == before


def test_an_edited_row_is_skipped(file, game):
    altered(file, "UPDATE runs SET value = 'lots'; INSERT INTO suspended VALUES ('drop', '', 0, 0, '{')")
    saves = Saves.open()
    assert (saves.runs(CLASSIC), saves.unfinished.games()) == ([], [])
    assert saves.finish(game).value == 206


class Levels(msgspec.Struct):
    highest: int = 1
    moves: dict[str, int] = {}


def swapped_in(file, data):
    file.with_name("incoming").write_bytes(data)
    file.with_name("incoming").replace(file)


MEDDLING = {
    "removed": lambda file, _: file.unlink(),
    "folder removed": lambda file, _: shutil.rmtree(file.parent),
    "emptied": lambda file, _: file.write_bytes(b""),
    "scribbled on": lambda file, _: file.write_bytes(b"dear diary" * 500),
    "an older copy moved over it": swapped_in,
    "an older copy written into it": lambda file, older: file.write_bytes(older),
}


@pytest.mark.parametrize("then", ["plays", "waits", "quits"])
@pytest.mark.parametrize("meddling", MEDDLING)
def test_whatever_is_done_to_the_file_meanwhile_nothing_is_lost(file, game, meddling, then):
    saves = Saves.open()
    saves.set_progress("levels", Levels(2, {"1": 20}))
    older = file.read_bytes()
    saves.set_progress("levels", Levels(3, {"1": 12, "2": 9}))
    saves.keep_replay(saves.best(CLASSIC))
    saves.finish(game)
    MEDDLING[meddling](file, older)
    for _ in range(2):
        {"plays": lambda: saves.finish(game), "waits": lambda: saves.poll(1), "quits": saves.close}[then]()
    found = Saves(file.parent, writes=False)
    assert [run.kept for run in found.all_runs()] == [True, False, *[False] * 2 * (then == "plays")]
    assert found.progress("levels", Levels) == Levels(3, {"1": 12, "2": 9}) and saves.close() == []


def test_a_file_from_another_machine_is_merged_also_with_two_copies_running(file, game, tmp_path):
    with closing(Saves.open(tmp_path / "elsewhere")) as theirs:
        theirs.finish(game)
        theirs.set_progress("levels", Levels(7, {"6": 30}))
    first, second = Saves.open(), Saves.open()
    first.set_progress("levels", Levels(2, {"1": 20}))
    swapped_in(file, theirs.path.read_bytes())
    for each in (second, first, second):
        each.finish(game)
    assert [len(each.all_runs()) for each in (first, second, Saves.open())] == [5, 5, 5]
    assert Saves.open().progress("levels", Levels) == Levels(7, {"6": 30, "1": 20})


def test_a_first_releases_file_that_takes_its_place_is_migrated_and_merged(file, game):
    saves = Saves.open()
    swapped_in(file, (Path(__file__).parents[1] / "samples" / "saves-1.sqlite3").read_bytes())
    saves.finish(game)
    assert (len(Saves.open().all_runs()), len(Saves.open().unfinished.games())) == (4, 1)


def test_a_run_that_is_still_locked_out_at_the_end_is_reported_and_can_be_continued(file, game, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    saves = Saves.open()
    journal = saves.unfinished.begin(game, {})
    journal.add(game, 0, {})
    with locked(file):
        saves.finish(game, journal=journal)
        assert saves.unfinished.games() == []
        assert saves.close() == ["records and progress could not be saved: database is locked"]
    assert [each.last.end for each in Saves.open().unfinished.games()] == [game.now]


@needs_fork
def test_what_a_dead_process_left_is_swept_and_a_live_ones_is_not(home, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    os.waitpid(dead := in_child(lambda: None), 0)
    (home / "replays").mkdir(parents=True)
    for process in (dead, os.getpid()):
        for path in (home / f".settings.toml.{process}.tmp", home / "replays" / f".a.json.{process}.tmp"):
            path.write_text("half")
        (tmp_path / f"block-drop-mod.{process}.x1" / "art").mkdir(parents=True)
    (home / ".notes.tmp").write_text("somebody's own")
    Saves.open()
    left = [*home.rglob("*.tmp"), *tmp_path.glob("block-drop-mod*")]
    assert len(left) == 4 and not any(f".{dead}." in path.name for path in left)
