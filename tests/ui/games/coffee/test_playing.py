import pytest

from game.components.coffee import Crate, Hint
from game.engine.commands import tap
from game.engine.timeline import Timeline
from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.level import STEPS, Move
from game.session.inputs import Input
from game.ui.games.coffee.art import counter
from game.ui.games.coffee.card import ServedCard
from game.ui.games.coffee.hand import Hand
from game.ui.shell.scene import Scene
from tests.rules.coffee.drawn import keys
from tests.ui.games.coffee.cafe import SHOP


def dark_lanes(cafe):
    return {color for color, *_, lit in cafe.drawn(counter.lane) if not lit}


def test_a_drag_with_corners_is_one_move(cafe):
    cafe.start(**SHOP).drag((0, 2), (1, 2), (1, 0), (2, 0))
    assert (cafe.result["board"], cafe.result["moves"]) == (["A.C#", "A.BB", "...."], 1)


def test_letting_go_where_it_started_costs_nothing(cafe):
    cafe.start(**SHOP).drag((0, 2), (2, 2), (0, 2))
    assert cafe.result["moves"] == 0


def test_carrying_a_crate_over_its_gate_does_not_serve_it(cafe):
    cafe.start(**SHOP).drag((2, 1), (1, 0), (1, 2))
    assert cafe.result["board"] == ["A..#", "A...", "CBB."]


def test_a_pointer_that_jumps_across_a_crate_does_not_take_its_own_through(cafe):
    cafe.start(**keys(["A.B..", "##.##"], red="A E 0 1")).drag((0, 0), (4, 0))
    assert cafe.result["board"] == [".AB..", "##.##"]


def test_letting_go_outside_the_window_ends_the_drag(cafe):
    cafe.start(**SHOP).pointer("press", *cafe.cell(0, 2)).pointer("release", 5000, 3000)
    cafe.pointer("move", *cafe.cell(1, 0), down=False).frames(30)
    assert cafe.result["board"] == ["A..#", "A.BB", "...C"]
    assert not cafe.view.hand.glides


def test_losing_focus_pauses_and_returns_the_held_crate(cafe):
    cafe.start(**SHOP).pointer("press", *cafe.cell(0, 2)).pointer("move", *cafe.cell(2, 2))
    cafe.app.interrupt()
    cafe.frames().pointer("release", *cafe.cell(2, 2))
    assert cafe.shows("PAUSED")
    cafe.press("resume")
    cafe.drag((0, 2), (1, 2))
    assert (cafe.result["board"][2], cafe.result["moves"]) == (".C..", 1)


def test_an_undo_during_a_drag_drops_the_hold(cafe):
    cafe.start(**SHOP).drag((0, 2), (3, 2))
    cafe.pointer("press", *cafe.cell(0, 0)).pointer("move", *cafe.cell(0, 1)).keys("Z")
    cafe.pointer("release", *cafe.cell(0, 1))
    assert cafe.result["board"] == SHOP["board"]


def test_the_serve_runs_in_order_and_the_lane_goes_dark_last(cafe):
    heard = cafe.start(**SHOP).listen()
    cafe.drag((2, 1), (1, 0))
    view, scores = cafe.view, set()
    assert (cafe.result["score"], view.shown_score) == (40, 0)
    while "pack" not in heard:
        assert not dark_lanes(cafe)
        scores.add(view.shown_score)
        cafe.frames()
    assert [name for name in dict.fromkeys(heard) if name in ("fill", "pop", "pack")] == [
        "fill",
        "pop",
        "pack",
    ]
    assert (heard.count("fill"), heard.count("pop"), "slide" in heard) == (8, 2, True)
    assert {0, 5, 10} <= scores
    cafe.until(lambda: not view.is_serving)
    assert (dark_lanes(cafe), view.shown_score) == ({"blue"}, 40)


def test_the_player_can_keep_moving_during_a_serve(cafe):
    cafe.start(**SHOP).drag((2, 1), (1, 0))
    cafe.drag((0, 2), (1, 0))
    assert cafe.view.is_serving
    assert cafe.result["board"] == ["AC.#", "A...", "...."]


def test_an_undo_during_a_serve_takes_back_the_beans_in_flight(cafe):
    cafe.start(**SHOP).drag((2, 1), (1, 0))
    cafe.frames(60).keys("Z").frames(5)
    assert (cafe.view.shown_score, cafe.view.is_serving) == (0, False)


@pytest.mark.parametrize(
    ("pad", "names"),
    [(None, "LEFT RIGHT UP DOWN SPACE TAB"), (0, "dpleft dpright dpup dpdown a rightshoulder")],
)
def test_keys_and_controllers_pick_and_move_crates(cafe, pad, names):
    left, right, up, down, grab, cycle = names.split()
    hand = cafe.start(**SHOP).view.hand
    cafe.keys(cycle, right, grab, grab, pad=pad)
    assert (hand.chosen, cafe.result["moves"]) == ("B", 0)
    cafe.keys(grab, left, up, grab, pad=pad)
    assert (hand.chosen, cafe.result["score"]) == ("A", 40)
    cafe.keys(grab, right, right, down, right, right, grab, pad=pad)
    assert (cafe.result["won"], cafe.result["moves"]) == (True, 2)


def test_escape_puts_a_held_crate_back_before_it_pauses(cafe):
    cafe.start(**SHOP).keys("SPACE", "SPACE", "LEFT", "ESCAPE")
    assert (cafe.is_playing, cafe.result["moves"]) == (True, 0)
    assert cafe.keys("ESCAPE").shows("PAUSED")
    assert cafe.keys("P").session.running


def test_the_arrows_reach_every_crate_of_every_level():
    for number in range(1, 49):
        level = campaign_puzzle(number).level
        hand, reached = Hand(level, None, None, None), ["A"]
        for name in reached:
            for step in STEPS:
                hand.chosen = name
                hand.nudge(step)
                reached += [hand.chosen] * (hand.chosen not in reached)
        assert len(reached) == len(level.crates), number


def test_the_tools_have_toasts_and_run_out(cafe):
    cafe.start(level=5).press("undo")
    assert cafe.shows("Nothing to undo")
    for left in ("2 saws left", "1 saw left", "That was the last saw"):
        cafe.press("hint")
        assert cafe.shows(left)
        cafe.press("hint")
        assert cafe.shows("This hint is already yours")
        cafe.move(campaign_puzzle(5).solution[0])
        cafe.press("undo")
        assert cafe.shows("Boom! Move undone")
    assert cafe.keys("H").shows("No saws left")
    assert cafe.keys("Z").shows("No bombs left")
    cafe.press("restart")
    assert (cafe.result["bombs"], cafe.result["saws"], cafe.world.scenario.level) == (3, 3, 5)


def test_following_the_saws_wins_after_a_wasted_move(cafe):
    cafe.start(level=20, rules={"saws": 99})
    crate, world = campaign_puzzle(20).solution[0].crate, cafe.world
    hand = cafe.view.hand
    hand.chosen = crate
    hand.toggle()
    detour = list(hand.glides[crate].spots)[-1]
    hand.cancel()
    cafe.move(Move(crate, *detour))
    while not world.over:
        cafe.keys("H")
        cafe.until(lambda: world.all(Hint))
        entity, hint = world.all(Hint)[0]
        cafe.move(Move(world.get(entity, Crate).name, *hint.spot))
    assert cafe.result["won"]
    assert cafe.result["moves"] <= campaign_puzzle(20).par + 2


def test_a_long_hint_is_spread_over_frames_and_follows_the_board(cafe, monkeypatch):
    monkeypatch.setattr("game.ui.games.coffee.play.THINKING_SECONDS", 0)
    cafe.start(**keys(["HAAI", "HAAI", "JBBK", "JNOK", "P..Q"], red="A S 1 2")).keys("H").frames(3)
    assert cafe.shows("Sawing away")
    cafe.drag((0, 4), (1, 4))
    cafe.until(lambda: cafe.world.all(Hint))
    assert (cafe.result["moves"], cafe.result["saws"]) == (1, 2)


def test_the_move_count_is_hidden_until_the_end(cafe):
    cafe.start(**SHOP)
    before = cafe.text()
    cafe.drag((0, 2), (1, 2))
    assert cafe.text() == before


def test_reduced_motion_stills_the_belts_and_still_finishes(cafe):
    cafe.app.settings.set("reduced_motion", True)
    cafe.start(level=2).frames(5)
    assert not any(cafe.top.update(1 / 60) for _ in range(60))
    cafe.win()
    assert isinstance(cafe.card, ServedCard)


@pytest.mark.parametrize("size", [(480, 340), (400, 900), (2560, 1080)])
def test_the_layout_follows_the_window(cafe, size):
    cafe.app.size = size
    cafe.start(level=2)
    for layer in cafe.app.compose().layers:
        for _, x, y, w, h, *_ in layer.quads:
            assert 0 < x + w / 2 < size[0]
            assert 0 < y + h / 2 < size[1]
    cafe.win()
    assert cafe.result["stars"] == 3


def test_a_replay_slides_its_crates_and_is_silent_off_screen(cafe):
    timeline = Timeline(cafe.app.registry.blueprint(SHOP))
    view, heard = Scene(cafe.app, timeline.match).view, cafe.listen()
    timeline.step(tap("drag", "B", 1, 0))
    view.on_tick()
    assert view.hand.glides["B"].at == (2, 1)
    while view.is_serving:
        view.update(1 / 20)
    assert (view.shown_score, view.hand.glides, heard) == (40, {}, [])


def test_a_watched_replay_is_heard_and_has_no_buttons_or_tutorial(cafe):
    cafe.start(level=1).move(campaign_puzzle(1).solution[0])
    cafe.frames(5).app.watch(cafe.session.timeline)
    heard = cafe.listen()
    cafe.until(lambda: "pack" in heard)
    assert (cafe.shows("UNDO"), cafe.shows("SKIP"), cafe.top.scene.watchers[1:]) == (
        True,
        False,
        cafe.top.tools,
    )


@pytest.mark.parametrize("undo", ["bomb", "Z", "BACKSPACE", "x"])
def test_a_restart_is_taken_back_for_free(cafe, undo):
    cafe.start(**SHOP).drag((0, 2), (1, 2))
    before = cafe.result["board"]
    assert cafe.keys("R").shows("The bomb takes it back")
    assert cafe.result["board"] == SHOP["board"]
    if undo == "bomb":
        cafe.press("undo")
    else:
        cafe.keys(undo, pad=0 if undo == "x" else None)
    assert (cafe.result["board"], cafe.result["bombs"], cafe.shows("A fresh start")) == (before, 3, False)
    cafe.drag((1, 2), (3, 2))
    assert (cafe.result["board"][2], cafe.result["moves"]) == ("...C", 2)


def test_a_restart_is_still_taken_back_once_the_moves_since_have_been(cafe):
    cafe.start(**SHOP).drag((0, 2), (1, 2))
    cafe.keys("R")
    cafe.drag((0, 2), (2, 2))
    cafe.keys("Z", "Z")
    assert (cafe.result["board"][2], cafe.result["bombs"]) == (".C..", 3)


@pytest.mark.parametrize(("pad", "names"), [(None, "R"), (None, "ESCAPE R"), (0, "back")])
def test_every_way_to_restart(cafe, pad, names):
    cafe.start(**SHOP).drag((0, 2), (1, 2))
    cafe.keys(*names.split(), pad=pad)
    assert (cafe.result["board"], cafe.is_playing) == (SHOP["board"], True)


def test_the_keys_that_move_crates_can_be_rebound(cafe):
    shortcuts = {
        part.target.name: part.target for part in cafe.app.registry.game("coffee").parts_of("shortcut")
    }
    for name, key in (("crate_grab", "G"), ("crate_right", "L")):
        cafe.app.settings.rebind("keys", "coffee", shortcuts[name], [key])
    assert cafe.start(**SHOP).keys("TAB").shows("G picks it up")
    cafe.keys("SPACE", "RIGHT")
    assert (cafe.view.hand.chosen, cafe.view.hand.held) == ("A", None)
    assert cafe.keys("G", "L", "G").session.match.result()["board"] == [".A.#", ".ABB", "C..."]
    assert cafe.keys("ESCAPE").shows("use the arrows and G")


def test_a_held_arrow_repeats_and_shift_turns_tab_round(cafe):
    hand = cafe.start(**SHOP).keys("TAB").keys("TAB", shift=True).view.hand
    assert hand.chosen == "C"
    cafe.keys("SPACE").app.input(Input("RIGHT"))
    cafe.frames(45)
    assert hand.glides["C"].landing == (3, 2)
