"""Moving through a replay, and leaving it for a game, a scenario or a GIF."""

import json

import msgspec
import pytest
from PIL import Image

from game.engine import replay
from game.engine.parts import Part
from game.engine.random_play import random_input
from game.engine.timeline import Timeline
from game.titles import built_in
from game.ui.shell.viewer import bars
from game.ui.shell.viewer.screen import BARS_HIDE_AFTER_SECONDS, ViewerScreen
from game.view import Tool
from tests.support.driver import Driver

SCRIPT = "wait:99 left hard wait:198 right hard wait:299 cw hard wait:599"
MODES = [(game.name, mode) for game in built_in().games.values() for mode in game.modes]
TRACK_RIGHT = 960 - bars.RIGHT_OF_TRACK
BAR_Y = 662


def recorded(driver, **scenario):
    blueprint = driver.app.registry.blueprint({"game": "drop", "script": SCRIPT, **scenario})
    return replay.record(Timeline.played(blueprint))


def watch(driver, found):
    driver.app.push(viewer := ViewerScreen(driver.app, found, driver.app.mods.registry_for(found)))
    while driver.top is viewer and not viewer.playback.is_loaded:
        driver.frames()
    return viewer


@pytest.fixture
def viewer(driver):
    return watch(driver, recorded(driver))


def test_it_plays_in_real_time_at_any_frame_rate_and_speed(driver, viewer):
    driver.frames(40, 1 / 40).frames(144, 1 / 144)
    assert viewer.playback.now == 120
    driver.keys("SPACE", "UP", "UP", "HOME", "SPACE").frames(9)
    assert viewer.playback.now == 40
    driver.buttons("a", *["dpdown"] * 9, "a").frames(79)
    assert viewer.playback.now == 50


def test_stepping_by_piece_and_by_tick(driver, viewer):
    seen = [
        driver.keys(key).top.playback.now
        for key in ("RIGHT", "RIGHT", "COMMA", "LEFT", "PERIOD", "END", "LEFT")
    ]
    assert seen == [101, 301, 300, 101, 102, 1201, 602]
    assert driver.keys("LEFT", shift=True).buttons("leftshoulder").top.playback.now == 600


def test_the_scrub_bar_follows_the_pointer_past_its_ends(driver, viewer):
    driver.pointer("press", (bars.TRACK_LEFT + TRACK_RIGHT) / 2, BAR_Y).frames(5)
    assert viewer.playback.now == 600
    assert driver.pointer("move", 5000, 0).top.playback.now == 1201
    assert driver.pointer("move", -5000, 0).top.playback.now == 0


def test_it_is_the_same_when_watched_twice(driver, viewer):
    endings = []
    for _ in range(2):
        viewer.playback.speed = 16
        driver.frames(20, 0.1)
        endings.append(viewer.timeline.match.result())
        assert not viewer.playback.playing
        driver.keys("SPACE")
    assert endings[0] == endings[1] and len(endings[0]["locks"]) == 3


def test_the_bars_hide_while_it_plays_untouched(driver, viewer):
    assert driver.shows("TAKE OVER")
    assert not driver.frames(int(BARS_HIDE_AFTER_SECONDS * 10) + 2, 0.1).shows("TAKE OVER")
    assert driver.pointer("move", 5, 300, down=False).shows("TAKE OVER")
    assert not driver.keys("SPACE", "H", "RIGHT").shows("TAKE OVER") and driver.keys("H").shows("TAKE OVER")


def test_taking_over_is_a_rewound_run_and_leaves_the_replay_alone(driver, viewer):
    driver.keys("RIGHT", "T")
    assert driver.session.paused and driver.result == viewer.timeline.match.result()
    driver.keys("P", *["SPACE"] * 30)
    assert driver.session.outcome.marks == ("rewound",) and driver.app.saves.tables() == []
    assert (viewer.timeline.length, viewer.timeline.marks) == (1201, set())


def test_restarting_a_set_position_that_was_taken_over_sets_no_record(driver):
    watch(driver, recorded(driver, board=["IIIII.IIII"]))
    assert driver.keys("T", "R", *["SPACE"] * 30).session.outcome.marks == ("scenario",)


def test_a_replay_of_no_ticks_can_be_watched(driver):
    viewer = watch(driver, recorded(driver, script=""))
    assert (
        driver.keys("SPACE", "END", "RIGHT", "5").click(500, BAR_Y).top is viewer and viewer.playback.now == 0
    )


def test_a_moment_is_saved_as_a_scenario_that_checks_itself(driver, viewer, home, blockdrop):
    driver.keys("RIGHT", "RIGHT", "ENTER").choose("moment")
    (file,) = home.glob("scenarios/*.json")
    assert blockdrop("sim", file, "--check").results == [
        json.loads(json.dumps(viewer.timeline.match.result()))
    ]


def test_a_clip_is_exported_and_the_viewer_stays_where_it_was(driver, viewer, home):
    driver.keys("END", "LEFT", "ENTER", "UP", "UP", "ENTER")
    while driver.top is not viewer:
        driver.frames()
    (file,) = home.glob("exports/*.gif")
    with Image.open(file) as gif:
        assert gif.n_frames > 10 and viewer.playback.now == 602


def test_a_mismatch_is_named_and_the_replay_can_still_be_watched(driver):
    found = recorded(driver)
    viewer = watch(driver, msgspec.structs.replace(found, commands=SCRIPT.replace("right", "left")))
    assert driver.shows("tick 300") and driver.keys("END").top is viewer and viewer.playback.now == 1201


def test_a_plain_replay_ignores_the_mods_that_are_on(driver, home):
    found = recorded(driver)
    (home / "mods").mkdir()
    (home / "mods" / "wide.py").write_text("def register(api): api.game('drop').set_rules(width=12)")
    viewer = watch(Driver(), found)
    assert viewer.playback.mismatch is None and viewer.timeline.world.rules.width == 10


def test_a_mod_that_fails_ends_the_viewing_with_its_name(tmp_path):
    code = "import esper\nclass A(esper.Processor):\n def process(self, tick): 1 / (tick.number - {})\n"
    (mod := tmp_path / "shaky.py").write_text(
        (code := code + "def register(api): api.game('drop').add('a', A)").format(-1)
    )
    found = recorded(Driver(mods=(str(mod),)))
    mod.write_text(code.format(9))
    driver = Driver(mods=(str(mod),))
    assert watch(driver, found) is not driver.top and driver.shows("'shaky' failed")


class Marker(Tool):
    label, key, closed = "Mark", "M", False

    def activate(self):
        self.marks = [200, 900]

    def on_close(self):
        self.closed = True


def test_a_games_tool_marks_the_scrub_bar(driver):
    drop = driver.app.registry.game("drop")
    drop.parts = [*(part for part in drop.parts if part.kind != "tool"), Part("tool", Marker)]
    viewer = watch(driver, recorded(driver))
    assert driver.shows("M MARK")
    assert driver.keys("M", "BRACKETRIGHT").buttons("righttrigger").top.playback.now == 900
    x = bars.TRACK_LEFT + (TRACK_RIGHT - bars.TRACK_LEFT) * 200 / 1201
    assert driver.click(x + 2, BAR_Y - 11).top.playback.now == 200
    assert driver.keys("ESCAPE").top is not viewer and viewer.tools[0].closed


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_every_mode_is_watched_and_taken_over(driver, game, mode):
    timeline = Timeline(driver.app.registry.blueprint({"game": game, "mode": mode, "countdown": 30}))
    commands = random_input(timeline.blueprint, 1)
    for tick in range(200):
        timeline.step(next(commands) if tick % 5 == 0 else ())
    viewer = watch(driver, replay.record(timeline))
    driver.frames(3).keys("END")
    assert viewer.playback.mismatch is None and viewer.timeline.match.checksum() == timeline.match.checksum()
    checksum = driver.keys("SPACE", "SPACE", "5").top.timeline.match.checksum()
    assert driver.keys("T").top is not viewer
    assert driver.timeline.match.checksum() == checksum


@pytest.mark.parametrize(("size", "bar"), [((960, 680), 36), ((1920, 1080), 54), ((600, 1000), 36)])
def test_the_bars_cover_neither_the_racks_nor_the_boards_of_a_match(driver, size, bar):
    driver.app.size = size
    viewer = driver.watch(driver.play(game="swap", mode="versus", seats=[{}, {"bot": "easy"}]).timeline)
    driver.app.compose()
    for box in (box for side in viewer.scene.view.sides for box in (side.place.rack, side.place.well)):
        _, top, _, height = viewer._view_fit.pixels(box)
        assert bar <= top <= size[1] - bar - height


@pytest.fixture
def loading(driver, monkeypatch):
    """The viewer, one frame into a replay that takes twenty to load."""
    found = recorded(driver, mode="practice", script="hard wait:50 hard wait:6000 hard wait:9")
    monkeypatch.setattr("game.session.playback.LOADING_SECONDS", 0)
    monkeypatch.setattr("game.session.playback.LOADING_ASIDE_SECONDS", 0)
    driver.app.push(ViewerScreen(driver.app, found, driver.app.registry))
    return driver.frames().top


def test_a_long_replay_plays_and_steps_while_it_loads(driver, loading):
    driver.frames(3)
    assert loading.playback.now > 0 and driver.shows("LOADING 19%")
    driver.keys("RIGHT")
    assert (len(loading.timeline.match.result()["locks"]), loading.playback.is_loaded) == (2, False)


def test_a_jump_past_what_is_loaded_can_be_called_off_and_the_menu_stops_no_loading(driver, loading):
    assert driver.keys("SPACE", "END").top.playback.now == loading.playback.loaded < 1000
    driver.keys("HOME", "ENTER").frames(25)
    assert (loading.playback.now, loading.playback.is_loaded) == (0, True)


def test_a_jump_past_what_is_loaded_runs_there(driver, loading):
    driver.keys("SPACE", "END").frames(25)
    assert loading.playback.now == loading.playback.end and loading.tools and not loading.playback.mismatch
    assert len(loading.timeline.match.result()["locks"]) == 3
