"""The modern modes as a whole."""

import json
from pathlib import Path

import esper
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import Award, Icon, LockedCell, PieceSet, RowsCleared, Tint, Well
from game.engine.folders import RESOURCES
from game.testing import rig

MODES = ["marathon", "sprint", "ultra", "dig", "practice", "custom"]
KEYS = ["left", "right", "soft", "cw", "ccw", "flip", "hold", "floor", "hard"]
presses = st.lists(
    st.tuples(st.sampled_from(["", "", "+", "-"]), st.sampled_from(KEYS)).map("".join), min_size=1, max_size=3
)
scripts = st.lists(
    presses.map(",".join) | st.sampled_from(["wait:3", "wait:31"]), min_size=20, max_size=80
).map(" ".join)
handlings = st.fixed_dictionaries(
    {
        "das": st.sampled_from([0, 70, 166.7]),
        "arr": st.sampled_from([0, 0.1, 10]),
        "sdf": st.sampled_from([0, 1, 40]),
        "dcd": st.sampled_from([0, 30]),
        "irs": st.sampled_from(["off", "tap", "hold"]),
        "ihs": st.sampled_from(["off", "tap", "hold"]),
        "recharge": st.booleans(),
    }
)
rule_mixes = st.fixed_dictionaries(
    {
        "rotation": st.sampled_from(["classic", "srs", "srs+"]),
        "randomizer": st.sampled_from(["uniform", "bag", "double bag", "history"]),
        "gravity": st.sampled_from(["classic", "modern", "none", "1G", "instant"]),
        "width": st.sampled_from([4, 10, 13]),
        "height": st.sampled_from([4, 20]),
        "previews": st.sampled_from([0, 7]),
        "entry_delay": st.sampled_from([0, 50]),
    }
)


def test_the_reference_cases(blockdrop, vectors):
    cases = vectors("modern.json")
    results = blockdrop("sim", "-", stdin=[case["scenario"] for case in cases]).results
    for case, result in zip(cases, results, strict=True):
        assert {key: result[key] for key in case["expect"]} == case["expect"], case["scenario"]


def test_classic_stays_the_default_and_gains_nothing():
    game = rig()
    assert game.world.blueprint.mode.name == "classic"
    assert set(game.world.blueprint.actions) == {"left", "right", "soft", "cw", "hard"}
    assert "hold" not in game.world.systems


@given(st.sampled_from(MODES), scripts, handlings, rule_mixes)
def test_any_mix_of_rules_conserves_cells_and_rewinds_exactly(mode, script, handling, rules):
    scenario = {"mode": mode, "handling": handling, "rules": rules}
    game = rig(script=script, **scenario)
    cells = {entity for _, entity in game.one(Well).board.occupied_cells()}
    assert cells == {entity for entity, _ in game.world.all(LockedCell)}
    if mode != "dig":
        assert len(cells) == 4 * len(game.locks) - rules["width"] * game.lines
    assert not game.piece or game.one(Well).board.can_place(game.piece)
    assert (
        rig(script=f"{script} hold +left hard rewind:3 wait:40", **scenario).result()
        == game.step(40).result()
    )


def test_handling_is_stored_in_replays(blockdrop, tmp_path):
    scenario = {
        "game": "drop",
        "mode": "sprint",
        "handling": {"das": 50, "arr": 0},
        "script": "+left wait:3 hard",
    }
    (played,) = blockdrop("sim", "-", "--record", tmp_path / "run.json", stdin=scenario).results
    assert json.loads((tmp_path / "run.json").read_text())["scenario"]["handling"] == {"das": 50, "arr": 0}
    assert played["board"][-1][:2] != ".."
    assert blockdrop("replay", "verify", tmp_path / "run.json").results == [played]


@pytest.mark.parametrize("handling", [{"das": -1}, {"arr": "fast"}, {"irs": "always"}, {"dass": 1}])
def test_bad_handling_is_named(blockdrop, handling):
    outcome = blockdrop("sim", "-", stdin={"game": "drop", "mode": "sprint", "handling": handling})
    assert (outcome.status, "handling" in outcome.err) == (2, True)


class Jackpot(esper.Processor):
    def process(self, tick):
        for cleared in tick.events(RowsCleared):
            tick.emit(Award(50 * len(cleared.rows)))


@pytest.mark.parametrize("mode", MODES)
def test_a_mod_written_for_classic_works(mode):
    position = {"mode": mode, "queue": "I", "board": ["XXX....XXX", "X.X.X.X.X."], "script": "hard"}
    modded = rig(mods=lambda api: api.game("drop").add("jackpot", Jackpot, after="line_clear"), **position)
    assert modded.score == rig(**position).score + 50


def test_other_piece_sets_play_and_a_five_cell_t_has_no_corner_spin():
    def register(api):
        api.game("drop").set_rules(
            width=12, pieces=PieceSet({"T": ["###", ".#.", ".#."], "I": ["", "", "#####"]})
        )

    game = rig(mode="marathon", mods=register, queue="IT", script="hold floor cw hard hold cw hard")
    assert (sum(12 - row.count(".") for row in game.board), game.spins) == (10, 0)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("mod", ["bombs", "cascade", "invisible", "rising_floor"])
def test_the_example_mods_change_a_modern_game(mod, mode):
    script = "hold hard " + "left " * 4 + "hard wait:480 " + "hard " * 3
    board = ["XX........", "..X.......", "XXX....XXX", "XXXXXXX.X."]

    def look(seed, **mods):
        game = rig(mode=mode, seed=seed, queue="TIOSZJL", board=board, script=script, **mods)
        return game.board, game.all(Tint), game.all(Icon)

    assert any(look(seed, mods=RESOURCES / "mods" / f"{mod}.py") != look(seed) for seed in range(3))


@pytest.mark.parametrize("mode", ["marathon", "dig"])
def test_stored_replays_still_verify(blockdrop, mode):
    sample = Path(__file__).parents[1] / "samples" / f"replay-1-drop-{mode}.json"
    (result,) = blockdrop("replay", "verify", sample).results
    assert len(result["locks"]) > 20
