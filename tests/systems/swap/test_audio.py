from game.api import Cue
from game.components.swap.events import ChainEnded, CursorMoved, Matched


def sounds(game):
    return [cue.sound for cue in game.step().events(Cue)]


def test_a_three_a_combo_and_a_link_sound_different(pals):
    game = pals("audio").emit(Matched(3, 1, (0, 0)), Matched(4, 1, (0, 0)), Matched(3, 2, (0, 0)))
    assert sounds(game) == ["swap.match", "swap.combo", "swap.chain"]


def test_a_held_direction_and_the_end_of_a_short_chain_are_silent(pals):
    assert sounds(pals("audio").emit(CursorMoved(repeated=True), ChainEnded(3))) == []
    assert sounds(pals("audio").emit(CursorMoved(repeated=False), ChainEnded(4))) == [
        "swap.move",
        "swap.fanfare",
    ]
