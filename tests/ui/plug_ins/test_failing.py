"""Whichever of a mod's hooks fails, the program goes on and names the file and the line."""

import pytest

from game.engine.timeline import Timeline
from game.ui.shell.home import HomeScreen

BOOM = "def boom(*_, **__): 1 / 0\n"
NAMED = "mine.py: line 2: mod 'mine' failed: ZeroDivisionError"
IN_PLAY = "start draw on_event on_tick update reset on_pointer on_input on_shortcut let_go menu"
AT_THE_END = "details on_finished result on_close"
VIEWS_OWN = "fit hears holds_result draw_countdown draw_pause menu_footer"
PAGES_OWN = "__init__ fit draw update on_show on_input on_pointer on_text on_interrupt back on_close"


def is_named(driver, words=NAMED):
    fault = driver._playing and driver.session.fault
    return any(words in text for text in [*driver.toasts, str(fault)])


@pytest.mark.parametrize(
    ("kind", "hook"),
    [
        *(("view", hook) for hook in f"{IN_PLAY} {AT_THE_END} {VIEWS_OWN}".split()),
        *(("layer", hook) for hook in ("suits", "draw")),
    ],
)
def test_a_hook_of_a_view_or_a_layer(modded, kind, hook):
    driver = modded(
        f"{BOOM}class Mine({kind.title()}): {hook} = boom\n"
        f"def register(api): api.game('drop').{kind}(Mine); api.game('drop').mode('mine', base='practice')"
    )
    driver.app.play({"game": "drop", "mode": "mine", "countdown": 3, "rules": {"height": 4}})
    steps = ["", "", "", "", "click", "SPACE", "BACKSPACE", "P", "P", "ESCAPE", "ESCAPE", *["SPACE"] * 8, "R"]
    for step in steps:
        if not is_named(driver):
            driver.click(480, 340) if step == "click" else driver.keys(step) if step else driver.frames()
    assert driver.frames().shows("line 2: mod 'mine' failed")
    assert isinstance(driver.choose("home").top, HomeScreen)


@pytest.mark.parametrize(
    ("call", "request_"),
    [
        ("hud('ROW', boom)", {}),
        ("prepare(boom)", {}),
        ("page(boom, place='lobby')", {}),
        ("bot('mine', boom)", {"seats": [{"bot": "mine"}]}),
        ("bot('mine', lambda world: map(boom, [1]))", {"seats": [{"bot": "mine"}]}),
        ("layer(type('Mine', (Layer,), {'start': lambda self: self.effects.add(1, boom)}))", {}),
    ],
)
def test_a_function_that_has_a_part_in_a_game(modded, call, request_):
    driver = modded(f"{BOOM}def register(api): api.game('drop').{call}")
    with driver.app.reporting:
        driver.app.start({"game": "drop", **request_})
    assert is_named(driver.frames(2))


@pytest.mark.parametrize("hook", PAGES_OWN.split())
def test_a_page_that_fails_is_closed(modded, hook):
    driver = modded(
        f"{BOOM}class Mine(Page): {hook} = boom\ndef register(api): api.game('drop').page(Mine, place='home')"
    )
    driver.keys("ENTER")
    for step in (
        lambda: driver.click(1, 1),
        lambda: driver.app.text("a"),
        driver.app.interrupt,
        lambda: driver.keys("ESCAPE"),
    ):
        if not isinstance(driver.top, HomeScreen):
            step()
    assert isinstance(driver.top, HomeScreen) and is_named(driver)


@pytest.mark.parametrize(
    ("call", "page"),
    [("card(boom)", None), ("card(preview=boom)", "settings"), ("progress(boom)", "records")],
)
def test_a_function_on_one_of_our_pages_leaves_the_page_working(modded, call, page):
    driver = modded(f"{BOOM}def register(api): api.game('drop').{call}").frames(30)
    assert (driver.choose(page) if page else driver).shows("line 2: mod 'mine' failed")
    assert driver.shows("ESC") and len(driver.spots) > 4


@pytest.mark.parametrize("hook", ["suits", "activate", "draw", "on_input"])
def test_a_tool(modded, hook):
    driver = modded(
        f"{BOOM}class Mine(Tool): key, {hook} = 'M', boom\ndef register(api): api.game('drop').tool(Mine)"
    )
    driver.watch(Timeline(driver.app.registry.blueprint({"game": "drop"})))
    assert is_named(driver.keys("M"))


def test_a_painter_leaves_a_blank_in_the_window_and_ends_an_export(modded, home):
    driver = modded(
        f"{BOOM}class Mine(Layer): draw = lambda self, canvas: canvas.picture(boom, (0, 0, 9, 9))\n"
        "def register(api): api.game('drop').layer(Mine)"
    ).play(game="drop")
    assert all(driver.app.paint(quad[0]) for layer in driver.app.compose().layers for quad in layer.quads)
    assert is_named(driver)
    viewer = driver.watch(driver.timeline)
    driver.app.toasts.shown.clear()
    assert driver.keys("ENTER").choose("gif").frames(3).top is viewer and is_named(driver)
    assert not (home / "exports").exists()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("canvas.image('gone.png', (0, 0, 9, 9))", "gone.png: cannot be drawn: no such file"),
        ("self.settings['gohst']", "did you mean 'ghost'?"),
        ("self.tap('lfet')", "did you mean 'left'?"),
        ("self.tap('left', 1)", "takes no arguments"),
    ],
)
def test_a_slip_in_a_call_is_named_at_its_line(modded, line, words):
    code = f"class Mine(Layer):\n def draw(self, canvas): {line}\ndef register(api): api.game('drop').layer(Mine)"
    driver = modded(code).play(game="drop")
    assert is_named(driver, "mine.py: line 3") and is_named(driver, words)


@pytest.mark.parametrize("cosmetic", [False, True])
@pytest.mark.parametrize("body", ["size = 5", "size = (0, 0)", "menu = lambda *_: None", "skin = None"])
def test_a_value_of_the_wrong_kind_is_laid_at_the_mods_door(modded, body, cosmetic):
    driver = modded(
        f"class Mine(View): {body}\ndef register(api): api.game('drop').view(Mine)", cosmetic=cosmetic
    )
    assert is_named(driver.play(game="drop").keys("ESCAPE"), "mod 'mine' failed")


def test_a_bad_input_that_a_mod_raises_itself_is_just_its_message(modded):
    driver = modded("""
        def locked(shell, request):
            raise BadInput("Win a sprint first")
        def register(api):
            api.game("drop").prepare(locked)
    """)
    assert driver.keys("ENTER").toasts == ["Win a sprint first"]


def test_a_run_survives_a_view_that_fails(modded):
    driver = modded("def register(api): api.game('drop').hud('ODD', lambda world: 1 / (5 - world.ticks))")
    driver.play(game="drop").keys("SPACE").frames(9).choose("home")
    assert driver.shows("CONTINUE")


def test_saved_code_that_fails_as_the_game_is_replayed_gets_one_message_and_a_traceback(
    modded, tmp_path, capsys
):
    code = """
        class Count(esper.Processor):
            def process(self, tick):
                1 / 1
        def register(api):
            api.game("drop").add("count", Count)
    """
    driver, file = modded(code, watch=True).play(game="drop").frames(3), tmp_path / "mine.py"
    file.write_text(file.read_text().replace("1 / 1", "1 / 0.0"))
    assert driver.frames(20).shows("line 4") and driver.shows("The old code is still running")
    assert driver.toasts == [] and 'mine.py", line 4' in capsys.readouterr().err
    assert driver.keys("P").session.running
