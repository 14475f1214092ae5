"""`mod check` draws and seats what a mod lends to the window; and text in a game's own notation is a scenario."""

import json

import pytest

HEAD = """from game.api import Score
from game.view import Box, Layer, MenuPage
def register(api):
    drop = api.game("drop")
"""
LAYER = "    class L(Layer):\n        def draw(self, canvas): {}\n    drop.layer(L, modes='classic')\n"


@pytest.fixture
def check(blockdrop, write):
    """What one of the two processes finds."""
    return lambda body: blockdrop("mod", "check", "--trials", write("mine.py", HEAD + body))


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (
            LAYER.format("canvas.blok()"),
            "line 6: mod 'mine' failed: AttributeError: 'Canvas' object has no attribute 'blok'; did you mean 'block'?",
        ),
        (LAYER.format("canvas.image('absent.png', Box(0, 0, 9, 9))"), "absent.png"),
        ("    drop.hud('X', lambda: 3, modes='classic')", "TypeError"),
        (
            "    class P(MenuPage):\n        def draw_body(self, canvas): 1 / 0\n    drop.page(P, title='P')",
            "ZeroDivisionError",
        ),
        ("    drop.bot('b', lambda world: iter(['lfet']), modes='classic')", "did you mean 'left'?"),
        ("    from game.api import View", "cannot import name 'View' from 'game.api'; it is in game.view\n"),
    ],
    ids=["typo", "image", "hud", "page", "bot", "import"],
)
def test_a_mod_that_would_fail_on_its_first_frame_fails_the_check(check, body, said):
    status, _, err = check(body)
    assert status == 2 and said in err, err


def test_it_names_drawing_that_changes_the_game_and_an_action_that_it_could_not_press(check):
    body = (
        LAYER.format("self.world.one(Score).points += 1")
        + "    drop.action('clap', args=(int,), modes='classic')"
    )
    report = json.loads(check(body).out)
    assert (
        "drawing changes the game" in report["slips"][0] and "'clap' was not tried" in report["warnings"][0]
    )


def test_a_games_own_notation_is_read_from_a_file_or_in_the_place_of_its_name(blockdrop, write):
    mod = write(
        "mine.py",
        HEAD
        + "    read = lambda text: ([{'game': 'drop', 'queue': text[2:].strip()}], [])\n"
        + "    drop.text_importer(lambda text: read(text) if text[:2] == 'q=' else None)",
    )
    for given in (write("level.txt", "q=OT\n"), "q=OT", "q=O" + "T" * 300):
        assert blockdrop("sim", given, "--mod", mod).results[0]["next"][0] == "T"
    assert "cannot be read" in blockdrop("sim", "absent", "--mod", mod).err
