from game.engine.timeline import Timeline
from game.solvers.drop.analysis import Analysis
from game.solvers.slices import finish
from game.titles import built_in

SLOT = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]


def analysed(seat=0, **scenario):
    timeline = Timeline.played(built_in().blueprint({"game": "drop", **scenario}))
    analysis = Analysis(timeline, seat)
    mistakes = finish(analysis.run())
    assert (analysis.progress, timeline.now) == (1, timeline.length)
    return mistakes


def test_a_mistake_has_its_ticks_and_the_position_before_any_hold():
    script = "wait:10 hold left left left hard"
    [mistake] = analysed(mode="marathon", board=SLOT, queue="OTLJSZI", script=script)
    assert (mistake.reason, mistake.turn.appeared, mistake.turn.locked) == ("Missed a T-spin", 0, 15)
    assert (mistake.turn.position.queue, mistake.turn.position.hold) == ("OTLJSZ", "")


def test_classic_is_not_blamed_for_spins_that_it_does_not_have():
    mistakes = analysed(board=SLOT, queue="TOLJ", script="hard hard hard")
    assert mistakes
    assert not any("T-spin" in mistake.reason for mistake in mistakes)


def test_each_seat_of_a_match_is_reviewed_apart():
    scenario = {"mode": "versus", "queue": "SOOO", "script": "2/hard 2/hard 2/hard"}
    assert analysed(seat=1, **scenario)
    assert not analysed(seat=0, **scenario)


def test_painting_in_practice_is_not_a_placement():
    assert not analysed(mode="practice", script="paint:0:10:X paint:5:12:X wipe")


def test_at_speed_the_better_move_is_one_that_there_was_time_for():
    keys = {"mode": "retro_practice", "board": ["..XXXXXXXX"] * 9, "queue": "OO", "script": "+soft wait:30"}
    [slow] = analysed(**keys, rules={"start_level": 0})
    fast = analysed(**keys, rules={"start_level": 29})
    assert slow.better.cells & 1 and not any(mistake.better.cells & 1 for mistake in fast)
