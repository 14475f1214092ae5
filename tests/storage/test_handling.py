"""The `[handling]` table."""

import pytest

from game.rules.drop.handling import Handling
from game.storage.settings import Settings
from game.titles import built_in

REGISTRY = built_in()


def load(folder, lines):
    (folder / "settings.toml").write_text(f"[handling]\n{lines}")
    settings = Settings.load(folder)
    settings.declare(REGISTRY)
    settings.check_names(REGISTRY, {})
    return settings


def handling(settings, player=0):
    return Handling(**settings.table("handling", player))


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("", {}),
        ('das = "6f"', {"das": 100}),
        ('DAS = "100 MS"', {"das": 100}),
        ('arr = "0.5 frames"', {"arr": 8.3}),
        ("sdf = inf", {"sdf": 0}),
        ('sdf = "Instant"', {"sdf": 0}),
        ("guard = 0", {"guard": 0}),
    ],
)
def test_values_are_read_as_players_write_them(tmp_path, line, values):
    settings = load(tmp_path, line)
    assert (handling(settings), settings.take_problems()) == (Handling(**{"guard": 116.7, **values}), [])


@pytest.mark.parametrize(
    "line", ['das = "fast"', 'das = "99f"', "das = inf", "das = nan", "dsa = 5", "sdf = -inf"]
)
def test_a_mistake_is_reported_on_loading_and_spoils_nothing_else(tmp_path, line):
    settings = load(tmp_path, f"{line}\narr = 0")
    (problem,) = settings.take_problems()
    assert "handling" in problem and line[:3] in problem
    assert handling(settings) == Handling(arr=0, guard=116.7)


def test_the_second_player_has_the_firsts_handling_but_for_what_they_change(tmp_path):
    settings = load(tmp_path, 'das = 90\narr = 5\n[handling_2]\ndas = "7f"')
    assert [(each.das, each.arr) for each in (handling(settings), handling(settings, 1))] == [
        (90, 5),
        (116.7, 5),
    ]
    assert settings.take_problems() == []
