"""The systems against a model of each rule set, frame by frame, on seeded random input."""

import random

import pytest

from game.api import ActivePiece, Command, Progress, Score, Well, World
from game.titles import built_in
from tests.support.old_schools import Master, Retro

REGISTRY = built_in()
KEYS = ("left", "right", "cw", "ccw", "soft")


def facts(world):
    piece, progress = world.first(ActivePiece), world.one(Progress)
    cells = sorted(piece.cells) if piece and not world.over else None
    counts = (world.one(Score).points, progress.level, progress.lines)
    return world.one(Well).board.row_masks(), cells, *counts, world.over, world.won


def some_board(rng):
    """Rows with a gap under the place where pieces enter, so that idle hands clear some, under a ragged top."""
    left, width = rng.choice([(4, 2), (3, 4), (4, 2), (3, 3)])
    rows = ["X" * left + "." * width + "X" * (10 - left - width)] * rng.choice([2, 4, 9, 14])
    ragged = ["".join(rng.choices("X...", k=10)) for _ in range(rng.choice([0, 0, 2, 4]))]
    return ragged + rows, "O" * 6 if width == 2 else "I" * 3 if width == 4 else ""


def compare(mode, model, seed, start_level, lines):
    """Returns the model once it has agreed on every frame."""
    rng = random.Random(seed)
    board, opening = some_board(rng)
    queue = opening + "".join(rng.choices("IOTSZJL", k=300))
    scenario = {"game": "drop", "mode": mode, "board": board, "queue": queue, "lines": lines}
    world = World(REGISTRY.blueprint({**scenario, "rules": {"start_level": start_level}}))
    twin, held = model(board, queue, start_level, lines), set()
    for frame in range(700):
        assert facts(world) == twin.facts(), f"seed {seed}, frame {frame}"
        if twin.over:
            break
        if frame % 60 == 0:
            eagerness = {key: rng.choice([0, 0, 0.02, 0.2]) for key in KEYS}
            patience = rng.choice([0.02, 0.1, 0.5])
        commands, fresh = [], []
        for key in rng.sample(KEYS, len(KEYS)):
            if key in held and rng.random() < patience:
                held.remove(key)
                commands.append(Command(key, False))
            if key not in held and rng.random() < eagerness[key]:
                fresh.append(key)
                is_tap = rng.random() < 0.5
                held |= set() if is_tap else {key}
                commands += [Command(key), *[Command(key, False)] * is_tap]
        world.step(commands)
        twin.frame(held | set(fresh), fresh)
    return twin


def master_game(seed):
    steps = [level for level, _ in Master.STEPS] + [99, 899, 996, 998]
    return compare("master", Master, seed, max(steps[seed % len(steps)] - seed % 3, 0), 0)


def retro_game(seed):
    return compare("retro", Retro, seed, seed % 20, [0, 9, 99, 128, 139, 228, 299][seed % 7])


@pytest.mark.parametrize("game", [master_game, retro_game])
def test_every_frame_agrees(game):
    twins = [game(seed) for seed in range(40)]
    assert sum(twin.score > 100 for twin in twins) > 8 and any(twin.over for twin in twins)
