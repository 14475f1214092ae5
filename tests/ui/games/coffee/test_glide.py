from hypothesis import given
from hypothesis import strategies as st

from game.engine.rng import Rng
from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.moves import routes
from game.ui.games.coffee.glide import Glide
from tests.rules.coffee.drawn import drawn


def holding(level, name):
    crate = level.crate(name)
    return Glide(routes(level, crate), crate.spot)


def travel(glide, target, frames=200):
    glide.aim(target)
    trail = []
    while not glide.arrived and len(trail) < frames:
        glide.advance(1 / 60)
        trail.append(glide.at)
    return trail


def test_it_follows_the_pointer_between_cells_and_snaps_to_the_nearest():
    glide = holding(drawn(["A..", "...", "..."], red="A S 2 1"), "A")
    assert travel(glide, (1.3, 0.6))[-1] == (1.3, 0.6)
    assert glide.landing == (1, 1)


def test_a_pointer_that_jumps_across_a_crate_leaves_it_stopped_there():
    glide = holding(drawn(["A.B.."], red="A E 0 1"), "A")
    assert max(x for x, _ in travel(glide, (4, 0))) == 1


def test_a_pointer_that_jumps_across_a_crate_takes_it_round_if_there_is_a_way():
    glide = holding(drawn(["AB.", ".B.", "..."], red="A E 0 1"), "A")
    trail = travel(glide, (2, 0))
    assert trail[-1] == (2, 0)
    assert all(x in (0, 2) or y == 2 for x, y in trail)


def test_a_pointer_far_outside_the_window_keeps_the_crate_on_the_floor():
    glide = holding(drawn(["A..", "..."], red="A E 0 1"), "A")
    assert travel(glide, (-500, 9000))[-1] == (0, 1)


@given(st.integers(1, 30), st.integers())
def test_it_never_touches_another_crate_and_always_arrives(number, seed):
    level, rng = campaign_puzzle(number).level, Rng(seed)
    crate = rng.choice(level.crates)
    glide, free = holding(level, crate.name), level.without(crate.name).free_cells()
    for frames in (1, 2, 5, 3, 1, 8, 200):
        for x, y in travel(glide, (rng.between(-100, 800) / 100, rng.between(-100, 800) / 100), frames):
            corners = [(x + across, y + down) for across in (1e-6, 1 - 1e-6) for down in (1e-6, 1 - 1e-6)]
            assert {(c + int(a // 1), r + int(b // 1)) for c, r in crate.shape for a, b in corners} <= free
    assert glide.arrived


def test_a_mods_move_may_leap():
    assert travel(Glide([(0, 0), (3, 2)], (0, 0)), (3, 2))[-1] == (3, 2)
