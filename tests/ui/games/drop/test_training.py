"""The daily review and the progress page, with no window."""

import json
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import msgspec
import pytest

from game.api import Attempt, tap
from game.solvers.drop.mistakes import Puzzle
from game.ui.games.drop.training import deck, history, shelf
from game.ui.games.drop.training.advice import AT_FIRST, FOR_KINDS, WITH_NO_NEED, remedies
from game.ui.games.drop.training.backlog import Backlog
from game.ui.games.drop.training.deck import MOST_UNSEEN, PER_DAY, Deck
from game.ui.games.drop.training.history import History
from game.ui.games.drop.training.progress import ProgressPage
from game.ui.games.drop.training.review import ReviewPage

DAY = date(2030, 1, 9)
RIGHT, MISSED, LEFT_ALONE = Attempt(True, 0, 0, 10), Attempt(True, 1, 0, 10), Attempt(False, 0, 0, 10)
SAMPLE = Path(__file__).parents[3] / "samples" / "drop-training-1.json"


@pytest.fixture(autouse=True)
def on_a_wednesday(monkeypatch):
    monkeypatch.setattr(history, "today", lambda: DAY)
    monkeypatch.setattr("game.solvers.drop.coach.REVIEW_NODES", 100)  # A glance is enough for these games.


def puzzle(queue="OI", cost=2.0):
    return Puzzle(
        "Sprint, piece 3", ["XXXXX..XXX"], queue, "", {}, ["O 5,0 6,0 5,1 6,1"], "Made a hole", cost
    )


def deck_of(*puzzles):
    made = Deck()
    for each in puzzles:
        made.add(each, DAY)
    return made


def lose(driver, **request):
    driver.play(**{"game": "drop", "mode": "marathon", "seed": 4, **request})
    while not driver.session.over:
        driver.session.send(*tap("hard"))
        driver.session.step()
    return driver.frames()


def settled(driver):
    while Backlog.of(driver.app):
        driver.app.update(1 / 60)
    return driver.frames()


def test_a_known_puzzle_stays_away_longer_each_time_and_a_missed_one_is_back_tomorrow():
    cards, day, gaps = deck_of(puzzle()), DAY, []
    for attempt in (RIGHT, RIGHT, RIGHT, MISSED):
        [card] = cards.due(day)
        cards.grade(card.puzzle.key, attempt, day)
        assert cards.due(card.due - timedelta(1)) == []
        day, gaps = card.due, [*gaps, (card.due - day).days]
    assert 1 < gaps[0] < gaps[1] < gaps[2] and gaps[3] == 1


def test_only_a_days_first_real_go_counts_even_if_the_clock_goes_back():
    cards, key = deck_of(puzzle()), puzzle().key
    for attempt in (LEFT_ALONE, MISSED, RIGHT):
        cards.grade(key, attempt, DAY)
    assert (cards.cards[key].was_right, cards.reviewed) == (False, {DAY: 1})
    cards.grade(key, RIGHT, DAY - timedelta(1))
    assert (cards.streak(DAY), cards.streak(DAY + timedelta(1)), cards.streak(DAY + timedelta(2))) == (
        2,
        2,
        0,
    )


def test_a_days_review_is_short_and_the_deck_keeps_the_costliest():
    cards = deck_of(*(puzzle("O" * count, count) for count in range(1, 61)))
    assert len(cards.cards) == MOST_UNSEEN
    assert [card.puzzle.cost for card in cards.due(DAY)] == [*range(60, 60 - PER_DAY, -1)]
    for card in cards.due(DAY):
        cards.grade(card.puzzle.key, MISSED, DAY)
    assert cards.due(DAY) == [] and all(card.seen for card in cards.due(DAY + timedelta(1)))


def test_a_finished_game_is_counted_and_its_mistakes_come_to_the_review(driver):
    pieces = settled(lose(driver)).result["pieces"]
    counts = History.load(driver.app).total(DAY, 1, "marathon")
    assert (counts["games"], counts["pieces"], counts["clean"], counts["analysed"]) == (
        1,
        pieces,
        pieces,
        pieces,
    )
    assert counts["holes"] and 1 <= len(Deck.load(driver.app).due(DAY)) <= 3
    assert "Daily review" in driver.toasts[-1]
    assert all(len(card.puzzle.board) <= 15 for card in Deck.load(driver.app).cards.values())


def test_a_game_left_at_once_is_analysed_later_and_never_during_play(driver):
    lose(driver).session.restart()
    assert driver.frames(5) and len(Backlog.of(driver.app)) == 1
    driver.app.push(ReviewPage(driver.app))
    assert settled(driver).shows("NEW")


def test_a_set_position_counts_for_nothing(driver):
    assert History.load(lose(driver, custom=True).app) == History() and not Backlog.of(driver.app)


def test_the_review_is_played_from_the_school(driver):
    deck_of(puzzle("OI", 3), puzzle("OT")).save(driver.app)
    driver.app.school("drop")
    assert driver.frames().keys("END").shows("2 due today")
    driver.keys("UP", "ENTER", "ENTER", "RIGHT", "SPACE").frames(3, 0.3).keys("ENTER")
    assert driver.keys("SPACE").frames(3, 0.3).shows("made a hole")
    driver.keys("ESCAPE")
    assert (
        driver.shows("Right: in 8 days")
        and driver.shows("Missed: tomorrow")
        and driver.shows("1 day in a row")
        and driver.shows("Coming back on")
    )
    driver.keys("DELETE").choose("drop")
    assert len(Deck.load(driver.app).cards) == 1


def test_analysis_plays_a_replays_mistakes_as_puzzles(driver):
    viewer = driver.watch(settled(lose(driver, custom=True)).timeline, "Analyse")
    while not viewer.bars.marks:
        driver.app.update(1 / 60)
    driver.keys("S")
    while driver.top is viewer:
        driver.app.update(1 / 60)
    assert driver.shows("YOUR MISTAKES") and Deck.load(driver.app) == Deck()
    assert len(Deck.load(driver.keys("SPACE").frames(3).keys("ESCAPE").app).cards) == 1


def test_progress_plots_by_day_week_and_mode_and_opens_what_it_advises(driver):
    counts = {
        "games": 1,
        "ticks": 6000,
        "pieces": 100,
        "judged": 100,
        "clean": 50,
        "analysed": 100,
        "holes": 2,
    }
    history.add(driver.app, DAY - timedelta(21), "sprint", counts)
    history.add(driver.app, DAY - timedelta(1), "sprint", {**counts, "ticks": 4000})
    history.add(driver.app, DAY, "a mode that has gone", {"games": 1, "ticks": 8000, "pieces": 100})
    driver.app.push(ProgressPage(driver.app))
    assert driver.frames().shows("2 GAMES FROM 7 Jan") and driver.shows("pieces a second 1.00")
    assert driver.choose("mode").shows("SPRINT") and driver.shows("1.50 +0.50")
    assert driver.choose("span").choose("span").shows("1 GAME ON 8 Jan")
    assert driver.shows("NEXT: FINESSE DRILL 50 of 100 pieces")
    assert driver.keys("DOWN", "DOWN", "ENTER").world.mode.name == "finesse_drill"


@pytest.mark.parametrize("remedy", dict.fromkeys([*AT_FIRST, *WITH_NO_NEED, *FOR_KINDS.values()]), ids=str)
def test_every_remedy_exists(driver, remedy):
    driver.app.push(page := ProgressPage(driver.app))
    page.advice = [remedy]
    assert driver.frames().choose(("advice", 0)).top is not page and driver.toasts == []


def test_clean_play_is_told_to_push_the_pace():
    counts = Counter(pieces=500, judged=500, clean=495, armed=500, attack=300, analysed=500, spins=1)
    assert remedies(counts) == list(WITH_NO_NEED)
    assert remedies(counts + Counter(spins=40))[0].lesson == "basics/tsd"


def test_what_version_1_stored_opens_whole(driver):
    stored = json.loads(SAMPLE.read_text(encoding="utf-8"))
    for name, shape in ((deck.NAME, Deck), (history.NAME, History), (shelf.NAME, shelf.Shelf)):
        driver.app.save_progress(name, stored[name])
        assert json.loads(msgspec.json.encode(driver.app.progress(name, shape))) == stored[name]
    driver.app.push(ReviewPage(driver.app))
    assert driver.frames().keys("ENTER").shows("YOUR MISTAKES")


def test_progress_takes_speed_from_records_older_than_its_own_notes_and_counts_none_twice(driver):
    world = lose(driver).world
    counts = history.counts_of(world)
    played = date.fromtimestamp(driver.session.outcome.run.played)
    driver.app.save_progress(history.NAME, History())
    older = History.with_records(driver.app).total(played, 1)
    assert older == {name: counts[name] for name in ("games", "ticks", "pieces")}
    history.add(driver.app, played, "marathon", counts)
    assert History.with_records(driver.app).total(played, 1) == +Counter(counts)
