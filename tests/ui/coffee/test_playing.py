import esper
import pytest

from game.api import Banner, Icon, Panel, Tint
from game.components.coffee import Crate, Hint
from game.engine.commands import tap
from game.engine.registration import ModApi
from game.engine.timeline import Timeline
from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.level import STEPS, Move
from game.ui.games.coffee.art import counter
from game.ui.games.coffee.cards import PauseCard, ServedCard
from game.ui.games.coffee.hand import Hand
from game.ui.games.coffee.view import CoffeeView
from tests.rules.coffee.drawn import keys

SHOP = keys(["A..#",
             "A.BB",
             "C..."], red="A E 1 2", blue="B N 1 2")  # fmt: skip


def dark_lanes(cafe):
    pictures = [quad for layer in cafe.app.compose().layers for quad in layer.quads if quad[5][3]]
    return {args[2] for (painter, args), *_ in pictures if painter is counter.lane and not args[-1]}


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
    assert not cafe.play.view.hand.glides


def test_losing_focus_pauses_and_returns_the_held_crate(cafe):
    cafe.start(**SHOP).pointer("press", *cafe.cell(0, 2)).pointer("move", *cafe.cell(2, 2))
    cafe.app.interrupt()
    cafe.frames().pointer("release", *cafe.cell(2, 2))
    assert isinstance(cafe.top, PauseCard)
    cafe.press("CONTINUE")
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
    view, scores = cafe.play.view, set()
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
    assert cafe.play.view.is_serving
    assert cafe.result["board"] == ["AC.#", "A...", "...."]


def test_an_undo_during_a_serve_takes_back_the_beans_in_flight(cafe):
    cafe.start(**SHOP).drag((2, 1), (1, 0))
    cafe.frames(60).keys("Z").frames(5)
    assert (cafe.play.view.shown_score, cafe.play.view.is_serving) == (0, False)


@pytest.mark.parametrize(
    ("pad", "names"),
    [(None, "LEFT RIGHT UP DOWN SPACE TAB"), (0, "dpleft dpright dpup dpdown a rightshoulder")],
)
def test_keys_and_controllers_pick_and_move_crates(cafe, pad, names):
    left, right, up, down, grab, cycle = names.split()
    hand = cafe.start(**SHOP).play.view.hand
    cafe.keys(cycle, right, grab, grab, pad=pad)
    assert (hand.chosen, cafe.result["moves"]) == ("B", 0)
    cafe.keys(grab, left, up, grab, pad=pad)
    assert (hand.chosen, cafe.result["score"]) == ("A", 40)
    cafe.keys(grab, right, right, down, right, right, grab, pad=pad)
    assert (cafe.result["won"], cafe.result["moves"]) == (True, 2)


def test_escape_puts_a_held_crate_back_before_it_pauses(cafe):
    cafe.start(**SHOP).keys("SPACE", "SPACE", "LEFT", "ESCAPE")
    assert (cafe.top, cafe.result["moves"]) == (cafe.play, 0)
    assert isinstance(cafe.keys("ESCAPE").top, PauseCard)
    assert cafe.keys("P").top is cafe.play


def test_the_arrows_reach_every_crate_of_every_level():
    for number in range(1, 49):
        level = campaign_puzzle(number).level
        hand, reached = Hand(level, None, None), ["A"]
        for name in reached:
            for step in STEPS:
                hand.chosen = name
                hand.nudge(step)
                reached += [hand.chosen] * (hand.chosen not in reached)
        assert len(reached) == len(level.crates), number


def test_the_tools_have_toasts_and_run_out(cafe):
    cafe.start(level=5).press("bomb")
    assert cafe.shows("Nothing to undo")
    for left in ("2 saws left", "1 saw left", "That was the last saw"):
        cafe.press("saw")
        assert cafe.shows(left)
        cafe.press("saw")
        assert cafe.shows("This hint is already yours")
        cafe.move(campaign_puzzle(5).solution[0])
        cafe.press("bomb")
        assert cafe.shows("Boom! Move undone")
    assert cafe.keys("H").shows("No saws left")
    assert cafe.keys("Z").shows("No bombs left")
    cafe.press("restart")
    assert (cafe.result["bombs"], cafe.result["saws"], cafe.play.scenario.level) == (3, 3, 5)


def test_following_the_saws_wins_after_a_wasted_move(cafe):
    cafe.start(level=20, rules={"saws": 99})
    crate, world = campaign_puzzle(20).solution[0].crate, cafe.play.timeline.world
    hand = cafe.play.view.hand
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
    monkeypatch.setattr("game.ui.coffee.play.THINKING_SECONDS", 0)
    cafe.start(**keys(["HAAI", "HAAI", "JBBK", "JNOK", "P..Q"], red="A S 1 2")).keys("H").frames(3)
    assert cafe.shows("Sawing away")
    cafe.drag((0, 4), (1, 4))
    cafe.until(lambda: cafe.play.timeline.world.all(Hint))
    assert (cafe.result["moves"], cafe.result["saws"]) == (1, 2)


def test_the_move_count_is_hidden_until_the_end(cafe):
    cafe.start(**SHOP)
    before = cafe.text()
    cafe.drag((0, 2), (1, 2))
    assert cafe.text() == before


def test_reduced_motion_stills_the_belts_and_still_finishes(cafe):
    cafe.app.settings.set("reduced_motion", True)
    cafe.start(level=2).frames(5)
    assert not any(cafe.play.update(1 / 60) for _ in range(60))
    cafe.win()
    assert isinstance(cafe.top, ServedCard)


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


def test_what_mods_add_is_drawn(cafe):
    class Decorate(esper.Processor):
        def start(self, tick):
            esper.create_entity(Panel("Tips", "12", 0.5), Banner("Happy hour"))
            esper.create_entity(Panel("The order of the day", "Serve the red crates before the blue"))
            crate = esper.get_component(Crate)[0][0]
            esper.add_component(crate, Icon("?"))
            esper.add_component(crate, Tint("#123456"))

        def process(self, tick):
            pass

    ModApi(cafe.app.registry, "decor").game("coffee").add("decorate", Decorate)
    cafe.start(level=2)
    assert all(map(cafe.shows, ("Tips 12", "Happy hour", "?")))
    assert cafe.shows("The order of the day Serve the red crates before the blue")
    assert any(
        quad[5] == (0x12, 0x34, 0x56, 255) for layer in cafe.app.compose().layers for quad in layer.quads
    )


def test_a_replay_slides_its_crates_and_is_silent_off_screen(cafe):
    timeline = Timeline(cafe.app.registry.blueprint(SHOP))
    view, heard = CoffeeView(cafe.app, timeline.match), cafe.listen()
    timeline.step(tap("drag", "B", 1, 0))
    view.on_tick()
    assert view.hand.glides["B"].at == (2, 1)
    while view.is_serving:
        view.update(1 / 20)
    assert (view.shown_score, view.hand.glides, heard) == (40, {}, [])
