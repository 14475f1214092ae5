"""Each desktop's own ways, and what is made of keys, the wheel and the window's size, with no window."""

import sys
from types import SimpleNamespace

import pytest

from game.session.inputs import Input
from game.storage.settings import Settings
from game.ui.platform import macos, windows
from game.ui.platform.desktop import Desktop
from game.ui.platform.devices import Keys, Wheel
from game.ui.platform.sizing import Sizing
from tests.support.cocoa import Cocoa
from tests.support.layouts import LAYOUTS


@pytest.fixture
def mac(monkeypatch):
    cocoa, desktop = Cocoa("ru"), macos.MacOS()
    for name, module in {**cocoa.modules, "pyglet.app": SimpleNamespace(event_loop=None)}.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(macos, "_carbon", lambda: cocoa)
    assert cocoa.symbol("Z") is None
    desktop.adopt(None, lambda: None)
    return desktop, cocoa


def screen(width, height, scale):
    return SimpleNamespace(width=width, height=height, get_scale=lambda: scale)


def test_a_macs_key_codes_are_places():
    known = {
        0x00: "A",
        0x06: "Z",
        0x12: "1",
        0x17: "5",
        0x23: "P",
        0x25: "L",
        0x2C: "SLASH",
        0x32: "QUOTELEFT",
    }
    assert known.items() <= macos.PLACES.items() and {*macos.PLACES.values()} == {*LAYOUTS["us"].caps}


def test_on_a_mac_keys_go_by_place_and_the_layout_is_followed(mac):
    (desktop, cocoa), used = mac, []
    keys = Keys(desktop, used.append)
    for cocoa.layout in ("ru", "ru", "de"):
        keys.follow_layout(1)
        assert cocoa.symbol("Z") == ord("z")
    assert [layout.caps for layout in used] == [LAYOUTS["ru"].caps, LAYOUTS["de"].caps]
    assert (cocoa.retained, desktop.loop_seconds) == (0, None)


def test_on_a_mac_a_key_that_came_up_under_cmd_is_let_go(mac):
    desktop, _ = mac
    for event in (Input("LEFT"), Input("LSHIFT"), Input("LCOMMAND", ctrl=True)):
        assert desktop.key_events(event) == [event]
    assert desktop.key_events(Input("LCOMMAND", False)) == [Input("LCOMMAND", False), Input("LEFT", False)]
    assert desktop.key_events(Input("CAPSLOCK", False)) == [Input("CAPSLOCK"), Input("CAPSLOCK", False)]


def test_a_script_that_the_font_lacks_is_shown_in_us_letters():
    hebrew = {place: cap._replace(plain="ז") for place, cap in LAYOUTS["us"].caps.items()}
    hebrew |= {place: hebrew[place]._replace(plain=mark) for place, mark in zip("QASD", "/שדג", strict=True)}
    used = []
    Keys(SimpleNamespace(layout_stamp=int, caps=lambda: hebrew), used.append).follow_layout(1)
    assert [used[0].label(place) for place in "ZQ"] == ["Z", "Q"]


def test_a_key_with_no_name_can_still_be_bound():
    (event,) = Keys(Desktop(), print).events(0xB3 << 32, "user_key(b3)", True, False, False)
    assert (event.name, LAYOUTS["de"].places(event.name)) == ("00179", ("00179",))
    assert LAYOUTS["de"].label(event.name) == "KEY 00179"


def test_a_trackpad_scrolls_as_a_wheel_does():
    wheel = Wheel()
    assert sum(wheel.turned(-0.125, step / 60) for step in range(25)) == -4
    assert [wheel.turned(1, 9 + step / 60) for step in range(3)] == [1, 1, 1]


def test_on_windows_a_typing_key_goes_by_scan_code_and_an_extended_one_does_not():
    def key(details):
        return windows._by_place(lambda message, key, details: key, 0x100, ord("Y"), details)

    assert (key(0x2C << 16), key(0x135 << 16), key(0)) == (windows.FIRST_PLACE_KEY + 0x2C, ord("Y"), ord("Y"))


def test_on_windows_a_controller_is_asked_often_but_only_while_there_is_one(monkeypatch):
    slept, manager = [], SimpleNamespace(_connected_devices=set())
    xinput = SimpleNamespace(time=SimpleNamespace(sleep=slept.append), _device_manager=manager)
    monkeypatch.setitem(sys.modules, "pyglet.input.win32.xinput", xinput)
    windows.Windows().after_opening_pads()
    for manager._connected_devices in (set(), {0}):
        xinput.time.sleep(0.016)
    assert slept == [0.016, 0.004]


@pytest.mark.parametrize(
    ("desktop", "shown", "size"),
    [
        (windows.Windows, screen(1920, 1080, 1), (960, 680)),
        (windows.Windows, screen(1920, 1080, 1.5), (903, 640)),
        (windows.Windows, screen(3840, 2160, 1), (1920, 1360)),
        (macos.MacOS, screen(1440, 900, 2), (960, 680)),
    ],
)
def test_the_first_window_fits_the_screen_at_any_scale(desktop, shown, size):
    assert Sizing(Settings(), desktop().room(shown)).size == size


def test_a_new_size_is_saved_once_it_has_settled_and_shrinks_to_a_smaller_screen():
    sizing = Sizing(Settings.load(), (1920, 1080))
    for size, seconds in (((961, 680), 5), ((961, 680), 5), ((1500, 900), 5), ((1500, 900), 0.5)):
        sizing.follow(size, seconds)
    assert Settings.load().window_size == ()
    sizing.follow((1500, 900), 0.5)
    assert [Sizing(Settings.load(), room).size for room in ((1920, 1080), (1366, 768))] == [
        (1500, 900),
        (1366, 768),
    ]
