"""What a mod can read and send in Block Drop, on the public API alone."""

import esper
import pytest

from game import api
from game.api import (
    Attacked,
    GarbageArrived,
    GarbageRose,
    GarbageSent,
    Hold,
    Incoming,
    LockScored,
)
from game.testing import rig

WELL = ["XXXXX.XXXX"] * 8


def emitting(event, at=0):
    class Emit(esper.Processor):
        def process(self, tick):
            if (tick.number, tick.seat) == (at, 0):
                tick.emit(event)

    return lambda api: api.game("drop").add("emit", Emit)


@pytest.mark.parametrize(
    ("scenario", "hold"),
    [
        ({"mode": "marathon", "script": "hold"}, Hold("T", used=True, available=True)),
        ({"mode": "marathon", "script": "hold hard"}, Hold("T", used=False, available=True)),
        ({"mode": "marathon", "rules": {"hold": False}, "script": "hold"}, Hold()),
        ({"mode": "classic", "hold": "I"}, Hold()),
    ],
    ids=str,
)
def test_every_mode_has_a_hold_to_read(scenario, hold):
    assert rig(queue="T", **scenario).one(Hold) == hold


@pytest.mark.parametrize(("mode", "points"), [("classic", 800), ("marathon", 1200 + 50 + 3200)])
def test_every_mode_reports_streaks_and_attack(mode, points):
    game = rig(mode=mode, board=WELL, queue="II", script="cw hard cw hard")
    assert game.events(LockScored)[1] == LockScored(
        4, points, "none", combo=1, back_to_back=True, perfect=True
    )
    assert game.events(Attacked) == [Attacked(4), Attacked(4 + 1 + 10)]


@pytest.mark.parametrize("mode", ["classic", "marathon", "dig", "versus"])
def test_garbage_that_a_mod_emits_waits_and_then_rises(mode):
    game = rig(mods=emitting(GarbageArrived(2, hole=3)), mode=mode, script="wait:30 hard")
    assert (game.one(Incoming).rows, game.events(GarbageRose)) == (2, [])
    assert game.press("hard").board[-2:] == ["XXX.XXXXXX"] * 2
    assert (game.one(Incoming).rows, game.events(GarbageRose)) == (0, [GarbageRose(2)])


def test_a_clear_cancels_garbage_in_a_solo_mode():
    game = rig(mods=emitting(GarbageArrived(5)), board=WELL, queue="I", script="cw hard")
    assert game.one(Incoming).rows == 1


@pytest.mark.parametrize("event", [Attacked(3), GarbageSent(3)], ids=str)
def test_a_mod_sends_garbage_to_the_rival(event):
    result = rig(mods=emitting(event), mode="versus", script="wait:40 2/hard").result()
    assert (result["sent"], sum(row.count("X") for row in result["rivals"][0]["board"])) == (3, 27)


def test_seats_of_another_mode_do_not_attack_each_other():
    def race(api):
        api.game("drop").mode("race", base="custom", seats=2)

    result = rig(mods=race, mode="race", board=WELL, queue="II", script="cw hard wait:40 2/hard").result()
    assert sum(row.count("X") for row in result["rivals"][0]["board"]) == 72


def test_no_rows_is_no_garbage():
    assert rig("exchange").emit(GarbageArrived(0)).step().one(Incoming).batches == []


@pytest.mark.parametrize(
    "make",
    [
        lambda: GarbageArrived(-1),
        lambda: Attacked(1.5),
        lambda: GarbageSent("2"),
        lambda: GarbageArrived(1, hole=-1),
        lambda: rig("exchange").emit(GarbageArrived(1, hole=10)).step(),
    ],
)
def test_impossible_garbage_is_named(make):
    with pytest.raises((TypeError, ValueError), match=r"whole number of rows|column"):
        make()


def test_the_order_in_a_tick_is_as_the_reference_says():
    def names(events):
        return " ".join(
            name for event in events if (name := type(event).__name__) in api.__all__ and name != "Cue"
        )

    game = rig(mode="versus", board=WELL, queue="OIO").step()
    drop = [command for key in ("hold", "cw", "hard") for command in api.tap(key)]
    assert names(game.world.step(drop)) == (
        "Steered Rotate Descend Held PieceSpawned Rotated Descended Landed PieceLocked RowsCleared LockScored "
        "Attacked GarbageSent PieceSpawned"
    )
    game.emit(GarbageArrived(1)).step(40)
    assert names(game.world.step(api.tap("hard"))).endswith("PieceLocked LockScored GarbageRose PieceSpawned")
