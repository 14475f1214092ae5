from pathlib import Path

SAMPLE = Path(__file__).parents[2] / "samples" / "swap" / "replay-1-stage.json"


def test_a_stage_recorded_under_the_first_rules_still_plays_the_same_every_time(blockdrop):
    first, second = (blockdrop("replay", "verify", SAMPLE).results for _ in range(2))
    assert first == second
    assert first[0]["won"]


def test_a_match_recorded_under_the_second_rules_still_plays_the_same(blockdrop):
    (result,) = blockdrop("replay", "verify", SAMPLE.with_name("replay-2-versus.json")).results
    assert (result["won"], len(result["sends"]) > 3) == (True, True)
