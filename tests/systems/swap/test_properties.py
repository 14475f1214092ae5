from itertools import islice

import pytest

from game.components.swap.events import Emptied, RowEntered
from game.components.swap.queries import board_text, settled
from game.components.swap.stack import Chaining, Stack, SwapPanel
from game.components.swap.state import Chain
from game.engine.commands import tap
from game.engine.random_play import random_input
from game.engine.rng import Rng
from game.rules.swap.panels import FLOOR, cells_of, lined_up


@pytest.mark.parametrize("seed", range(12))
def test_no_panel_is_lost_or_left_floating(pals, seed):
    game = pals(mode="endless", seed=seed, rules={"colors": 3 + seed % 4, "difficulty": "easy"})
    world, aim, expected, checked = game.world, Rng(seed, "aim"), 30, 0
    for number, commands in enumerate(islice(random_input(world.blueprint, seed), 1500)):
        commands = [each for each in commands if each.action != "raise" or not each.pressed or expected < 30]
        commands += tap("swap", aim.below(5), aim.between(5, FLOOR))
        for event in world.step(commands if number % 250 < 150 else [c for c in commands if not c.pressed]):
            expected += 6 * isinstance(event, RowEntered) - len(
                event.cells if isinstance(event, Emptied) else ()
            )
        panels = cells_of(board_text(world))
        assert len(panels) == expected == len(world.all(SwapPanel)) - 6
        if settled(world):
            checked += 1
            assert all(row == FLOOR or (column, row + 1) in panels for column, row in panels)
            assert len(list(world.one(Stack).cells())) == expected
            assert (lined_up(panels), world.all(Chaining), world.one(Chain).counter) == ([], [], 0)
    assert checked and game.matches


def test_a_rewound_game_plays_on_as_before(pals):
    busy = "".join(f"swap:{step % 5}:{11 - step % 4} wait:{step % 7} " for step in range(60))
    straight = pals(mode="endless", seed=3, rules={"colors": 4}, script=busy + "raise wait:99")
    rewound = pals(
        mode="endless", seed=3, rules={"colors": 4}, script=busy + "+raise wait:49 rewind:50 raise wait:99"
    )
    assert straight.matches
    assert rewound.result() == straight.result()
