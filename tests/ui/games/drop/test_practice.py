"""The tools of practice, with no window."""

import pytest

from game.components.drop.state import ActivePiece
from game.rules.fumen import Page, encode
from game.ui.games.drop.training.shelf import NAME, Kept, Shelf
from tests.support.driver import Driver

PCO = ["ZZ.....JJJ", "TZZ....OOJ", "TTSS...OOL", "TSS....LLL"]


def practise(driver, **scenario):
    return driver.play(game="drop", mode="practice", seed=1, **scenario)


def searched(driver, clears_only=False):
    rate = driver.frames().session.notes["practice"].rate
    while not (rate.odds.has_all_clears if clears_only else rate.is_done):
        driver.app.update(1 / 60)
    return rate


def set_queue(driver, text):
    driver.keys("Q").app.text(text)
    return driver.keys("ENTER").frames(2)


def dealt(driver):
    return driver.world.one(ActivePiece).kind + driver.result["next"]


def test_the_rate_of_a_known_opener_is_the_published_one(driver):
    searched(practise(driver, board=PCO, hold="I").keys("F"))
    assert driver.shows("84.6% 711 of 840 I,*p4")
    assert not driver.keys("F").shows("84.6%")


def test_the_rate_follows_the_bag_the_pattern_and_undo(driver):
    practise(driver, board=PCO, queue="I").keys("F")
    assert (searched(driver).odds.solved, driver.shows("I,*p4")) == (711, True)
    searched(set_queue(driver, "I,[TIJL]!"))
    assert driver.shows("of 24 I,[TIJL]!")
    searched(driver.keys("M"))
    assert driver.shows("of 24 I,[TILJ]!")
    assert searched(driver.keys("BACKSPACE", "BACKSPACE")).odds.solved == 711


def test_a_clear_is_outlined_only_when_asked_for_and_stays_while_it_is_followed(driver):
    practise(driver, board=["XXXX......", "XXXX......"], queue="OLLS", rules={"previews": 1}).keys("F")
    assert searched(driver, True).clear is None and driver.shows("2 ways")
    assert driver.keys("BRACKETLEFT").shows("Way 2 of 2")
    rate = searched(driver, True)
    first, *rest = rate.clear.moves
    column = (first.cells & -first.cells).bit_length() - 1
    driver.keys(*["RIGHT"] * (column - 4), "SPACE")
    assert list(searched(driver, True).clear.moves) == rest


@pytest.mark.parametrize(
    ("board", "words"), [(["X........."], "No number of pieces"), (["XX........"] * 6, "over 10 pieces")]
)
def test_a_board_out_of_range_says_why(driver, board, words):
    assert practise(driver, board=board).keys("F").frames().shows(words)


def test_restart_picks_another_queue_of_the_pattern_on_the_same_board(driver):
    set_queue(practise(driver, board=PCO), "i, [^i]p4")
    queues = {dealt(driver.keys("SPACE", "R").frames(2))[:5] for _ in range(8)}
    assert len(queues) > 2 and all(queue[0] == "I" and len(set(queue)) == 5 for queue in queues)
    assert driver.result["board"] == PCO


def test_a_pattern_lasts_across_continue(driver):
    set_queue(practise(driver, board=PCO, hold="I"), "[TIJL]!").app.close()
    later = Driver()
    assert later.app.resume({"game": "drop", "mode": "practice"})
    searched(later.counted_in().keys("ENTER", "F"))
    assert later.shows("of 24")
    later.app.close()


def test_a_bad_pattern_stays_on_the_card_with_its_cause(driver):
    assert set_queue(practise(driver), "*p9").shows("can draw from 1 to 7")
    assert driver.keys("ESCAPE").session.running


def test_a_pattern_can_be_written_with_no_keyboard(driver):
    practise(driver).keys("Q").choose("I")
    for _ in range(4):
        driver.choose("*")
    assert driver.shows("I*p4 One of 840 queues")


def test_mirror_is_undone_and_redone(driver):
    practise(driver, board=["JJJ.....SS"], queue="LZ", hold="S").keys("M").frames()
    assert (driver.result["board"], dealt(driver)[:2], driver.result["hold"]) == (["ZZ.....LLL"], "JS", "Z")
    assert driver.keys("BACKSPACE").result["board"] == ["JJJ.....SS"]
    assert driver.keys("ESCAPE").choose("tools").choose("redo").result["board"] == ["ZZ.....LLL"]
    assert driver.session.running


def test_a_field_can_be_pasted(driver):
    practise(driver).app.host.copy("2\r\nXXXX____XX\r\n")
    assert driver.keys("V", ctrl=True).result["board"] == ["XXXX....XX"]


def test_a_fumen_and_the_rate_share_the_column(driver):
    practise(driver).app.host.copy(encode([Page(tuple(PCO), "#Q=[I](T)IJL"), Page(())]))
    searched(driver.keys("V", ctrl=True).keys("F"))
    assert driver.shows("1/2") and driver.shows("THIS QUEUE")


def test_a_position_is_kept_renamed_played_and_deleted(driver):
    set_queue(practise(driver, board=PCO, hold="I"), "[SZ]!").keys("B", "ENTER").app.text("Mine <b> ü")
    driver.keys("ENTER", "F2", "BACKSPACE", "BACKSPACE", "ENTER", "ESCAPE")
    assert list(driver.app.progress(NAME, Shelf).positions) == ["Mine <b>"]
    practise(driver, rules={"width": 6}).keys("B", "DOWN", "ENTER").frames()
    assert (driver.result["board"], driver.result["hold"], sorted(dealt(driver)[:2])) == (
        PCO,
        "I",
        ["S", "Z"],
    )
    assert driver.session.running and driver.keys("Q").shows("[SZ]!")
    driver.keys("ESCAPE", "B", "DOWN", "DELETE").choose("delete")
    assert driver.app.progress(NAME, Shelf) == Shelf()


def test_a_name_in_use_is_not_overwritten_unasked_and_a_controller_needs_none(driver):
    practise(driver, board=PCO).keys("B").buttons("a", "a", "dpup", "a").app.text("Position 1")
    assert driver.keys("ENTER").shows("NAME TAKEN")
    driver.keys("ENTER", "BACKSPACE").app.text("0")
    assert list(driver.keys("ENTER").app.progress(NAME, Shelf).positions) == ["Position 1", "Position 0"]


def test_a_kept_position_that_cannot_be_played_says_why_and_loses_nothing(driver):
    driver.app.save_progress(NAME, Shelf(positions={"odd": Kept(["X?"])}))
    practise(driver, board=PCO).keys("B", "DOWN", "ENTER")
    assert "board" in driver.toasts[-1] and driver.result["board"] == PCO


@pytest.mark.parametrize(
    ("settings", "mod", "sent"),
    [
        ('[keys.drop]\nhold = "M"\n[keys.arcade]\npause = "B"', "pass", ["hold"]),
        ("", "drop.action('mirror', keys='M'), drop.shortcut('shelf', keys='B', modes='dig')", ["mirror"]),
        ("", "drop.action('shelf', keys='M'), drop.shortcut('mine', keys='B')", ["shelf"]),
    ],
)
def test_the_tools_take_no_key_or_name_from_a_player_or_a_mod(home, settings, mod, sent):
    (home / "mods").mkdir(parents=True)
    (home / "settings.toml").write_text(settings)
    (home / "mods" / "older.py").write_text(f"def register(api):\n    drop = api.game('drop')\n    {mod}\n")
    driver = practise(Driver(), board=PCO).keys("M", "B")
    pressed = [each.action for batch in driver.timeline.batches.values() for each in batch if each.pressed]
    assert (pressed, driver.result["board"], driver.shows("THE SHELF")) == (sent, PCO, False)
    assert driver.session.paused == bool(settings)
    driver.app.close()
