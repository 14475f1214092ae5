"""The whole game, through the command line and the real systems."""

import json
from collections import Counter
from itertools import pairwise

import esper
from hypothesis import given
from hypothesis import strategies as st

from game.api import Award, Rng
from game.components.coffee import CrateMoved, CrateServed, Gate, position
from game.rules.coffee.campaign import LEVELS_FILE
from game.rules.coffee.level import Puzzle, cells_at
from game.rules.coffee.moves import routes
from game.rules.coffee.scenario import write_puzzle
from game.testing import rig
from tests.rules.coffee.drawn import keys, small_levels

CAFE = keys(["A..#", "A.BB", "C..."], red="A E 1 2", blue="B N 1 2")


def started(level, **more):
    return rig(game="coffee", **{**write_puzzle(Puzzle(level, ())), "par": None}, **more)


def test_all_72_levels_are_won_at_their_proven_par_with_three_stars(blockdrop):
    levels = [{"game": "coffee", "level": number} for number in range(1, 73)]
    solutions = blockdrop("solve", "-", stdin=levels).results
    scripts = [{**level, "script": found["script"]} for level, found in zip(levels, solutions, strict=True)]
    results = blockdrop("sim", "-", stdin=scripts).results
    stated = [level["par"] for level in json.loads(LEVELS_FILE.read_text())]
    assert [(each["won"], each["stars"], each["moves"]) for each in results] == [
        (True, 3, par) for par in stated
    ]


def test_the_levels_file_is_a_list_of_scenarios_that_win(blockdrop):
    assert [each["stars"] for each in blockdrop("sim", LEVELS_FILE).results] == [3] * 72


def test_reference_counts(blockdrop, vectors):
    cases = vectors("coffee.json")
    solutions = blockdrop("solve", "-", stdin=[case["scenario"] for case in cases]).results
    for case, found in zip(cases, solutions, strict=True):
        assert (found["solvable"], found.get("moves")) == (case["moves"] is not None, case["moves"]), case[
            "name"
        ]
        if found["solvable"]:
            game = rig(**case["scenario"], script=found["script"])
            assert (game.won, game.moves) == (True, case["moves"])


def test_solve_says_when_there_is_no_solution_or_no_answer(blockdrop):
    jammed = keys([".AB."], red="A E 0 1", blue="B W 0 1")
    hurried = {"game": "coffee", "level": 48, "rules": {"solver_states": 10}}
    assert blockdrop("solve", "-", stdin=[jammed, hurried]).results == [
        {"solvable": False},
        {"solvable": None},
    ]


def test_several_drags_in_one_tick_happen_in_order():
    game = rig(**CAFE).play("drag:B:1:0,drag:A:3:1")
    assert (game.won, game.moves, game.score) == (True, 2, 80)


def test_the_daily_level_depends_on_the_date_alone():
    monday = rig(game="coffee", mode="daily", date="2026-12-21", seed=1).board
    assert monday == rig(game="coffee", date="2026-12-21", seed=2).board
    assert monday != rig(game="coffee", mode="daily", date="2026-12-28").board


def test_a_replay_verifies_to_the_same_result(blockdrop, tmp_path):
    script = "drag:C:1:2 wait:70 undo hint:B:1:0 wait:70 drag:B:1:0 rewind:1 drag:B:1:0 drag:A:3:1"
    played = blockdrop("sim", "-", "--record", tmp_path / "run.json", stdin={**CAFE, "script": script})
    assert played.results[0]["won"]
    assert blockdrop("replay", "verify", tmp_path / "run.json").results == played.results


def test_a_mods_award_is_paid_and_undone_with_its_move():
    class Tips(esper.Processor):
        def process(self, tick):
            for _ in tick.events(CrateServed):
                tick.emit(Award(3))

    game = rig(mods=lambda api: api.game("coffee").add("tips", Tips, after="serve"), **CAFE)
    assert game.play("drag:B:1:0").score == 43
    assert game.play("undo").score == 0


@given(small_levels, st.integers())
def test_crates_never_overlap_or_tunnel(level, seed):
    game, rng = started(level), Rng(seed)
    for _ in range(30):
        before, count = position(game.world.all), len(game.events(CrateMoved))
        crate = rng.choice(before.crates or level.crates)
        game.press("drag", crate.name, rng.between(-1, level.width), rng.between(-1, level.height))
        now = position(game.world.all)
        covered = Counter([*now.walls, *(cell for each in now.crates for cell in each.cells)])
        assert set(covered.values()) <= {1}
        assert now.without(crate.name).rows() == before.without(crate.name).rows()
        for moved in game.events(CrateMoved)[count:]:
            free = before.without(crate.name).free_cells()
            assert moved.path[0] == crate.spot
            assert all(free.issuperset(cells_at(crate.shape, spot)) for spot in moved.path)
            assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(moved.path))


@given(small_levels, st.integers())
def test_undo_and_redo_are_exact(level, seed):
    game, rng = started(level, rules={"bombs": 99}), Rng(seed)

    def facts(_=None):
        return position(game.world.all), game.score, game.moves, [gate.lit for gate in game.all(Gate)]

    past = [facts()]
    for _ in range(25):
        now = position(game.world.all)
        if len(past) > 1 and rng.chance(1, 3):
            undone = past.pop()
            game.press("undo")
            assert facts() == past[-1]
            assert facts(game.press("redo")) == undone
            assert facts(game.press("undo")) == past[-1]
            continue
        crate = rng.choice(now.crates)
        if game.press("drag", crate.name, *rng.choice(list(routes(now, crate)))).over:
            break
        past += [facts()] * (game.moves - past[-1][2])
