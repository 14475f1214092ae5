from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import BadInput, Command
from game.engine import script
from game.engine.random_play import random_input
from game.titles import built_in

REGISTRY = built_in()
CLASSIC = REGISTRY.blueprint({"game": "drop"})


def test_each_kind_of_word():
    assert script.parse("-soft,+left,cw  wait:3\nrewind:2", CLASSIC) == [
        script.Press((Command("soft", False), Command("left"), Command("cw"), Command("cw", False))),
        script.Wait(3),
        script.Rewind(2),
    ]


def test_letter_case_and_stray_spaces_are_forgiven():
    assert script.parse(" LEFT , Cw\tWait: 3 ", CLASSIC) == script.parse("left,cw wait:3", CLASSIC)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("left lefft", "script, word 2: unknown action 'lefft'; did you mean 'left'?"),
        ("hold", "not part of the mode classic"),
        ("wait", "needs a whole number"),
        ("wait:-1", "needs a whole number"),
        ("wait:1.5", "needs a whole number"),
        ("wait:²", "needs a whole number"),
        ("left,wait:2", "a word of its own"),
        ("left,", "an action is missing"),
        ("left:3", "should have the form left"),
        ("left," * 200 + "left", "more than the limit of 200 actions in one tick"),
        ("2/left", "classic has no player 2"),
        ("wait:" + "9" * 5000, "longer than the limit of 5,184,000 ticks"),
        ("wait:5000000 rewind:5000000 wait:5000000", "word 3: the script is longer"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_word_is_named(text, message):
    with pytest.raises(BadInput) as error:
        script.parse(text, CLASSIC)
    assert message in str(error.value)


@given(
    st.sampled_from([(game.name, mode) for game in REGISTRY.games.values() for mode in game.modes]),
    st.integers(0, 999),
)
def test_what_is_written_parses_back(game_and_mode, seed):
    blueprint = REGISTRY.blueprint(dict(zip(("game", "mode"), game_and_mode, strict=True)))
    ticks = list(map(tuple, islice(random_input(blueprint, seed), 100)))
    again = []
    for step in script.parse(
        script.write({n: batch for n, batch in enumerate(ticks) if batch}, 100), blueprint
    ):
        again += [()] * step.ticks if isinstance(step, script.Wait) else [step.commands]
    assert again == ticks
