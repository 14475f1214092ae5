import pytest

from game.api import KnockedOut
from game.components.swap.state import Cursor, Pace
from game.net.terms import modes_of
from game.session.inputs import Input
from game.session.opening import foreign_habits
from game.ui.games.swap import progress
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.cutscene import Cutscene
from game.ui.games.swap.finale import Finale
from game.ui.games.swap.hints import HintLayer
from game.ui.games.swap.title import TitleScreen
from game.ui.games.swap.versus import rack

READY = ["GXXXXX", "RXXXXX", "RXXXXX", "GRGXXX", *["XXXXXX"] * 4]


def painted(driver, painter):
    return [quad for layer in driver.app.compose().layers for quad in layer.quads if quad[0][0] is painter]


def knock_out(driver, seat):
    """Ends the round at once, and waits for the card."""
    while driver.world.elapsed < 0:
        driver.session.step()
    driver.session.match.worlds[seat].receive([KnockedOut()])
    driver.frames(4).frames(3, seconds=1)


def opened(driver, mode):
    driver.app.push(TitleScreen(driver.app))
    return driver.choose(mode)


def test_the_lobby_seats_a_rival_and_each_side_keeps_its_friend_and_level(driver):
    opened(driver, "versus")
    for spot, key in (
        (("seat", 1), "RIGHT"),
        (("friend", 0), "LEFT"),
        (("level", 0), "LEFT"),
        (("level", 1), "RIGHT"),
    ):
        driver.top.focus = spot
        driver.keys(key)
    worlds = driver.choose("start").session.match.worlds
    assert [world.one(Pace).difficulty.number for world in worlds] == [4, 6]
    assert [side.turn for side in driver.frames().view.sides] == [5, 1]
    assert (driver.session.people, driver.view.player(1).bot) == ([0], "easy")
    assert driver.app.settings.table("pal") == {"friend": "klaxon", "level": 4}


def test_two_people_share_a_keyboard_and_are_shown_their_keys(driver, play):
    session = play(mode="versus", countdown=30)
    assert driver.frames().shows("PLAYER 1 W A S D")
    driver.frames(30).keys("A", "RIGHT", "RIGHT")
    assert [world.one(Cursor).column for world in session.match.worlds] == [1, 4]


def test_garbage_shows_on_the_rack_and_then_on_the_board_with_a_face(driver, play):
    play(mode="versus", seats=[{"board": ["RRRR.."]}, {}])
    assert (len(painted(driver.frames(60), rack.icon)), painted(driver, ArtPack.slab)) == (1, [])
    assert (painted(driver.frames(110), rack.icon), len(painted(driver, ArtPack.block_face))) == ([], 1)


def test_the_story_goes_through_every_friend_to_its_finale(driver):
    assert set(opened(driver, "story").spots) & set(range(6)) == {0}
    driver.keys("ENTER")
    bots = []
    for _ in range(6):
        assert isinstance(driver.top, Cutscene)
        bots.append(driver.keys("ESCAPE").view.player(1).bot)
        knock_out(driver, 1)
        assert driver.shows("YOU WIN!")
        driver.frames(seconds=1).choose("next")
    assert isinstance(driver.top, Finale)
    assert bots == ["beginner", "easy", "medium", "strong", "hard", "hard"]
    assert progress.bars(driver.app)[-1] == ("Rivals", 6, 6)


def test_a_loss_in_the_story_opens_nothing_and_the_rival_gloats(driver, play):
    play(mode="story")
    knock_out(driver, 0)
    beth = driver.view.pen.studio.story.rounds[0]
    assert driver.shows("BURIED!")
    assert any(map(driver.shows, beth.gloat_lines))
    assert progress.load(driver.app).rivals == {}


def hint_of(driver):
    return next(each for each in driver.top.scene.watchers if isinstance(each, HintLayer)).route


def test_a_hint_leads_swap_by_swap_to_a_chain(driver, play):
    session = play(mode="training", board=READY)
    driver.keys("H").frames(20)
    assert driver.shows("This makes a chain!")
    while route := hint_of(driver):
        driver.view.tap("swap", *route.next_swap(session.world))
        driver.frames(7)
    assert driver.frames(100).result["matches"][-1]["chain"] == 2


def test_a_ranked_game_warns_before_its_first_hint(driver, play):
    session = play(mode="endless")
    assert (driver.keys("H").frames(9).session.marks, hint_of(driver)) == (set(), None)
    assert "out of the records" in driver.toasts[0]
    assert driver.keys("H").session.marks == session.marks == {"hint"}


@pytest.mark.parametrize("mode", ["endless", "story"])
def test_a_tall_window_gives_the_board_its_height_and_the_pointer_follows(driver, play, mode):
    driver.app.size = (600, 1000)
    session = play(mode=mode)
    fit, well = driver.view.fit((600, 1000)), driver.frames().view.well
    assert fit.pixels(well.box)[3] >= 720
    x, y, _, _ = fit.pixels(well.box_of(0.5, 11.5))
    cursor = driver.click(x, y).frames().world.one(Cursor)
    assert (cursor.column, cursor.row, session.fault) == (0, 11, None)


def test_two_people_in_a_tall_window_share_its_width_equally(driver):
    driver.app.size = (600, 1000)
    view = driver.play(game="swap", mode="versus", countdown=0).view
    wells = [view.fit((600, 1000)).pixels(side.well.box) for side in view.sides]
    assert wells == [(15, 370, 270, 555), (315, 370, 270, 555)]


def test_a_controller_plays_and_a_pause_stops_the_rival_too(driver, play):
    session = play(mode="story")
    assert driver.buttons("dpleft").world.one(Cursor).column == 1
    driver.app.input(Input("P", True))
    before = session.match.result()
    assert driver.frames(120).result == before


def test_training_undoes_a_swap_and_the_garbage_since(driver, play):
    session = play(mode="training", board=READY, rules={"pattern": "chains", "interval": 1})
    driver.frames(5).view.tap("swap", 0, 4)
    assert "#" in "".join(driver.frames(60).result["board"])
    assert (driver.keys("BACKSPACE").result["board"], session.over) == (READY, False)


def test_a_puzzles_stored_solution_can_be_watched_and_costs_a_star(driver, play):
    session = play(board=["RR.R.."], moves=1, solution="swap:2:11 settle")
    driver.keys("ESCAPE").choose("solution").frames(20)
    assert (type(driver.top).__name__.startswith("Play"), session.notes) == (False, {"swap.helped": True})


def test_a_lesson_opens_from_the_title_and_is_hinted_tried_and_passed(driver):
    opened(driver, "lesson").keys("ENTER", "ENTER")
    assert driver.shows("WATCH")
    assert driver.keys("ENTER", "H").shows("Look for the gap")
    assert driver.keys("RIGHT", "DOWN", "DOWN", "SPACE").frames(130).shows("PASSED")


def test_a_hint_that_is_asked_for_with_a_swap_is_about_the_board_after_it(driver, play):
    session = play(mode="training", board=["GXXXXX", "RXXXXX", "RXXXXX", "GXGRXX", *READY[4:]])
    driver.view.tap("swap", 2, 7)
    driver.keys("H").frames(20)
    assert hint_of(driver).next_swap(session.world) == (1, 7)


def test_in_the_story_no_friend_meets_their_double_and_no_room_offers_it(driver, play):
    play(mode="story")
    assert [side.turn for side in driver.view.sides] == [1, 0]
    assert [mode.name for game, mode in modes_of(driver.app.registry) if game.name == "swap"] == ["versus"]


def test_a_match_from_an_untouched_lobby_is_continued_with_no_warning(driver):
    worlds = opened(driver, "versus").choose("start").session.match.worlds
    assert [world.one(Pace).difficulty.number for world in worlds] == [5, 5]
    assert list(foreign_habits(driver.session.timeline.blueprint, driver.app.settings)) == []


@pytest.mark.parametrize(("seat", "key"), [(0, "RIGHT"), (1, "LEFT")])
def test_the_lobby_shows_the_friends_who_will_play(driver, seat, key):
    lobby = opened(driver, "versus").top
    lobby.focus = ("friend", seat)
    driver.keys(key)
    shown = [lobby.turn(0), lobby.turn(1)]
    assert [side.turn for side in driver.choose("start").frames().view.sides] == shown
    assert shown[0] != shown[1]


def test_the_story_says_who_stands_in(driver):
    assert opened(driver, "story").frames().shows("Jerry stands in")


@pytest.mark.parametrize("mode", ["versus", "training"])
def test_start_can_be_read_without_the_focus(driver, monkeypatch, mode):
    page, inks = opened(driver, mode).keys("UP").top, {}
    monkeypatch.setattr(page.pen, "text", lambda text, x, y, ink="", *_, **__: inks.update({text: ink}))
    page.draw(page.pen.canvas)
    assert page.focus != "start" and inks["START"] == page.pen.ink
