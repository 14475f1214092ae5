import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import BadInput, Match
from game.engine import replay
from game.engine.digest import digest
from game.engine.timeline import MOST_KEYFRAMES, Timeline
from game.titles import built_in

REGISTRY = built_in()
GAME = "left hard wait:70 cw right hard wait:70 left left left hard wait:70"
words = st.lists(st.sampled_from(["left", "+right", "-right", "cw", "soft", "hard", "wait:1"]), max_size=60)


def played(text, **scenario):
    return Timeline.played(REGISTRY.blueprint({"game": "drop", "seed": 5, "script": text, **scenario}))


@given(words, words, words)
def test_a_rewound_detour_leaves_no_trace(before, detour, after):
    direct = played(" ".join(before + after))
    roundabout = played(" ".join([*before, *detour, f"rewind:{len(detour)}", *after]))
    assert digest(roundabout.world) == digest(direct.world)
    assert roundabout.match.result() == direct.match.result()
    assert roundabout.as_script() == direct.as_script()


def test_rewind_reaches_back_past_the_end_and_stops_at_the_start():
    assert played("hard " * 30 + "wait:5000").match.result()["ticks"] == 5030
    assert played("hard " * 30 + "wait:5000 rewind:5028").match.result() == played("hard hard").match.result()
    assert played("hard rewind:99").match.result() == played("").match.result()


def test_seeking_keeps_the_future_until_play_goes_on():
    timeline = played(GAME)
    end = timeline.match.result()
    timeline.seek(3)
    timeline.seek(10_000)
    assert (timeline.match.result(), timeline.marks) == (end, set())
    timeline.seek(3)
    timeline.step()
    assert (timeline.as_script(), timeline.marks) == ("left hard wait:2", {"rewound"})


def test_undo_takes_back_one_piece_at_a_time():
    timeline = played(GAME)
    counts = []
    while (tick := timeline.last_move()) is not None:
        timeline.rewind(timeline.now - tick)
        counts.append(len(timeline.match.result()["locks"]))
    assert (counts, timeline.now) == ([2, 1, 0], 0)


def test_keyframes_stay_bounded_and_every_tick_stays_in_reach():
    timeline = Timeline(REGISTRY.blueprint({"game": "drop", "mode": "practice"}), keyframe_every=60)
    timeline.wait(100)
    early = digest(timeline.world)
    timeline.wait(60 * MOST_KEYFRAMES * 3)
    assert len(timeline._keyframes) <= MOST_KEYFRAMES
    timeline.seek(100)
    assert digest(timeline.world) == early


def test_a_moment_saved_as_a_scenario_plays_to_the_same_result():
    timeline = played(GAME)
    timeline.seek(80)
    scenario = timeline.as_scenario()
    assert Timeline.played(REGISTRY.blueprint(scenario)).match.result() == scenario.expect


@pytest.mark.parametrize("text", ["", GAME, "hard " * 30 + "wait:5000", GAME + " rewind:100 cw hard"])
def test_a_replay_gives_the_same_game_every_time(text):
    timeline = played(text)
    recorded = replay.parse(replay.record(timeline).dumps())
    assert [replay.played(recorded, REGISTRY).match.result() for _ in range(2)] == [
        timeline.match.result()
    ] * 2


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda data: data.update(commands=data["commands"].replace("cw", "left")),
            "tick 120 (0:02.00): the game no",
        ),
        (lambda data: data.update(checksums=""), "tick 60"),
        (lambda data: data.update(ticks=5), "but the header says 5"),
        (lambda data: data.update(version=99), "version 99 replay"),
        (lambda data: data.update(rules_version=99), "version 99 drop ruleset"),
        (lambda data: data.update(mods=[{"name": "../evil.py", "sha256": ""}]), "needs the mod '../evil.py'"),
        (lambda data: data.update(commands="rewind:1"), "only actions and waits"),
        (lambda data: data.pop("format"), "is not a Block Drop replay"),
    ],
)
def test_a_replay_that_cannot_be_trusted_says_why(change, message):
    data = json.loads(replay.record(played(GAME)).dumps())
    change(data)
    with pytest.raises(BadInput) as error:
        replay.played(replay.parse(json.dumps(data)), REGISTRY)
    assert message in str(error.value)


@pytest.mark.parametrize(
    "text",
    ["wait:1150 " + "rewind:1 " * 500, "wait:590 " + "left rewind:1 " * 500, "wait:2 rewind:1 " * 500],
    ids=["back", "on the spot", "forward"],
)
def test_short_rewinds_cost_in_proportion(text, monkeypatch):
    steps, step = [], Match.step
    monkeypatch.setattr(Match, "step", lambda *args: steps.append(step(*args)))
    timeline = played(text)
    assert len(steps) < 1150 + 500 * 10
    assert digest(timeline.world) == digest(played(timeline.as_script()).world)
