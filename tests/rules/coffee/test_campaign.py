from dataclasses import replace
from hashlib import sha256

from game.rules.coffee.campaign import LEVELS_FILE, campaign_caption, campaign_puzzle
from game.rules.coffee.level import size_of
from game.rules.coffee.scenario import LEVEL_COUNT
from game.rules.coffee.shapes import layout
from game.solvers.coffee.search import Search

PUZZLES = [campaign_puzzle(number) for number in range(1, LEVEL_COUNT + 1)]
PARS = [puzzle.par for puzzle in PUZZLES]


def test_the_first_48_are_the_released_ones_byte_for_byte():
    first = "\n  }".join(LEVELS_FILE.read_text(encoding="utf-8").split("\n  }")[:48]) + "\n  }\n]\n"
    assert (
        sha256(first.encode()).hexdigest()
        == "d46e49e2f63e86a53816a3f2a07d4fb0c49dfb5c4b1c58417b668574c91f56d5"
    )


def test_the_last_24_have_names_of_their_own_and_many_floors():
    assert [campaign_caption(number) for number in range(1, 49)] == [None] * 48
    assert len({campaign_caption(number)[0] for number in range(49, 73)}) == 24
    assert len({(each.level.width, each.level.height, each.level.walls) for each in PUZZLES[48:]}) == 23


def test_each_mechanic_comes_first_in_a_short_level_with_no_other():
    def mechanics(level):
        worn = {
            name for name in ("axis", "ice", "key") if any(getattr(crate, name) for crate in level.crates)
        }
        return worn | ({"gates"} if len({gate.color for gate in level.gates}) < len(level.gates) else set())

    for number, name in ((49, "axis"), (55, "ice"), (61, "key"), (67, "gates")):
        assert not any(name in mechanics(each.level) for each in PUZZLES[: number - 1])
        assert (mechanics(PUZZLES[number - 1].level), PARS[number - 1]) == ({name}, 3)
        assert PARS[number - 1 : number + 4] == sorted(set(PARS[number - 1 : number + 4]))
        assert PARS[number + 4] >= 20
    assert mechanics(PUZZLES[-1].level) == {"axis", "ice", "key", "gates"}


def test_no_mechanic_is_mere_decoration():
    for puzzle in (each for each in PUZZLES[48:] if each.par > 3):
        for name, nothing in (("axis", None), ("ice", 0), ("key", None)):
            crates = tuple(replace(crate, **{name: nothing}) for crate in puzzle.level.crates)
            search = Search(replace(puzzle.level, crates=crates))
            while crates != puzzle.level.crates and not (search.plan and len(search.plan) < puzzle.par):
                assert not search.done, (name, puzzle.level.rows())
                search.step()


def test_par_ramps_softly_from_3_or_less_to_over_40_with_breathers():
    assert PARS[0] <= 3
    assert PARS[47] > 40
    assert all(par <= max(PARS[:at]) + 3 for at, par in enumerate(PARS) if at)
    assert all(PARS[at] < PARS[at - 1] for at in range(6, 48, 6))


def test_early_levels_are_bars_in_colours_of_their_own():
    for puzzle in PUZZLES[:12]:
        crates = puzzle.level.crates
        assert all(1 in size_of(crate.shape) for crate in crates)
        assert len({crate.color for crate in crates}) == len(crates)


def test_late_levels_have_large_shapes_and_shared_colours():
    late = [puzzle.level for puzzle in PUZZLES[30:48]]
    assert sum(len(crate.shape) >= 5 for level in late for crate in level.crates) >= 2 * len(late)
    assert all(level.orders > len(level.gates) for level in late)


def test_no_level_is_a_mirror_image_or_recolouring_of_another():
    assert len({layout(puzzle.level) for puzzle in PUZZLES}) == LEVEL_COUNT
