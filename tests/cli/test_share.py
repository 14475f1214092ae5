import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.engine import codes, script
from game.engine.folders import RESOURCES
from game.engine.random_play import random_input
from game.titles import built_in

PUZZLE = {"game": "swap", "mode": "puzzle", "moves": 1, "board": ["..G...", "..GG.."]}
LEVELS = json.loads((RESOURCES / "coffee" / "levels.json").read_text("utf-8"))
REGISTRY = built_in()


def rows(letters, width, most):
    return st.lists(st.text(letters, min_size=width, max_size=width), max_size=most)


POSITIONS = (
    st.fixed_dictionaries(
        {"game": st.just("drop"), "board": rows("IOTSZJLX....", 10, 12), "queue": st.text("IOTSZJL")},
        optional={"mode": st.sampled_from(["classic", "marathon", "practice"]), "lines": st.integers(0, 99)},
    )
    | st.fixed_dictionaries(
        {"game": st.just("swap"), "board": rows("RYGCPBX...", 6, 12)}, optional={"moves": st.integers(0, 9)}
    )
    | st.sampled_from(LEVELS)
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(POSITIONS, st.integers(0, 2**64 - 1), st.text("Az é☕\n", max_size=20))
def test_any_scenario_comes_back_and_plays_the_same(blockdrop, position, seed, note):
    presses = zip(range(60), random_input(REGISTRY.blueprint(position), seed), strict=False)
    played = script.write({tick: tuple(commands) for tick, commands in presses if commands}, 60)
    scenario = {**position, "seed": seed, "note": note, "script": played}
    (code,) = blockdrop("share", "encode", "-", stdin=scenario).out.splitlines()
    assert blockdrop("share", "decode", code).results == [scenario]
    assert blockdrop("sim", code).results == blockdrop("sim", "-", stdin=scenario).results


def test_every_level_of_the_campaign_fits_in_200_characters():
    assert max(len(codes.encode({**level, "script": ""})) for level in LEVELS) < 200


def test_a_list_is_a_code_a_line_or_one_pack(blockdrop):
    both = [PUZZLE, {"game": "drop"}]
    lines = blockdrop("share", "encode", "-", stdin=both).out
    assert len(lines.splitlines()) == 2 and blockdrop("share", "decode", "-", stdin=lines).results == both
    (pack,) = blockdrop("share", "encode", "-", "--pack", stdin=both).out.splitlines()
    assert blockdrop("share", "decode", pack).results == [both]


def test_a_code_that_the_shell_has_split_is_joined(blockdrop):
    code = codes.encode(PUZZLE)
    assert blockdrop("share", "decode", code[:9], code[9:]).results == [PUZZLE]


def test_a_mods_game_needs_the_mod_to_be_named(blockdrop):
    code = blockdrop("share", "encode", "-", "--mod", "minesweeper", stdin={"game": "minesweeper"}).out
    assert "unknown game 'minesweeper'" in blockdrop("share", "decode", code).err
    assert blockdrop("share", "decode", code, "--mod", "minesweeper").results == [{"game": "minesweeper"}]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"game": "drop", "mods": ["evil.py"]}, "unknown key 'mods'"),
        ({"game": "drop", "rules": {"rotation": "os:system"}}, "unknown rotation"),
        ({"game": "drop", "board": ["XX"]}, "board[0]: has 2 cells"),
        ([PUZZLE, {"game": "drop", "script": "jump"}], "scenario 2, script, word 1"),
        ([], "holds no scenario"),
        (7, "a scenario is an object"),
    ],
)
def test_what_a_file_may_not_hold_a_code_may_not_either(blockdrop, data, cause):
    for outcome in (
        blockdrop("share", "encode", "-", stdin=data),
        blockdrop("share", "decode", codes.encode(data)),
    ):
        assert (outcome.status, outcome.out) == (2, "") and cause in outcome.err
        assert len(outcome.err.splitlines()) == 1


def test_damage_is_named_in_one_line(blockdrop):
    outcome = blockdrop("share", "decode", "-", stdin=codes.encode(PUZZLE)[:-1])
    cause = "the code is cut off or damaged: it is 1 character short; copy all of it"
    assert outcome == (2, "", f"blockdrop: standard input: {cause}\n")


@pytest.mark.parametrize("note", [codes.encode(PUZZLE), "v115@bhzhPeAgH"])
def test_a_scenario_that_only_quotes_a_code_is_still_itself(blockdrop, note):
    assert blockdrop("sim", "-", stdin={"Game": "drop", "note": note}).results[0]["board"] == []


@pytest.mark.parametrize(
    "puzzle", ["GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo", "v115@bhzhPeAgH", codes.encode(PUZZLE)]
)
def test_what_sim_takes_in_place_of_a_file_is_encoded_too(blockdrop, puzzle):
    (code,) = blockdrop("share", "encode", puzzle).out.splitlines()
    assert blockdrop("sim", code).results == blockdrop("sim", puzzle).results


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_of_codes_is_decoded(blockdrop, tmp_path, encoding):
    (path := tmp_path / "codes.txt").write_text(f"Zoë: {codes.encode(PUZZLE)}\r\n", encoding)
    assert blockdrop("share", "decode", str(path)).results == [PUZZLE]
