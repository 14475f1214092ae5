"""A game being played, with no window."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from game.api import BadInput, Command, Progress, tap
from game.engine import replay
from game.session.session import Session


def press(session, *actions):
    for action in actions:
        session.send(*tap(action))
        session.step()
    return session


def wait(session, ticks):
    for _ in range(ticks):
        session.step()
    return session


def lose(session):
    while not session.over:
        press(session, "hard")
    return session


def pieces(session):
    return [world.one(Progress).pieces for world in session.match.worlds]


def board(session):
    return session.match.result()["board"]


def test_it_loads_nothing_that_draws():
    code = "import sys, game.session.session; sys.exit(bool({'PIL', 'arcade', 'pyglet'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_request_gets_a_seed_and_its_modes_countdown_unless_it_is_a_set_position(registry, settings):
    request = {"game": "drop", "mode": "sprint"}
    first, second = (Session.start(request, registry, settings).world for _ in range(2))
    assert first.scenario.seed != second.scenario.seed and first.elapsed == -180
    custom = Session.start(request, registry, settings, custom=True)
    assert (custom.world.elapsed, custom.marks) == (0, {"scenario"})


def test_time_passes_only_while_it_runs(start):
    session = start()
    assert len(list(session.advance(3 / 60))) == 3
    session.pause()
    assert (list(session.advance(3 / 60)), session.running) == ([], False)
    session.resume()
    assert len(list(session.advance(1 / 60))) == 1


def test_resuming_lets_go_of_what_the_people_held(start):
    session = start("marathon")
    session.send(Command("left"))
    wait(session, 1).pause()
    session.resume()
    assert wait(session, 1).world.held == set()


def test_a_flood_of_commands_is_spread_over_ticks_that_a_replay_can_hold(start, registry):
    session = start()
    session.send(*tap("left") * 500)
    assert replay.played(replay.record(wait(session, 40).timeline), registry).now == 40
    assert sum(map(len, session.timeline.batches.values())) == 1000


def test_a_bot_plays_its_seat_and_only_a_run_that_it_plays_for_you_is_marked(start):
    against = wait(start("versus", seats=[{}, {"bot": "hard"}]), 60)
    assert (against.people, pieces(against)[0], against.marks) == ([0], 0, set()) and pieces(against)[1]
    alone = wait(start("marathon", seats=[{"bot": "hard"}]), 60)
    assert (alone.people, alone.marks) == ([], {"bot"}) and pieces(alone)[0]


@pytest.mark.parametrize(
    ("name", "people"),
    [("YOU vs EASY", [0]), ("PLAYER 1 vs PLAYER 2", [0, 1]), ("HARD vs EASY", []), ("", [0, 1])],
)
def test_an_old_name_still_says_who_plays(start, name, people):
    assert start("versus", name=name).people == people


@pytest.mark.parametrize(("bot", "cause"), [("guest", "none was named with --bot"), ("gone", "'gone'")])
def test_our_bot_stands_in_for_one_that_cannot_play(start, bot, cause):
    session = start("versus", seats=[{}, {"bot": bot}])
    (notice,) = session.notices
    assert cause in notice and "Our Hard bot stands in" in notice
    assert session.marks == {"stand-in"} and pieces(wait(session, 60))[1]


def test_each_person_has_their_own_handling_and_a_bot_has_none(start, settings):
    settings.set("handling.das", 90)
    settings.set("handling_2.das", 50)

    def das(**request):
        return [world.scenario.handling.das for world in start("versus", **request).match.worlds]

    plain = start("marathon", script="left").world.scenario.handling.das
    assert das() == [90, 50]
    assert das(seats=[{"bot": "easy"}, {}]) == [plain, 90]
    assert das(seats=[{}, {"handling": {"das": 70}}]) == [90, 70]


def test_a_restart_takes_the_handling_set_by_then_and_a_continued_game_keeps_its_own(
    start, settings, registry
):
    session = press(start("marathon"), "hard")
    settings.set("handling.das", 61)
    continued = Session(session.timeline, registry, settings)
    assert continued.paused and "keeps the handling" in continued.notices[0]
    continued.restart()
    assert continued.world.scenario.handling.das == 61


def test_a_restart_deals_afresh_after_one_second_unless_a_seed_was_given(start):
    for request, is_same in (({}, False), ({"seed": 5}, True)):
        session = start("sprint", countdown=180, **request)
        seed = session.world.scenario.seed
        session.restart()
        assert (session.world.scenario.seed == seed, session.world.elapsed) == (is_same, -60)


def test_a_restart_that_cannot_be_made_changes_nothing(start):
    session = press(start("practice"), "hard")
    timeline, request = session.timeline, session.request
    with pytest.raises(BadInput):
        session.restart(board=["X"])
    assert (session.timeline, session.request) == (timeline, request)


@pytest.mark.parametrize(("ticks", "kept"), [(100, []), (600, [("unfinished",)])])
def test_a_restart_keeps_the_replay_of_a_run_of_ten_seconds(start, saves, ticks, kept):
    wait(press(start(), "hard"), ticks).restart()
    assert [run.marks for run in saves.replays()] == kept


def test_undo_and_redo_walk_through_the_moves_and_a_new_move_ends_the_redos(start):
    session = start("practice")
    boards = [board(session), *(board(press(session, "left", "hard")) for _ in range(3))]
    assert [session.undo() and board(wait(session, 2)) for _ in range(4)] == [*boards[2::-1], False]
    assert [session.redo() and board(session) for _ in range(2)] == boards[1:3]
    assert not press(session, "right", "hard").redo() and session.marks == {"rewound"}


def test_a_ranked_mode_has_no_undo_even_of_a_restart(start):
    session = press(start(), "hard")
    assert not session.undo()
    session.restart()
    assert not session.undo() and board(session) == []


def test_undo_brings_back_a_game_that_was_lost_or_restarted(start):
    session = lose(start("practice"))
    full = board(session)
    session.restart()
    assert session.undo() and board(session) == full
    assert session.undo() and session.running


def test_a_games_own_undo_is_a_move_and_takes_back_a_restart_too(registry, settings):
    level = {"game": "coffee", "board": ["A..."], "colors": {"A": "red"}}
    level["gates"] = [{"color": "red", "side": "E", "start": 0, "length": 1}]
    session = Session.start(level, registry, settings)
    session.send(*tap("drag", "A", 1, 0))
    wait(session, 1).restart()
    assert board(press(session, "undo")) == [".A.."]
    session.undo()
    assert (board(wait(session, 1)), session.marks) == (["A..."], set())


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_undone_redone_or_restarted_the_replay_verifies(start, registry, seed):
    session, dice = start("practice", seed=seed), random.Random(seed)
    controls = [session.undo] * 3 + [session.redo] * 3 + [session.restart, session.pause, session.resume]
    for _ in range(25):
        for _ in range(6):
            if dice.random() < 0.4:
                dice.choice(controls)()
            session.send(Command(dice.choice(["left", "cw", "hold", "hard", "hard"]), dice.random() < 0.6))
            list(session.advance(dice.randrange(5) / 60))
        again = replay.played(replay.parse(replay.record(session.timeline).dumps()), registry)
        assert (again.match.result(), again.marks) == (session.match.result(), session.marks)


def test_a_finished_game_is_stored_once_with_its_details(start, saves):
    session = start()
    session.details = lambda: {"mood": "glad"}
    lose(session).close()
    assert session.take_news() is session.outcome and session.take_news() is None
    assert session.outcome.is_new_best and saves.unfinished.games() == []
    assert [run.details for run in saves.replays()] == [{"mood": "glad"}]
    session.restart()
    assert (session.best, session.outcome) == (saves.replays()[0], None)


def test_with_no_saves_nothing_is_stored(registry, settings, home):
    session = lose(Session.start({"game": "drop"}, registry, settings))
    session.close()
    assert session.outcome is None and not home.exists()


def test_the_version_2_sample_continues_with_its_seats_and_marks(registry, settings):
    recorded = replay.read(Path(__file__).parents[1] / "samples" / "replay-2-drop-versus.json")
    session = Session(replay.played(recorded, registry), registry, settings)
    assert (session.people, list(session.bots), session.marks) == ([0], [1], {"stand-in", "stepped"})
    assert (pieces(session), session.world.scenario.handling.das) == ([8, 13], 100)
