"""Solutions recorded in Panel Attack, and its stock puzzles, through the real systems."""

from game.testing import rig


def test_every_recording_ends_on_the_exact_tick(vectors):
    cases = vectors("swap-recordings.json")
    assert len(cases) == 22
    for case in cases:
        last = case["last_panel_gone_on_tick"]
        game = rig(**case["scenario"])
        assert (game.won, game.world.elapsed) == (True, last), case["name"]
        assert game.matches == case["expect"]["matches"], case["name"]


def test_every_stock_puzzle_is_solved_in_its_proven_minimum(vectors, blockdrop):
    cases = vectors("swap-puzzles.json")
    answers = blockdrop("solve", "-", stdin=[case["scenario"] for case in cases]).results
    for case, answer in zip(cases, answers, strict=True):
        assert answer["moves"] == case["moves"], case["name"]
        assert rig(**case["scenario"], script=answer["script"]).won, case["name"]


def test_every_garbage_case(vectors):
    cases = vectors("swap-garbage.json")
    assert len(cases) == 25
    for case in cases:
        result = rig(**case["scenario"]).result()
        assert {key: result[key] for key in case["expect"]} == case["expect"], case["scenario"]
