import json
from collections import Counter

import pytest

from game.api import tap
from game.components.swap.events import Emptied, RowEntered
from game.components.swap.garbage import (
    BlockArrived,
    BlockDropped,
    BlockOpened,
    BlocksHit,
    GarbageBlock,
    Inbox,
)
from game.components.swap.queries import settled
from game.components.swap.stack import Stack, SwapPanel
from game.engine.bots import Bot
from game.engine.rng import Rng
from game.rules.swap.garbage import Parcel, cells_in
from game.rules.swap.panels import COLUMNS, FLOOR, PREVIEW

SLOTS = """cursor new_row swap matching garbage_hit chain_flags clearing garbage_open gravity swap_queue rise_lock
raise raised_row chain_end garbage_queue garbage_drop"""


def check_whole(world, cells):
    """Returns what is in each cell, having checked it against the entities."""
    stack = world.one(Stack)
    grid = {(x, y): stack.at(x, y) for y in range(stack.highest, PREVIEW + 1) for x in range(COLUMNS)}
    held, blocks = Counter(filter(None, grid.values())), dict(world.all(GarbageBlock))
    assert blocks == stack.blocks
    for entity, block in blocks.items():
        assert [grid[cell] for cell in cells_in(block)] == [entity] * held[entity]
    assert all(held[entity] == 1 for entity, _ in world.all(SwapPanel))
    assert len(world.all(SwapPanel)) + sum(held[entity] for entity in blocks) == cells
    return grid


def test_no_cell_is_doubled_or_lost_blocks_stay_whole_and_the_board_settles(pals):
    assert sum(play_at_random(pals, seed) for seed in range(6)) >= 12


def play_at_random(pals, seed):
    """Returns how many rows of garbage became panels."""
    keys = {"board": ["RYGRYG", "YGRYGR"] * 4, "incoming": [{"width": 6, "height": 3}], "seed": seed}
    game = pals(*SLOTS.split(), mode="training", rules={"colors": 3 + seed % 2, "pattern": "none"}, **keys)
    digger = Bot(game.world, "easy")
    world, luck, cells, opened = game.world, Rng(seed), 54, 0
    for number in range(900):
        if luck.below(70) == 0 and not game.one(Inbox).waiting:
            kind = luck.choice(["combo", "chain", "shock"])
            game.emit(BlockArrived(Parcel(luck.between(1, 6), luck.choice([1, 1, 2, 5]), kind)))
        is_busy = number % 300 < 120
        top = min(max(world.one(Stack).top_row(), 0) + luck.below(8), FLOOR)
        press = tap("raise") if luck.below(60) == 0 else tap("swap", luck.below(5), top)
        for event in world.step(press if is_busy else digger.commands()):
            cells += COLUMNS * isinstance(event, RowEntered)
            cells -= len(event.cells) if isinstance(event, Emptied) else 0
            opened += isinstance(event, BlockOpened)
            if isinstance(event, BlockDropped):
                cells += len(list(cells_in(world.get(event.entity, GarbageBlock))))
        check_whole(world, cells)
    game.one(Inbox).waiting.clear()
    cells -= sum(
        len(e.cells)
        for _ in range(4000)
        if not settled(world)
        for e in world.step()
        if isinstance(e, Emptied)
    )
    assert settled(world)
    grid = check_whole(world, cells)
    supported = {entity for (x, y), entity in grid.items() if y >= FLOOR or grid[x, y + 1] not in (0, entity)}
    assert set(grid.values()) - {0} <= supported
    return opened


@pytest.mark.parametrize("seed", range(3))
def test_a_replay_of_a_match_verifies_rewinds_included(blockdrop, tmp_path, seed):
    luck, words = Rng(seed), []
    for _ in range(160):
        words += [
            f"{luck.between(1, 2)}/swap:{luck.below(5)}:{luck.between(5, FLOOR)}",
            f"wait:{luck.below(7)}",
        ]
        words += [f"rewind:{luck.between(1, 30)}"] * (len(words) > 60 and luck.below(25) == 0)
    keys = {
        "mode": "versus",
        "seed": seed,
        "rules": {"colors": 3, "level": 1},
        "incoming": [{"width": 6, "height": 2}],
    }
    scenario = {"game": "swap", **keys, "script": " ".join(words)}
    (tmp_path / "match.json").write_text(json.dumps(scenario), encoding="utf-8")
    played = blockdrop("sim", tmp_path / "match.json", "--record", tmp_path / "out.json").results
    assert played == blockdrop("replay", "verify", tmp_path / "out.json").results
    assert "rewind" in scenario["script"]
    assert played[0]["sends"]


def test_a_rewind_through_a_clear_of_garbage_leaves_no_trace(buried):
    keys = {"mode": "versus", "board": ["aaaaaa", "aaaaaa", "RR.RGB"]}
    straight = buried(**keys, script="swap:2:11 wait:400")
    assert straight.events(BlocksHit)
    assert buried(**keys, script="swap:2:11 wait:150 rewind:120 wait:370").result() == straight.result()
