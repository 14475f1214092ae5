"""The games that `mod check` and the conformance test play in a mode."""

from collections.abc import Iterator

from game.engine.registry import Blueprint, Registry
from game.rules.drop.values import DropRules

STACK_HEIGHT = 6
# How to bring pieces straight down, by the action that it takes.
DROPS = {"hard": "hard hard", "floor": "floor", "soft": "+soft wait:60 -soft"}


def trial_games(registry: Registry, game: str, mode: str) -> Iterator[Blueprint]:
    """An ordinary start and, since random play hardly ever clears a row, starts from which it does."""
    plain = {"game": game, "mode": mode, "seed": 1}
    blueprint = registry.blueprint(plain)
    yield blueprint
    rules = blueprint.rules
    if not isinstance(rules, DropRules):
        yield registry.blueprint({**plain, "seed": 2})
        return
    rows = min(STACK_HEIGHT, rules.height // 2)
    script = next((script for action, script in DROPS.items() if action in blueprint.actions), "")
    for seed, gap, queue in ((2, 2, "OOO"), (3, 4, "IIII"), (4, 4, "")):
        left = (rules.width - gap) // 2
        board = ["X" * left + "." * gap + "X" * (rules.width - left - gap)] * rows
        queue = queue if set(queue) <= set(rules.pieces.kinds) else ""
        yield registry.blueprint({**plain, "seed": seed, "board": board, "queue": queue, "script": script})
