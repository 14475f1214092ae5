import json

import pytest

from game.api import BadInput
from game.engine import replay
from game.engine.timeline import Timeline
from game.testing import rig
from game.titles import built_in

REGISTRY = built_in()
VERSUS = {"game": "drop", "mode": "versus"}


@pytest.mark.parametrize(
    ("seats", "message"),
    [
        ([{}], "seats: versus has 2 to 8 seats, not 1"),
        (["me", "you"], "seats[0]: expected an object"),
        ([{}, {"nmae": "x"}], "seats[1]: unknown key 'nmae'; did you mean 'name'"),
        ([{}, {"name": "x" * 41}], "seats[1], name: is longer than the limit"),
        ([{"bot": 5}, {}], "seats[0], bot: expected text"),
        ([{"script": "hard"}, {}], "seats[0]: every seat has the same 'script'"),
        ([{}, {"handling": {"das": -1}}], "seats[1], handling.das: expected a number >= 0"),
        ([{}, {"rules": {"width": 99}}], "seats[1], rules.width: expected a whole number <= 40"),
        ([{}, {"bot": "hrad"}], "seats[1], bot: unknown bot 'hrad'; did you mean 'hard'"),
    ],
)
def test_a_bad_seat_is_named_with_its_place(blockdrop, seats, message):
    status, _, err = blockdrop("sim", "-", stdin={**VERSUS, "seats": seats})
    assert status == 2
    assert f"standard input: {message}" in err


def test_seats_with_handling_of_their_own_play_differently_and_replay():
    seats = [{"handling": {"das": 50, "arr": 0}}, {}]
    game = rig(**VERSUS, queue="O", seats=seats, script="+left,2/+left wait:5")
    assert [min(col for col, _ in each["piece"]) for each in (game.result(), *game.rivals)] == [0, 3]
    again = replay.played(replay.parse(replay.record(game.timeline).dumps()), REGISTRY)
    assert again.match.result() == game.result()


@pytest.mark.parametrize(
    ("name", "seats"),
    [
        ("YOU vs HARD", [("YOU", ""), ("", "hard")]),
        ("P1 vs P2", [("P1", ""), ("P2", "")]),
        ("Friday night", [("", ""), ("", "")]),
    ],
)
def test_the_names_that_once_said_who_plays_still_do(name, seats):
    assert [seat[:2] for seat in REGISTRY.blueprint({**VERSUS, "name": name}).seats] == seats


def test_such_a_name_seats_no_bot_in_sim(blockdrop):
    (result,) = blockdrop("sim", "-", stdin={**VERSUS, "name": "YOU vs HARD", "script": "wait:90"}).results
    assert result["rivals"][0]["pieces"] == 0


def test_a_replay_keeps_its_marks_and_version_1_has_none():
    timeline = Timeline.played(REGISTRY.blueprint({"game": "drop", "script": "hard hard rewind:1"}))
    timeline.marks |= {"seeded", "paused"}
    data = json.loads(replay.record(timeline).dumps())
    assert (data["version"], data["rewound"], data["marks"]) == (2, True, ["paused", "seeded"])
    assert replay.played(replay.parse(json.dumps(data)), REGISTRY).marks == {"paused", "seeded", "rewound"}
    with pytest.raises(BadInput, match=r"marks\[0\]"):
        replay.parse(json.dumps({**data, "marks": ["two words"]}))
    del data["marks"]
    assert replay.played(replay.parse(json.dumps({**data, "version": 1})), REGISTRY).marks == {"rewound"}
