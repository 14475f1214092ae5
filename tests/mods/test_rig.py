import copy
import importlib
import sys

import pytest

from game.api import Award, BadInput, Command, PieceLocked, Score, Tile
from game.engine import replay
from game.testing import rig

THING = """\
from dataclasses import dataclass
import esper

@dataclass
class Thing:
    size: int = 1

def register(api):
    api.add_game("things", setup=lambda tick: esper.create_entity(Thing())).mode("play")
"""


@pytest.fixture
def importable(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    yield importlib.import_module
    for name in [name for name in sys.modules if name.partition(".")[0] == "mine"]:
        del sys.modules[name]


def test_it_gives_what_sim_gives_for_every_seat(blockdrop):
    script = "wait:200 2/hard left 2/hard rewind:1 hard"
    game = rig(mode="versus").play(script)
    assert [game.result()] == blockdrop(
        "sim", "-", stdin={"game": "drop", "mode": "versus", "script": script}
    ).results
    rival = game.at_seat(1).press("hard")
    assert (len(game.events(PieceLocked)), len(rival.events(PieceLocked))) == (1, 2)
    assert rival.result() == game.rivals[0]
    with pytest.raises(BadInput, match="versus has 2 seats"):
        game.at_seat(2)


def test_a_rewind_reaches_back_over_calls_and_takes_their_events_with_it():
    game = rig().play("hard hard").press("hard").play("rewind:2")
    assert (game.result(), len(game.events(PieceLocked))) == (rig(script="hard").result(), 1)


def test_a_rewind_keeps_what_the_test_did_before_that_tick_and_nothing_later():
    game = rig().step(5).emit(Award(7)).step(5)
    game.one(Score).points += 100
    game.step(5).create(Tile(0, 0))
    assert (game.play("wait:2 rewind:1").score, len(game.all(Tile))) == (107, 1)
    assert (game.play("rewind:3").score, game.all(Tile)) == (107, [])
    assert [game.play("rewind:5").score, game.play("rewind:5").score] == [7, 0]


def test_a_copy_plays_on_by_itself_with_the_same_past():
    game = rig(queue="OIT").play("hard left")
    twin = copy.deepcopy(game).play("hard")
    assert game.result() == rig(queue="OIT", script="hard left").result()
    assert twin.result() == game.play("hard").result()
    assert twin.play("rewind:2").board == ["....OO...."] * 2
    assert (len(twin.events(PieceLocked)), len(game.events(PieceLocked))) == (1, 2)


@pytest.mark.parametrize("file", ["mine.py", "mine/__init__.py"])
@pytest.mark.parametrize("imports_first", [True, False])
def test_it_finds_the_classes_that_the_test_imports(write, importable, file, imports_first):
    path = write(file, THING)
    if imports_first:
        importable("mine")
    game, mine = rig(game="things", mods=path), importable("mine")
    assert game.one(mine.Thing) == rig(game="things", mods=mine).one(mine.Thing) == mine.Thing(1)


def test_a_file_that_has_changed_since_it_was_imported_is_loaded_afresh(write, importable):
    path = write("mine.py", THING)
    assert rig(game="things", mods=path).one(importable("mine").Thing).size == 1
    write("mine.py", THING.replace("Thing", "Other"))
    assert "Other" in rig(game="things", mods=path).world.census()


def test_a_register_function_stands_for_a_mod_that_declares_itself(write, importable):
    write("mine.py", f"__mod__ = {{'name': 'declared'}}\n{THING}")
    game = rig(game="things", mods=importable("mine").register)
    assert [mod.name for mod in game.world.blueprint.mods] == ["declared"]


def test_it_shows_a_mods_warnings():
    with pytest.warns(UserWarning, match="previews"):
        rig(mods=lambda api: api.game("drop").set_rules(previews=8))


def dropper(api):
    def play(world):
        while True:
            yield [Command("left"), Command("left", False), "hard"]
            yield from [None] * 9

    api.game("drop").bot("dropper", play)


def test_a_bot_plays_its_seat_and_its_game_replays_without_it():
    game = rig(mods=dropper, mode="versus", seats=[{}, {"bot": "dropper"}]).press("left").step(29)
    assert (game.pieces, game.rivals[0]["pieces"]) == (0, 3)
    assert copy.deepcopy(game).play("rewind:10 wait:10").result() == game.result()
    assert replay.played(replay.record(game.timeline), rig().registry).match.result() == game.result()


def test_a_bots_game_written_out_as_a_scenario_is_not_played_twice_over():
    game = rig(mods=dropper, seats=[{"bot": "dropper"}], script="wait:30")
    again = rig(mods=dropper, seats=[{"bot": "dropper"}], script=game.timeline.as_script())
    assert (len(game.locks), again.result()) == (3, game.result())


def test_sim_seats_a_built_in_bot(blockdrop):
    scenario = {"game": "drop", "mode": "sprint", "seats": [{"bot": "easy"}], "script": "wait:200"}
    assert blockdrop("sim", "-", stdin=scenario).results[0]["pieces"] > 1
