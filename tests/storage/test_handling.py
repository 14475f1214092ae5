"""The `[handling]` table."""

import pytest

from game.rules.drop.handling import Handling
from game.storage.settings import Settings


def load(folder, lines):
    (folder / "settings.toml").write_text(f"[handling]\n{lines}")
    return Settings.load(folder)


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
    assert (settings.handling(), settings.take_problems()) == (Handling(**{"guard": 116.7, **values}), [])


@pytest.mark.parametrize(
    "line", ['das = "fast"', 'das = "99f"', "das = inf", "das = nan", "dsa = 5", "sdf = -inf"]
)
def test_a_mistake_is_reported_on_loading_and_spoils_nothing_else(tmp_path, line):
    settings = load(tmp_path, f"{line}\narr = 0")
    (problem,) = settings.take_problems()
    assert "handling" in problem and line[:3] in problem
    assert settings.handling() == Handling(arr=0, guard=116.7)
