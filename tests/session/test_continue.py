"""A game saves itself as it is played, and comes back as it was."""

import dataclasses
import random
import shutil
from itertools import pairwise
from pathlib import Path

import esper
import pytest

from game.api import BadInput, Command, ModApi, TakenBack, Turn, tap
from game.engine import mods, replay
from game.engine.timeline import Timeline
from game.session import session as session_module
from game.session.continuing import Continuing
from game.session.session import Session
from game.storage.saves import Saves
from game.storage.unfinished import MOST_OF_A_KIND
from tests.session.test_session import board, lose, press, wait

SAMPLES = Path(__file__).parents[1] / "samples"


def play(session, seconds):
    for _ in range(round(seconds * 60)):
        list(session.advance(1 / 60))
    return session


@pytest.fixture
def after_a_kill(saves, home):
    """The unfinished games that another launch would find, though nothing has been closed."""

    def found():
        saves.unfinished.wait()
        return Saves(home, writes=False).unfinished.games()

    return found


@pytest.fixture
def continued(registry, settings):
    def load(saves=None, registry=registry):
        saves = saves or Saves.open()
        work = Continuing(saves.unfinished.games()[0], lambda _: registry)
        work.work_for(60)
        return Session(work.timeline, registry, settings, saves, journal=work.journal)

    return load


def test_a_kill_costs_a_second_at_most(start, after_a_kill):
    session = press(start("marathon"), "hard")
    for _ in range(5):
        play(session, 1.3)
        assert 0 <= session.timeline.now - after_a_kill()[0].last.end <= 61


def test_a_save_adds_only_its_own_ticks(start, after_a_kill):
    session, sizes = start("practice"), []
    for _ in range(12):
        play(press(session, "left", "right"), 1)
        sizes.append(after_a_kill()[0].path.stat().st_size)
    assert max(after - before for before, after in pairwise(sizes)) < 200


def test_an_untouched_game_is_kept_only_if_its_clock_has_run_for_a_while(start, saves):
    for seconds, has_clock, kept in ((1, True, 0), (5, False, 0), (5, True, 1)):
        session = start()
        session.has_clock = has_clock
        play(session, seconds).close()
        assert len(saves.unfinished.games()) == kept


def test_games_of_one_scenario_are_two_games(start, saves):
    press(start(seed=5), *["hard"] * 5).close()
    press(start(seed=5), "hard").close()
    lose(start(seed=5))
    assert [each.last.end for each in saves.unfinished.games()] == [1, 5]


def test_past_the_limit_the_shortest_becomes_a_starred_replay(start, saves):
    for ticks in [*range(20, 20 + MOST_OF_A_KIND), 1]:
        wait(press(start(), "left"), ticks).close()
    press(start("sprint"), "left").close()
    assert (saves.tidy(), saves.tidy()) == (1, 0)
    (run,) = saves.replays()
    assert (run.kept, run.marks, replay.read(run.replay).ticks) == (True, ("unfinished",), 21)
    assert len(saves.unfinished.games()) == MOST_OF_A_KIND + 1


def test_a_continued_game_keeps_its_marks_and_notes_and_is_not_ranked(start, saves, continued):
    session = press(start(), "hard")
    session.marks.add("used help")
    session.notes |= {"hinted": True, "brush": object()}
    session.close()
    again = continued(saves)
    assert (board(again), again.paused, again.notes) == (board(session), True, {"hinted": True})
    assert lose(again).outcome.reasons == ("continued", "used-help") and saves.tables() == []
    assert saves.unfinished.games() == []
    again.restart()
    assert lose(again).outcome.is_new_best


def test_a_chosen_seed_lasts_through_continue_and_restart_and_a_dealt_one_does_not(start, continued):
    for request, marks in (({"seed": 5}, {"seeded"}), ({}, set())):
        session = press(start("sprint", **request), "hard")
        session.close()
        again = continued()
        again.restart()
        assert (again.world.scenario.seed == session.world.scenario.seed, again.marks) == (bool(marks), marks)


@pytest.mark.parametrize("seed", range(3))
def test_through_many_kills_undos_and_restarts_it_is_one_game_that_verifies(start, saves, continued, seed):
    session, dice = press(start("practice", seed=seed), "hard"), random.Random(seed)
    for _ in range(12):
        for _ in range(8):
            dice.choice([session.undo, session.undo, session.redo, session.resume, session.resume])()
            session.send(Command(dice.choice(["left", "cw", "hard", "hard"]), dice.random() < 0.6))
            play(session, dice.random() / 2)
        session.pause()
        saves.unfinished.wait()
        (file,) = saves.path.parent.glob("unfinished/*")
        file.write_bytes(file.read_bytes() + b'{"start":12,"en')
        before, saves = session, Saves.open()
        session = continued(saves)
        assert session.match.result() == before.match.result()


def test_a_game_goes_on_under_the_rules_that_it_began_with_even_through_a_reload(
    registry, settings, saves, continued, tmp_path
):
    press(Session.start({"game": "drop"}, registry, settings, saves), "hard").close()
    old, newer = registry.game("drop"), registry.copy()
    ModApi(newer).game("drop").set_rules(width=12)
    ModApi(newer).game("drop").corrected(old.rules_version + 1, width=10)
    session = continued(saves, newer)
    (file := tmp_path / "other.py").write_text("def register(api): pass")
    session.reload(mods.load(newer, [mods.named(file)])[0])
    assert (session.world.rules.width, session.marks) == (10, {"continued"})
    session.restart()
    assert session.world.rules.width == 12


def test_under_other_mods_the_new_game_takes_the_old_ones_place(start, saves, registry, tmp_path):
    session = play(press(start(), "hard"), 1.1)
    (file := tmp_path / "wide.py").write_text("def register(api): api.game('drop').set_rules(width=12)")
    session.reload(mods.load(registry, [mods.named(file)])[0])
    assert [[mod.name for mod in each.head.mods] for each in saves.unfinished.games()] == [["wide"]]


def test_two_copies_that_play_on_from_one_game_each_keep_theirs(start, saves, continued, after_a_kill):
    first = play(press(start("sprint"), "hard"), 1.1)
    saves.unfinished.wait()
    second = continued()
    second.resume()
    press(second, "left", "hard").close()
    for _ in range(2):
        play(press(first, "right"), 1.1)
        saves.unfinished.wait()
    first.close()
    assert {each.last.end for each in after_a_kill()} == {first.timeline.now, second.timeline.now}
    assert first.marks == {"continued"}


@pytest.mark.parametrize("meddle", ["remove", "older", "folder"])
def test_a_file_that_is_taken_away_during_play_comes_back_whole(start, saves, continued, meddle):
    session = play(press(start(), "hard"), 1.1)
    (file,) = (each.path for each in saves.unfinished.games())
    older = file.read_bytes()
    play(press(session, "hard"), 1.1).pause()
    saves.unfinished.wait()
    {"remove": file.unlink, "older": lambda: file.write_bytes(older)}.get(
        meddle, lambda: shutil.rmtree(file.parent)
    )()
    saves.poll(1)
    saves.unfinished.wait()
    assert board(continued()) == board(session) and session.marks == set()


def test_a_game_killed_as_it_ends_is_stored_once(start, saves, continued, monkeypatch, home):
    session = play(press(start(), "hard"), 1.1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(saves, "_write_replay", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt))
        lose(session)
    (file,) = home.glob("unfinished/*")
    left = file.read_bytes()
    again = Saves.open()
    assert continued(again).outcome.is_new_best
    again.close()
    file.write_bytes(left)
    last = Saves.open()
    assert (last.unfinished.games(), len(last.all_runs()), last.close(), file.exists()) == ([], 1, [], False)


def test_a_restart_gives_a_game_up_unless_it_is_long(start, saves, monkeypatch):
    monkeypatch.setattr(session_module, "LONGEST_GIVEN_UP", 200)
    session = start()
    session.has_clock = True
    play(press(session, "left"), 2).restart()
    assert saves.unfinished.games() == []
    wait(press(session, "left"), 200).restart()
    assert [each.last.end for each in saves.unfinished.games()] == [201] and "home screen" in session.notices[
        0
    ]


def test_a_restart_with_changes_takes_the_old_games_place_at_once(start, after_a_kill):
    play(press(start("marathon"), "hard"), 1.1).restart(lines=7)
    assert [each.head.scenario["lines"] for each in after_a_kill()] == [7]


def test_damage_is_named_and_kept_and_spoils_no_other_game(start, saves, home, continued):
    play(press(start(), "hard"), 3.1).close()
    (file,) = home.glob("unfinished/*")
    head, _, *rest = file.read_bytes().splitlines(keepends=True)
    file.with_name("junk.jsonl").write_bytes(b"\xff\x00 junk\n")
    file.with_name("newer.jsonl").write_bytes(head.replace(b'"version": 1', b'"version": 9', 1) + rest[0])
    assert len(saves.unfinished.games()) == 1 and len(list(home.glob("unfinished/junk.damaged-*"))) == 1
    junk, newer = sorted(saves.take_problems())
    assert "line 1: is damaged. It is kept as" in junk and "update it" in newer
    file.write_bytes(b"".join([head, b"scribble\n", *rest]))
    with pytest.raises(BadInput, match="line 2: is damaged"):
        continued()


def test_a_mod_whose_name_is_no_text_is_saved_all_the_same(registry, saves):
    blueprint = registry.blueprint({"game": "drop", "script": "hard " * 30})
    odd = mods.LoadedMod("caf\udce9", Path())
    timeline = Timeline.played(dataclasses.replace(blueprint, mods=(odd,)))
    journal = saves.unfinished.begin(timeline, {})
    journal.add(timeline, 0, {})
    saves.unfinished.put_down(journal)
    assert Saves.open().unfinished.games()[0].head.mods[0].name == odd.name
    assert saves.finish(timeline).run.table.mods == "caf\\udce9" and saves.take_problems() == []


def test_a_game_that_the_first_release_left_moves_to_a_file_when_it_is_continued(home, continued):
    home.mkdir()
    shutil.copy(SAMPLES / "saves-1.sqlite3", home / "saves.sqlite3")
    press(continued(), "hard").close()
    assert [each.last.end for each in Saves.open().unfinished.games()] == [63]
    lose(continued(saves := Saves.open()))
    assert (saves.unfinished.games(), len(saves.all_runs())) == ([], 3)


def test_the_samples_of_version_2_open_whole(home, continued):
    (home / "unfinished").mkdir(parents=True)
    shutil.copy(SAMPLES / "saves-2.sqlite3", home / "saves.sqlite3")
    shutil.copy(SAMPLES / "unfinished-1.jsonl", home / "unfinished")
    session = continued(saves := Saves.open())
    assert (session.timeline.now, session.request["seed"], session.notes) == (195, 5, {"hinted": True})
    assert session.marks == {"continued", "rewound", "seeded"}
    assert [run.marks for run in saves.all_runs()] == [(), (), ("seeded",)]
    assert saves.latest("drop").request == {"game": "drop", "mode": "marathon"}
    assert saves.all_progress() == {"sample": {"levels": {"1": 3}, "tutorial_seen": True}}


class Stack(esper.Processor):
    """A game of nothing but moves and its own undo."""

    def process(self, tick):
        moves = tick.one(list)
        for command in (each for each in tick.commands if each.pressed):
            if command.action != "undo":
                moves.append(command.action)
                tick.emit(Turn())
            elif moves and moves.pop():
                tick.emit(TakenBack())


def test_a_games_own_undo_gets_back_past_every_restart(registry, settings, saves):
    game = ModApi(registry := registry.copy()).add_game("stack", setup=lambda _: esper.create_entity([]))
    game.mode("play")
    game.add("stack", Stack)
    for name in ("a", "b", "c", "undo"):
        game.action(name)
    session = Session.start({"game": "stack"}, registry, settings, saves)
    for move in "ab":
        press(session, move).restart()
    press(session, "c")
    assert [[*press(session, "undo").world.one(list)] for _ in range(6)] == [[], ["b"], [], ["a"], [], []]
    session.close()
    assert len(saves.unfinished.games()) == 1


def test_practice_restarts_from_its_set_up_and_that_can_be_undone(start, continued):
    session = start("practice")
    session.send(*tap("paint", 0, 19, "X"), *tap("deal", "IOT"))
    set_up = wait(session, 3).match.result()
    played = board(press(session, "hard", "hard"))
    session.close()
    for each in (continued(), session):
        each.restart()
        each.restart()
        assert [each.match.result()[key] for key in ("board", "next")] == [set_up["board"], set_up["next"]]
    assert press(session, "hard").undo() and board(session) == set_up["board"]
    assert session.undo() and board(session) == played
