"""Parts combine, and the two rule sets are made of nothing else."""

import ast
import random
import re
from pathlib import Path

import pytest

from game.api import BadInput, Command, LockRule, ScoreRule, placements
from game.engine import replay
from game.engine.bots import Bot
from game.engine.timeline import Timeline
from game.testing import rig
from game.titles import built_in

GAME = Path(__file__).parents[3] / "game"
REGISTRY = built_in()
PARTS = ("rotation", "randomizer", "gravity", "lock_rule", "delays", "scoring")
GAP = "XXXX..XXXX"


@pytest.mark.parametrize("school", ["master", "retro"])
def test_a_rule_set_is_short_and_imports_only_what_a_mod_may(school):
    texts = [
        (GAME / each / f"{school}.py").read_text(encoding="utf-8") for each in ("titles", "components/drop")
    ]
    assert sum(text.count("\n") for text in texts) < 400
    nodes = [node for text in texts for node in ast.walk(ast.parse(text)) if isinstance(node, ast.ImportFrom)]
    ours = {node.module for node in nodes if node.module.startswith("game")}
    assert ours == {"game.api", "game.toolkit", f"game.components.drop.{school}"}


def test_no_shared_system_asks_which_mode_it_is_in():
    paths = [*(GAME / "systems" / "drop").rglob("*.py"), *(GAME / "systems" / "versus").glob("*.py")]
    asking = re.compile(r"\.mode\b|\.labels\b|master|retro", re.IGNORECASE)
    assert paths and [path.name for path in paths if asking.search(path.read_text(encoding="utf-8"))] == []


def some_mix(rng):
    rules = {part: rng.choice(REGISTRY.game("drop").option_names(part)) for part in PARTS}
    rules |= {"width": rng.choice([10, 10, 7, 12]), "lock_shrinks": rng.random() < 0.5}
    mode = rng.choice(["custom", "custom", "dig", "survival", "zen", "master", "retro"])
    return {"game": "drop", "mode": mode, "seed": rng.randrange(1000), "rules": rules}


@pytest.mark.parametrize("seed", range(24))
def test_a_random_mix_plays_and_its_replay_verifies(seed):
    rng = random.Random(seed)
    timeline = Timeline(REGISTRY.blueprint(some_mix(rng)))
    world, bot = timeline.world, Bot(timeline.world, "beginner") if seed % 4 == 0 else None
    keys = sorted(set(world.actions) - {"wipe"})
    while timeline.now < 400 and not world.over:
        key = rng.choice([*keys, "soft"])
        timeline.step(bot.commands() if bot else [Command(key, key not in world.held)] * (rng.random() < 0.4))
    played = replay.played(replay.record(timeline), REGISTRY)
    assert played.match.result() == timeline.match.result() and timeline.batches


def test_a_mods_parts_mix_with_ours():
    def register(api):
        api.game("drop").option("scoring", "flat", ScoreRule(lambda clear: 7 * clear.lines))
        api.game("drop").option("lock_rule", "strict", LockRule("never"))

    rules = {
        "scoring": "flat",
        "lock_rule": "strict",
        "rotation": "retro",
        "gravity": "instant",
        "delays": "master",
    }
    game = rig(mods=[register], mode="custom", rules=rules, queue="OO", board=[GAP] * 2).play("cw " * 32)
    assert (game.score, game.piece) == (14, None) and game.step(71).piece


@pytest.mark.parametrize(
    ("mode", "rules", "words"),
    [
        ("marathon", {"start_level": 21}, "start_level: .*from 1 to 20"),
        ("retro", {"start_level": 20}, "start_level: .*from 0 to 19"),
        ("master", {"start_level": -1}, "start_level: .*from 0 to 998"),
        ("dig", {"messiness": 101}, "messiness: .*from 0 to 100"),
        ("survival", {"tide": 1}, "tide: .*from 250 to 60,?000"),
        ("ultra", {"goal_seconds": -1}, "goal_seconds: .*from 0 to 86,?400"),
    ],
)
def test_an_option_out_of_range_is_named_with_its_range(mode, rules, words):
    with pytest.raises(BadInput, match=words):
        rig(mode=mode, rules=rules)


@pytest.mark.parametrize(("mode", "level"), [("master", 0), ("master", 330), ("master", 500), ("retro", 19)])
def test_every_placement_that_is_offered_comes_true(mode, level):
    keys = {
        "mode": mode,
        "rules": {"start_level": level},
        "queue": "JT",
        "board": [".X..X....X", "XX.XXX.X.X"],
    }
    offered = placements(rig(**keys).world)
    assert len(offered) > 8
    for each in offered[::3]:
        board = rig(**keys).play(" ".join(each.keys)).board
        rows = enumerate(board, 20 - len(board))
        assert {(col, row) for row, text in rows for col, mark in enumerate(text) if mark == "J"} == set(
            each.cells
        )


def test_a_wall_that_there_is_no_time_to_reach_is_not_offered():
    def columns(level):
        game = rig(mode="retro_practice", rules={"start_level": level}, queue="O", board=["XXXXXXXXX."] * 8)
        return {col for each in placements(game.world) for col, _ in each.cells}

    assert columns(0) == set(range(10)) and 0 not in columns(29)


@pytest.mark.parametrize(("mode", "level"), [("master", 230), ("master", 500), ("retro", 18)])
def test_a_bot_clears_lines_with_real_keys(mode, level):
    game = rig(mode=mode, rules={"start_level": level}, seats=[{"bot": "easy"}]).step(1300)
    assert game.lines >= 2 and not game.over and game.clean_pieces >= game.pieces - 1


@pytest.mark.parametrize(("spins", "spin"), [("all", "mini"), ("t", "none")])
def test_a_bot_spins_any_piece_where_that_pays(spins, spin):
    board = ["XXXX..XXXX", "XXX..XXXXX", *["XXXXXXXXX."] * 2]
    rules = {"spins": spins, "hold": False}
    game = rig(mode="custom", rules=rules, board=board, queue="SI", seats=[{"bot": "strong"}]).step(70)
    assert (game.locks[0]["lines"], game.locks[0]["spin"]) == (2, spin)
