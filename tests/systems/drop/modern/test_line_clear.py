import esper

from game.api import RowsCleared
from game.components.drop.modern import Sketch


def test_in_practice_a_full_row_stays_for_as_long_as_it_is_a_sketch(modern):
    game = modern("line_clear", mode="practice", board=["T.........", "XXXXXXXXXX"])
    [(sketch, _)] = game.world.all(Sketch)  # A board that was given counts as drawn.
    assert game.step().events(RowsCleared) == []
    with game.world.active():
        esper.delete_entity(sketch, immediate=True)
    assert game.step().board == ["T........."]
