"""What the café shows of mods."""

import esper
import pytest

from game.api import Banner, Drag, Extend, HouseRule, Icon, ModApi, Panel, TileKind, Tint, Veto, tap
from game.components.coffee import Crate, Hint
from game.engine.timeline import Timeline
from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.level import Move
from game.solvers.coffee.modded import prove_par
from game.ui.games.coffee.art import counter, crates
from game.ui.games.coffee.progress import Best, Progress
from game.ui.shell.scene import Scene
from game.view import Box, Layer
from tests.rules.coffee.drawn import KINDS, keys
from tests.ui.games.coffee.cafe import SHOP

LANE = keys(["A.....", "......"], red="A S 0 1")


class Refuse(HouseRule):
    def process(self, tick):
        for drag in tick.events(Drag):
            tick.emit(Veto(drag, "Wash your hands"))


class Shove(HouseRule):
    def process(self, tick):
        for drag in tick.events(Drag):
            tick.emit(Extend(drag, (1, 0)))


@pytest.fixture
def mod(cafe):
    return ModApi(cafe.app.registry, "extra").game("coffee")


@pytest.fixture
def tiled(mod):
    """The scenario keys of a floor."""
    for kind in KINDS.values():
        mod.option("tiles", kind.name, kind)
    return lambda *floor: {"floor": list(floor), "tiles": {mark: kind.name for mark, kind in KINDS.items()}}


def trail(view, step):
    """The columns at which crate A is drawn, frame by frame, until it rests."""
    columns = []
    while "A" in view.hand.glides:
        columns.append(view.hand.glides["A"].at[0])
        step()
    return columns


def replayed(cafe, *drag):
    timeline = Timeline(cafe.app.registry.blueprint(LANE))
    scene = Scene(cafe.app, timeline.match)
    timeline.step(tap("drag", *drag))
    scene.on_tick()
    return trail(scene.view, lambda: scene.update(1 / 60))


@pytest.mark.parametrize("size", [(960, 680), (600, 1000)])
def test_what_mods_add_is_drawn(cafe, mod, size):
    class Decorate(esper.Processor):
        def start(self, tick):
            esper.create_entity(Panel("Tips", "12", 0.5), Banner("Happy hour"))
            esper.create_entity(Panel("The order of the day", "Serve the red crates before the blue"))
            crate = esper.get_component(Crate)[0][0]
            esper.add_component(crate, Icon("?"))
            esper.add_component(crate, Tint("#123456"))

        def process(self, tick):
            pass

    mod.add("decorate", Decorate)
    mod.hud("Queue", lambda world: 7)
    cafe.app.size = size
    cafe.start(level=2)
    assert all(
        map(cafe.shows, ("Tips 12", "Happy hour", "?", "Queue 7", "The order of the day Serve the red"))
    )
    assert cafe.shows("Serve the red crates before the blue") == (size[0] > size[1])
    assert any(
        quad[5] == (0x12, 0x34, 0x56, 255) for layer in cafe.app.compose().layers for quad in layer.quads
    )


def test_a_mods_layer_has_wooden_buttons(cafe, mod):
    rung = []

    class Bell(Layer):
        def draw(self, canvas):
            self.button("bell", Box(200, 650, 140, 56), "RING", lambda: rung.append(1))

    mod.layer(Bell)
    assert (cafe.start(level=2).press("bell").shows("RING"), rung) == (True, [1])


def test_a_mode_with_another_view_or_without_a_tool_still_plays(cafe, mod):
    mod.mode("plain", view="tiles")
    mod.mode("strict")
    mod.forbid("hint", modes="strict")
    assert not cafe.start(mode="plain", level=2).keys("TAB", "SPACE", "H").shows("UNDO")
    assert cafe.start(mode="strict", level=2).keys("H", "ESCAPE").shows("Z undo R restart")
    assert not cafe.shows("HINT")


def test_a_vetoed_drag_springs_back_with_the_reason(cafe, mod):
    mod.add("refuse", Refuse, before="slide")
    cafe.start(**LANE).pointer("press", *cafe.cell(0, 0)).pointer("move", *cafe.cell(3, 0)).frames(30)
    columns = trail(cafe.pointer("release", *cafe.cell(3, 0)).view, cafe.frames)
    assert columns == sorted(columns, reverse=True)
    assert (columns[0], len(columns) > 8) == (3, True)
    assert (cafe.shows("Wash your hands"), cafe.result["board"]) == (True, LANE["board"])
    cafe.drag((0, 0), (1, 0))
    assert cafe.view.hand.level.crate("A").spot == (0, 0)
    assert max(watched := replayed(cafe, "A", 3, 0)) == 3 > watched[-1]


def test_an_extended_move_is_seen_to_travel(cafe, mod):
    mod.add("shove", Shove, before="slide")
    cafe.start(**LANE).drag((0, 0), (1, 0))
    for columns in (trail(cafe.view, cafe.frames), replayed(cafe, "A", 1, 0)):
        assert columns == sorted(columns)
        assert min(sum(column < x <= column + 1 for x in columns) for column in (1, 2, 3, 4)) >= 6
    assert cafe.result["board"][0] == ".....A"


def test_tiles_are_drawn_and_the_footprint_shows_where_a_crate_will_stop(cafe, tiled):
    cafe.start(**LANE, **tiled(".~~~..", ".~~~.."))
    assert len(cafe.drawn(counter.inlay)) == 6
    cafe.pointer("press", *cafe.cell(0, 0)).pointer("move", *cafe.cell(1, 0))
    quads = [quad for layer in cafe.app.compose().layers for quad in layer.quads]
    (_, x, _, width, *_), *_ = (quad for quad in quads if quad[0][0] is crates.footprint and quad[5][3])
    assert x + width / 2 == pytest.approx(cafe.cell(4, 0)[0], abs=2)
    assert cafe.pointer("release", *cafe.cell(1, 0)).session.match.result()["board"][0] == "....A."


def test_one_key_press_crosses_the_milk(cafe, tiled):
    cafe.start(**LANE, **tiled(".~~~..", "......")).keys("TAB", "SPACE", "RIGHT", "RIGHT", "SPACE")
    assert (cafe.result["board"][0], cafe.result["moves"]) == (".....A", 1)


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_tile_that_stops_a_crate_says_why(cafe, tiled, by_keys):
    cafe.start(**keys(["..A."], red="A E 0 1"), **tiled(".m.."))
    if by_keys:
        cafe.keys("TAB", "SPACE", "LEFT")
    else:
        cafe.drag((2, 0), (0, 0))
    assert cafe.shows("The mat is in the way")


@pytest.mark.parametrize("mark", ["", "~", "→"])
def test_each_mark_shows_on_a_light_tile_and_a_dark_one(mark):
    for color in ((250, 250, 250), (20, 60, 40)):
        darkest, lightest = (
            counter.inlay(60, 60, color, mark).convert("L").crop((16, 16, 44, 44)).getextrema()
        )
        assert (lightest - darkest > 50) == bool(mark)


def test_any_other_mark_is_lettered(cafe, mod):
    mod.option("tiles", "club", TileKind("club", icon="♣"))
    assert cafe.start(**LANE, floor=["..c...", "......"], tiles={"c": "club"}).shows("♣")


def test_a_hint_with_no_way_through_keeps_the_saw(cafe, mod):
    mod.add("refuse", Refuse, before="slide")
    cafe.start(**LANE).keys("H")
    cafe.until(lambda: cafe.shows("You keep the saw"))
    assert (cafe.shows("no way through"), cafe.result["saws"]) == (True, 3)


def test_hints_and_par_say_when_they_cannot_follow_a_mod(cafe, mod):
    class ClosingTime(HouseRule):
        def process(self, tick):
            for drag in tick.events(Drag) if tick.number > 3600 else ():
                tick.emit(Veto(drag))

    mod.add("closing_time", ClosingTime, before="slide")
    cafe.start(**keys(["A..", "B.."], red="A N 1 1")).keys("H")
    cafe.until(lambda: cafe.shows("No hint can be given with this mod"))
    cafe.drag((0, 0), (1, 0))
    cafe.see_the_card()
    assert (cafe.shows("Par is not known with this mod"), cafe.card.finish) == (True, Best(0, 1))


def test_a_level_that_a_mod_has_changed_unlocks_the_next_and_keeps_its_best(cafe, mod):
    class Impatient(HouseRule):
        def process(self, tick):
            if tick.events(Drag):
                tick.end(won=True)

    cafe.start(level=1).win()
    mod.add("impatient", Impatient, after="slide")
    for number in (1, 2):
        cafe.start(level=number).move(campaign_puzzle(number).solution[0])
        cafe.see_the_card()
    assert (cafe.progress.best, cafe.progress.highest) == ({"1": Best(3, 2)}, 3)


def test_a_modes_own_levels_follow_one_another_by_their_hints(cafe, mod, tiled):
    levels = [{**LANE, **tiled(".~~~..", "......")}, {**SHOP, "name": "Corner shop"}]
    mod.mode("own", rules={"levels": levels, "saws": 9})
    Progress(highest=9).save(cafe.app)
    cafe.app.start({"game": "coffee", "mode": "own"})
    for title, onward in (("LEVEL 1", "NEXT"), ("CORNER SHOP", "HOME")):
        assert (cafe.frames(20).shows(title), cafe.shows("SKIP"), prove_par(cafe.world)) == (
            True,
            False,
            True,
        )
        while not cafe.world.over:
            cafe.keys("H")
            cafe.until(lambda: cafe.world.all(Hint))
            entity, hint = cafe.world.all(Hint)[0]
            cafe.move(Move(cafe.world.get(entity, Crate).name, *hint.spot))
        cafe.see_the_card()
        assert (cafe.card.finish.stars, cafe.card.items[0].label) == (3, onward)
        cafe.press("onward")
    assert cafe.progress == Progress(highest=9)
