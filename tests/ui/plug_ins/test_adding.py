"""Each thing that a mod can add to the window."""

import pytest
from PIL import Image

from game.api import BadInput
from game.testing import rig
from tests.support.display import count

EVERY_LOOK = [
    {"game": "drop"},
    {"game": "drop", "mode": "marathon"},
    {"game": "drop", "mode": "versus"},
    {"game": "coffee"},
    {"game": "swap"},
    {"game": "tiny"},
]
PAD = """
class Pad(View):
    size = (100, 100)
    def draw(self, canvas):
        self.button("go", Box(0, 0, 100, 20), "GO", lambda: self.tap("mark", -1, -1))
    def on_pointer(self, pointer):
        if pointer.down:
            self.tap("flag" if pointer.secondary else "mark", int(pointer.x), int(pointer.y))
def register(api):
    game = api.add_game("pad", view=Pad)
    game.mode("play")
    game.action("mark", args=(int, int))
    game.action("flag", args=(int, int))
"""


def test_a_view_takes_the_place_of_ours_and_hears_events(modded):
    driver = modded("""
        class Tally(View):
            size, locks = (200, 100), 0
            def on_event(self, event, world):
                self.locks += isinstance(event, LockScored)
            def draw(self, canvas):
                canvas.text(f"LOCKS {self.locks}", 10, 50)
        def register(api):
            api.game("drop").view(Tally, modes="practice")
    """)
    assert driver.play(game="drop", mode="practice").keys("SPACE", "SPACE").shows("LOCKS 2")
    assert not driver.play(game="drop").shows("LOCKS")


def test_a_layer_draws_over_our_view_in_play_and_replays_and_sees_input_first(modded):
    driver = modded("""
        class Lid(Layer):
            def draw(self, canvas):
                canvas.rect(self.view.board._replace(h=10), "#123456")
            def on_shortcut(self, name):
                return name == "left"
            def menu(self, items):
                return [*items, Item("hi", "SAY HI", lambda: self.shell.toast("Hi"))]
        def register(api):
            api.game("drop").layer(Lid)
    """).play(game="drop")
    assert count(driver.keys("LEFT", "RIGHT").picture(), "#123456") == 300 * 10
    assert [word for word in driver.timeline.as_script().split() if word[0] not in "w-"] == ["right"]
    assert driver.keys("ESCAPE").choose("hi").toasts == ["Hi"]
    driver.watch(driver.timeline)
    assert count(driver.picture(), "#123456") == 300 * 10


@pytest.mark.parametrize("request_", EVERY_LOOK, ids=str)
def test_a_hud_row_shows_in_every_look_while_it_has_a_value(modded, request_):
    driver = modded("""
        def register(api):
            api.add_game("tiny").mode("play")
            for name in ("drop", "coffee", "swap", "tiny"):
                api.game(name).hud("AGE", lambda world: 707 if world.ticks > 1 else None)
    """).play(countdown=0, **request_)
    assert not driver.shows("AGE 707") and driver.frames(2).shows("AGE 707")


def test_a_page_opens_from_each_place(modded):
    driver = modded("""
        def page(words):
            class Mine(MenuPage):
                title = name = words
                def __init__(self, shell, request=None):
                    super().__init__(shell)
                    self.request = request
                def draw_body(self, canvas):
                    self.button("go", Box(40, 100, 200, 40), "GO", lambda: self.shell.play(self.request))
            return Mine
        def register(api):
            drop = api.game("drop")
            drop.page(page("PORCH"), place="home")
            drop.page(page("HALL"), place="lobby", modes="classic")
            drop.page(page("ATTIC"), title="Attic")
            drop.page(page("CELLAR"), title="Cellar", place="settings")
    """)
    assert driver.keys("ENTER").shows("PORCH")
    assert driver.keys("ESCAPE").choose(("modes", "drop")).keys("END", "ENTER").top.title == "ATTIC"
    assert driver.keys("ESCAPE", "HOME", "ENTER").choose("go").keys("ESCAPE").shows("BACK TO HALL")
    assert driver.choose("settings").choose(("page", "Cellar")).top.title == "CELLAR"


def test_a_setting_is_declared_once_for_its_page_its_file_and_its_checks(modded, home):
    code = """
        def register(api):
            drop = api.game("drop")
            drop.setting("glow", False, help="Lights the well.")
            drop.setting("hue", "red", choices=["red", "blue"])
            drop.setting("zoom", 2, limits=(1, 3))
    """
    driver = modded(code).choose("settings").choose(("page", "Block Drop"))
    assert driver.shows("Lights the well.")
    driver.keys("ENTER", "DOWN", "RIGHT", "DOWN", "RIGHT", "RIGHT")
    assert modded(code).app.settings.table("drop").items() >= {"glow": True, "hue": "blue", "zoom": 3}.items()
    (home / "settings.toml").write_text("[drop]\nzoom = 9")
    again = modded(code).frames()
    assert again.app.settings["drop.zoom"] == 2 and "drop, zoom" in again.toasts[0]


def test_progress_is_saved_and_shown_in_the_records(modded):
    code = """
        @dataclasses.dataclass
        class Tally:
            games: int = 0
        class Counter(Layer):
            def on_finished(self, outcome):
                self.shell.save_progress("mine", Tally(self.shell.progress("mine", Tally).games + 1))
        def register(api):
            api.game("drop").layer(Counter)
            api.game("drop").progress(lambda shell: [("Games", shell.progress("mine", Tally).games, 10)])
    """
    modded(code).play(game="drop").keys(*["SPACE"] * 30).keys("ESCAPE", "ESCAPE")
    assert modded(code).choose("records").keys("END").shows("GAMES 1 / 10")


def test_a_shortcut_is_listed_can_be_rebound_and_never_reaches_the_replay(modded, home):
    home.mkdir()
    (home / "settings.toml").write_text('[keys.drop]\nwave = ["K"]')
    driver = modded("""
        class Waver(Layer):
            def on_shortcut(self, name):
                self.effects.words(name.upper() + "!", 400, 300)
        def register(api):
            api.game("drop").layer(Waver)
            api.game("drop").shortcut("wave", keys="J")
    """).play(game="drop")
    assert driver.shows("K WAVE") and not driver.keys("J").shows("WAVE!")
    assert driver.keys("K").shows("WAVE!") and not driver.frames(60).shows("WAVE!")
    assert (driver.timeline.batches, driver.toasts) == ({}, [])


def test_a_tool_joins_the_viewer(modded):
    driver = modded("""
        class Halfway(Tool):
            label, key = "Halfway", "M"
            def activate(self):
                self.playback.show(self.playback.end // 2)
        def register(api):
            api.game("drop").tool(Halfway)
    """)
    viewer = driver.watch(driver.play(game="drop", script="wait:100").timeline)
    assert driver.keys("ENTER").choose("Halfway").top.playback.now == 50
    assert driver.keys("HOME", "M").top is viewer and viewer.playback.now == 50


def test_a_bot_is_offered_in_the_lobby_and_its_match_replays_without_it(modded, blockdrop):
    driver = modded("""
        def masher(world):
            while True:
                yield "hard"
        def register(api):
            api.game("drop").bot("masher", masher, blurb="Drops at once.")
    """)
    driver.app.start({"game": "drop", "mode": "versus", "countdown": 0})
    assert driver.keys("LEFT", "LEFT").shows("Drops at once.")
    driver.keys("DOWN", "LEFT", "UP", "ENTER").frames(30)
    assert blockdrop("replay", "verify", driver.session.outcome.run.replay).results[0]["won"]


def test_its_own_images_are_found_beside_it_and_follow_an_edit(modded, tmp_path):
    Image.new("RGB", (2, 2), "#ff0001").save(tmp_path / "dot.png")
    code = """
        class Dot(Layer):
            def draw(self, canvas):
                canvas.image("dot.png", (0, 0, 10, 10))
        def register(api):
            api.game("drop").layer(Dot)
            api.game("drop").card(lambda canvas, box, settings, seconds: canvas.image("dot.png", box))
    """
    driver = modded(code, watch=True)
    assert count(driver.frames(30).picture(), "#ff0001") == 260 * 208
    assert count(driver.play(game="drop").picture(), "#ff0001") == 100
    Image.new("RGB", (3, 3), "#00ff01").save(tmp_path / "dot.png")
    assert count(driver.frames(20).picture(), "#00ff01") == 100


@pytest.mark.parametrize(("setting", "left"), [("ghost", 10), ("reduced_motion", 1), ("reduced_flashing", 9)])
def test_effects_heed_the_comfort_settings_and_fade(modded, setting, left):
    driver = modded("""
        class Show(Layer):
            def start(self):
                self.effects.flash((0, 0, 50, 50))
                self.effects.trail((0, 0, 50, 50), "red")
                self.effects.burst(50, 50, "red", 8)
        def register(api):
            api.game("drop").layer(Show)
    """)
    driver.app.settings.set(setting, True)
    effects = driver.play(game="drop").top.scene.watchers[-1].effects
    assert len(effects) == left and driver.frames(40) and len(effects) == 0


def test_a_game_with_no_clock_never_shows_a_pause_but_its_menu(modded):
    driver = modded(PAD.replace("size =", "has_clock, size = False,"))
    assert driver.play(game="pad", script="wait:5").session.running
    screen = driver.top
    assert driver.keys("P").shows("RESUME RESTART") and driver.keys("ESCAPE").top is screen
    driver.app.interrupt()
    assert driver.frames().choose("settings").keys("ESCAPE").shows("RESUME RESTART")
    assert driver.keys("P").top is screen and driver.session.running


def test_the_rig_clicks_drags_and_works_a_views_buttons(modded, tmp_path, home):
    modded(PAD).app.saves.close()
    before = sorted(home.iterdir())
    game = rig(game="pad", mods=tmp_path / "mine.py").click(5, 30).click(6, 31, secondary=True).click(9, 9)
    game.step(2).drag((1, 50), (2, 50), (3, 200))
    assert game.timeline.as_script() == "mark:5:30 flag:6:31 mark:-1:-1 wait:2 mark:1:50 mark:2:50 mark:3:200"
    assert (game.picture().size, sorted(home.iterdir())) == ((100, 100), before)


def test_the_rig_refuses_a_command_that_a_replay_could_not_hold(modded, tmp_path):
    modded(PAD.replace("int(pointer.x)", "pointer.x / 2"))
    with pytest.raises(BadInput, match="takes int, int"):
        rig(game="pad", mods=tmp_path / "mine.py").click(5, 30)


def test_our_views_follow_what_a_mode_borrows_and_lacks(modded):
    driver = modded(
        """
        def attack(tick):
            tick.emit(GarbageArrived(3))
        def register(api):
            drop = api.game("drop")
            drop.mode("odd", base="classic", rules={"hold": True}, setup=attack)
            drop.allow("hold", modes="odd")
            drop.enable("hold", modes="odd")
            drop.forbid("hard", modes="odd")
            drop.mode("slow", base="marathon", rules={"lock_delay": lambda level: 900})
        """,
        touch=True,
    ).play(game="drop", mode="odd")
    button, board = driver.view.touch.buttons["hard"], driver.view.board
    assert driver.click(button.cx, button.cy).shows("C HOLD") and not driver.shows("HARD DROP")
    assert (driver.timeline.batches, driver.session.fault) == ({}, None)
    assert count(driver.picture(), "#f7d842", (board.x - 12, board.y, board.x, board.bottom)) > 300
    assert driver.play(game="drop", mode="slow", script="floor").keys("P").frames(9).session.fault is None
    driver.app.start({"game": "drop", "mode": "custom"})
    assert driver.keys("DOWN", "DOWN", "RIGHT", "TAB", "TAB").shows("LOCK DELAY OWN")
