from game.rules.swap.panels import cells_of
from game.solvers.swap.bot import Bot, best_plan
from game.testing import rig


def test_it_slides_the_nearest_panel_into_a_three():
    assert best_plan(cells_of(["RRGBRY"]), (2, 11)) == [(3, 11), (2, 11)]


def test_it_levels_a_tower():
    assert best_plan(cells_of(["R.....", "G.....", "BY...."]), (0, 9)) == [(0, 9)]


def test_it_clears_the_first_stage_at_five_presses_a_second():
    world, bot, presses = rig(game="swap", mode="stage", seed=1).world, Bot(press_ticks=12), 0
    while not world.over:
        commands = bot.commands(world)
        presses += sum(command.pressed for command in commands)
        world.step(commands)
    assert world.won
    assert presses <= world.elapsed / 12 + 1
