"""Records, progress, kept replays and Continue."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import esper
import msgspec
import pytest

from game.api import ModApi
from game.engine import mods, replay
from game.engine.definition import Record
from game.engine.timeline import Timeline
from game.storage import saves as saves_module
from game.storage import schema
from game.storage.merge import merged
from game.storage.runs import Table
from game.storage.saves import Saves
from game.titles import built_in

SAMPLES = Path(__file__).parents[1] / "samples"
CLASSIC = Table("drop", "classic")


class Stars(msgspec.Struct):
    levels: dict[int, int] = {}
    tutorial_seen: bool = False


class Finish(esper.Processor):
    def process(self, tick):
        if tick.pressed("win") or tick.pressed("lose"):
            tick.end(won=bool(tick.pressed("win")))


@pytest.fixture(scope="module")
def registry():
    registry = built_in()
    race = ModApi(registry).add_game("race", title="Race")
    race.mode("dash", record=Record("ticks", lowest_wins=True, needs_win=True))
    race.add("finish", Finish)
    race.action("win")
    race.action("lose")
    return registry


@pytest.fixture
def play(registry):
    def played(script, game="race", **scenario):
        return Timeline.played(registry.blueprint({"game": game, "script": script, **scenario}))

    return played


@pytest.fixture
def saves():
    with closing(Saves.open()) as opened:
        yield opened


def test_a_best_must_beat_the_one_before(saves, play):
    outcomes = [saves.finish(play(f"wait:{ticks} win")) for ticks in (50, 70, 50, 30)]
    first = outcomes[0].value
    assert [outcome.is_new_best for outcome in outcomes] == [True, False, False, True]
    assert [outcome.previous_best for outcome in outcomes] == [None, first, first, first]
    assert [run.value - first for run in saves.runs(Table("race", "dash"))] == [0, 20, 0, -20]
    assert saves.best(play("").blueprint).value == first - 20


def test_a_lost_race_sets_no_record(saves, play):
    assert saves.finish(play("lose")).value is None
    assert saves.tables() == [] and len(saves.replays()) == 1


@pytest.mark.parametrize(
    ("script", "custom", "mark"),
    [
        ("hard rewind:1 " + "hard " * 30, False, "rewound"),
        ("hard " * 30, True, "scenario"),
        ("hard", False, "unfinished"),
    ],
)
def test_marked_runs_keep_their_replay_and_stay_out_of_the_records(saves, play, script, custom, mark):
    timeline = play(script, "drop")
    timeline.marks |= {"scenario"} if custom else set()
    outcome = saves.finish(timeline)
    assert (outcome.marks, outcome.is_new_best, saves.best(CLASSIC)) == ((mark,), False, None)
    assert outcome.value > 0 and saves.replays() == [outcome.run]


def test_modded_runs_have_a_table_of_their_own(saves, tmp_path):
    (file := tmp_path / "wide.py").write_text("def register(api): api.game('drop').set_rules(width=12)")
    registry, _ = mods.load(built_in(), [mods.named(file)])
    outcome = saves.finish(Timeline.played(registry.blueprint({"game": "drop", "script": "hard " * 30})))
    assert (outcome.marks, saves.best(CLASSIC)) == (("modded",), None)
    assert saves.tables() == [CLASSIC._replace(mods="wide")]


def test_chosen_rules_make_another_table_unless_they_are_the_defaults(saves, play):
    for rules in ({"Width": 10, "rotation": "classic"}, {}, {"width": 12}):
        saves.finish(play("hard " * 30, "drop", rules=rules))
    assert {table.rules: len(saves.runs(table)) for table in saves.tables()} == {"{}": 2, '{"width": 12}': 1}


def test_a_run_comes_back_with_its_details_and_a_replay_that_verifies(saves, play, registry):
    timeline = play("left cw " + "hard " * 30, "drop")
    saves.finish(timeline, details={"splits": [1, 2]})
    run = Saves.open().best(CLASSIC)
    assert run.details == {"splits": [1, 2]}
    assert replay.played(replay.read(run.replay), registry).match.result() == timeline.match.result()


def test_only_best_recent_and_pinned_replays_are_kept(saves, play):
    saves.replay_folder.mkdir()
    (saves.replay_folder / "from-a-friend.json").write_text("{}")
    runs = []
    for ticks in range(saves_module.RECENT_REPLAYS + 10):
        runs.append(saves.finish(play(f"wait:{ticks} win")).run)
        if ticks == 5:
            saves.keep_replay(runs[-1])
    kept = {run.replay.name for run in [*runs[:3], runs[5], *runs[10:]]}
    assert {run.replay.name for run in saves.replays()} == kept
    assert {file.name for file in saves.replay_folder.iterdir()} == kept | {"from-a-friend.json"}
    assert len(saves.runs(Table("race", "dash"))) == len(runs)
    assert [file.name for file in saves.other_replays()] == ["from-a-friend.json"]


def test_deleting_a_replay_keeps_the_record(saves, play):
    run = saves.finish(play("win")).run
    saves.delete_replay(run)
    assert not run.replay.exists() and saves.replays() == [] and saves.best(run.table).id == run.id


def test_two_copies_keep_each_others_progress(saves):
    other = Saves.open()
    ours, theirs = saves.progress("cafe", Stars), other.progress("cafe", Stars)
    ours.levels[1], theirs.levels[2], theirs.tutorial_seen = 3, 1, True
    other.set_progress("cafe", theirs)
    saves.set_progress("cafe", ours)
    assert Saves.open().progress("cafe", Stars) == Stars({1: 3, 2: 1}, True)


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "joined"),
    [
        ([0, 0], [3, 0], [0, 2], [3, 2]),
        (["a"], ["a", "b"], ["a", "c"], ["a", "b", "c"]),
        ({"a": 1}, {}, {"a": 1, "later": 2}, {"later": 2}),
        (1, 2, 3, 2),
    ],
)
def test_merging(base, ours, theirs, joined):
    assert merged(base, ours, theirs) == joined


def test_progress_that_does_not_fit_is_kept_aside(saves):
    saves.set_progress("cafe", msgspec.defstruct("Odd", [("levels", str)])("nine"))
    assert saves.progress("cafe", Stars) == Stars()
    saves.set_progress("cafe", Stars({1: 1}))
    assert "cafe.damaged" in saves.take_problems()[0] and b"nine" in saves.path.read_bytes()


@pytest.fixture
def sample(home):
    home.mkdir()
    return shutil.copy(SAMPLES / "saves-1.sqlite3", home / "saves.sqlite3")


def test_the_version_1_sample_opens(sample, registry):
    saves = Saves.open()
    assert (saves.best(CLASSIC).value, len(saves.runs(CLASSIC))) == (206, 2)
    assert saves.progress("sample", Stars) == Stars({1: 3}, True)
    assert replay.played(saves.unfinished.games()[0].as_replay(), registry).now == 62
    assert saves.take_problems() == []


def test_an_older_file_is_migrated_in_place(sample, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["CREATE TABLE medals (name TEXT)"]])
    assert Saves.open().best(CLASSIC).value == 206
    with closing(sqlite3.connect(sample)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(schema.MIGRATIONS),)
        assert connection.execute("SELECT * FROM medals").fetchall() == []


def test_a_migration_that_fails_changes_nothing(sample, monkeypatch):
    before = sample.read_bytes()
    monkeypatch.setattr(
        schema,
        "MIGRATIONS",
        [*schema.MIGRATIONS, ["DELETE FROM progress", "CREATE UNIQUE INDEX one ON runs (game)"]],
    )
    assert Saves.open().take_problems() and sample.read_bytes() == before
