from game.components.swap.events import Emptied, Popped
from game.components.swap.stack import Clearing


def test_panels_pop_one_by_one_and_their_cells_empty_with_the_last(pals, attach):
    game = pals("clearing", board=["RRRG.."])
    for column in range(3):
        attach(game, (column, 11), Clearing(place=column + 1, size=3, chain=1))
    assert [popped.cell for popped in game.step(30).events(Popped)] == [(0, 11), (1, 11)]
    assert game.board == ["RRRG.."]
    assert game.step().board == ["...G.."]
    assert game.events(Emptied) == [Emptied(((0, 11), (1, 11), (2, 11)))]
