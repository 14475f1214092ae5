"""Mistakes that would otherwise load and then go wrong, and two mods that want one thing."""

from dataclasses import dataclass

import esper
import pytest

from game.api import BadInput, Banner, Icon, ModApi, Record, Scenario, Tile, Tint, Voice
from game.components.common import ICONS
from game.engine.errors import Slip
from game.engine.review import review
from game.titles import built_in
from game.ui.kit import blocks

BUILT_IN = built_in()
BEEP = Voice("C4")


class Idle(esper.Processor):
    def process(self, tick):
        pass


class Misspelt(esper.Processor):
    def proces(self, tick):
        pass


@dataclass(frozen=True)
class Rules:
    size: int = 3


def warnings_of(*registers):
    registry = BUILT_IN.copy()
    for name, register in zip(("one", "two"), registers, strict=False):
        register(ModApi(registry, name))
        review(registry, name)
    return registry.warnings


def drop(api):
    return api.game("drop")


@pytest.mark.parametrize(
    ("register", "message"),
    [
        (lambda api: api.game("swap").set_rules(speed=abs), "'speed' takes a whole number, not a function"),
        (lambda api: api.game("swap").set_rules(difficulty=3), "takes a Difficulty, not '3'. The name of an"),
        (lambda api: api.game("coffee").mode("m", rules={"daily": [1]}), "'daily' takes True or False"),
        (lambda api: drop(api).set_rules(width="12"), "'width' takes a whole number, not '12'"),
        (lambda api: drop(api).mode("m", rules={"spins": "al"}), "did you mean 'all'"),
        (lambda api: drop(api).option("rotation", "mine", [(0, 0)]), "takes a RotationSystem"),
        (
            lambda api: drop(api).mode("m", own_rules={"lives": 3}, rules={"lives": ()}),
            "takes a whole number",
        ),
        (lambda api: drop(api).mode("m", record="lines"), "such as Record('lines')"),
        (lambda api: drop(api).mode("m", seats=0), "from 1"),
        (lambda api: drop(api).mode("m", result={"lines": 1}), "result takes a function"),
        (lambda api: drop(api).add("m", Misspelt), "has no method process(self, tick)"),
        (lambda api: drop(api).allow("hodl"), "did you mean 'hold'"),
        (lambda api: drop(api).enable("editer"), "did you mean 'editor'"),
        (lambda api: api.add_game("m", rules=Rules), "write Rules()"),
        (lambda api: api.add_game("m", scenario=Rules), "a subclass of Scenario"),
        (lambda api: api.add_game("m", view="mine"), "give the class itself"),
        (lambda api: drop(api).view("modren"), "did you mean 'modern'"),
        (lambda api: drop(api).layer("just words"), "is not a class, a function, or a name"),
        (lambda api: drop(api).hud("LINES", 5), "hud takes a function of the world"),
        (lambda api: drop(api).page(dict, title="P", place="hom"), "did you mean 'home'"),
        (lambda api: drop(api).page(dict), "needs a title"),
        (lambda api: drop(api).tool(dict, modes="modren"), "did you mean 'modern'"),
        (lambda api: drop(api).label("widht", "Width"), "did you mean 'width'"),
        (lambda api: drop(api).setting("glow", 3), "needs choices or limits"),
        (lambda api: drop(api).setting("glow", 30, limits=(0, 9)), "glow: expected a whole number <= 9"),
        (lambda api: drop(api).setting("glow", "red", choices=["blue"]), "unknown value 'red'"),
        (lambda api: drop(api).setting("a glow", True), "must be a letter"),
        (lambda api: drop(api).personal("handlnig", Voice), "did you mean 'handling'"),
        (lambda api: drop(api).shortcut("peek", keys="ESCAPE"), "is kept for the menu"),
        (lambda api: drop(api).split_keyboard("pair", {"lefft": ("A", "J")}), "did you mean 'left'"),
        (lambda api: drop(api).bot("my bot", iter), "must be a letter"),
        (
            lambda api: drop(api).demo({"mode": "versus", "seats": [{"bot": "hard"}, {}]}),
            "a bot in every seat",
        ),
        (lambda api: drop(api).demo({"mode": "verses"}), "did you mean 'versus'"),
    ],
)
def test_what_cannot_work_is_refused(register, message):
    with pytest.raises(BadInput) as error:
        warnings_of(register)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("register", "message"),
    [
        (lambda api: api.sound("drop.lokc", BEEP), "did you mean 'drop.lock'"),
        (lambda api: api.sound("dorp.lock", BEEP), "did you mean 'drop.lock'"),
        (lambda api: api.sound("boom", Voice("C4", wave="sqare")), "did you mean 'square'"),
        (lambda api: api.sounds("nowhere.json"), "nowhere.json: cannot be read"),
        (lambda api: api.add_game("m", tune="drop.tuen").mode("p"), "did you mean 'drop.tune'"),
        (lambda api: drop(api).action("dig_at", keys="F", args=(int, int)), "its keys and buttons send none"),
        (lambda api: drop(api).mode("m", record=Record("line")), "did you mean 'lines'"),
        (lambda api: drop(api).mode("m", record=Record("board")), "needs a number"),
        (lambda api: drop(api).mode("m", choices={"width": [8, 80]}), "offers 80, which is refused"),
        (lambda api: drop(api).mode("m", choices={"width": []}), "offers no value"),
        (lambda api: drop(api).mode("m", countdown=3000), "from 0 to 600"),
        (lambda api: drop(api).set_rules(previews=8), "'previews' is given 8: expected a whole number <= 7"),
        (
            lambda api: api.add_game("m", rules=Rules()).mode("p", rules={"size": "big"}),
            "takes a whole number",
        ),
    ],
)
def test_what_has_always_loaded_still_does_and_is_named(register, message):
    (warning,) = warnings_of(register)
    assert warning.startswith("mod 'one': ")
    assert message in warning


def test_what_is_meant_draws_no_warning():
    def register(api):
        for sound in ("drop.lock", "menu.move", "drop.explosion", "lock", "mine.lock"):
            api.sound(sound, BEEP)
        drop(api).action("dig_at", keys="F", args=(int, int), args_optional=True)
        drop(api).mode(
            "m", record=Record("lines"), rules={"gravity": "mine", "hold": 0}, choices={"gravity": []}
        )
        drop(api).option("gravity", "mine", abs)

    assert warnings_of(register) == []


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Icon("flag"), "unknown icon 'flag'. Known: bomb, star, heart, gem, or any one character"),
        (lambda: Icon("hart"), "did you mean 'heart'"),
        (lambda: Tint("ff0000"), "'ff0000' is not a colour"),
        (lambda: Banner("HI", (255, 0, 0)), "is not a colour"),
        (lambda: Tile(0, 0, "#ff00f"), "is not a colour"),
    ],
)
def test_a_slip_in_play_is_a_warning_at_its_line(make, message):
    with pytest.warns(Slip, match=message) as caught:
        make()
    assert caught[0].filename == __file__


@pytest.mark.filterwarnings("error")
def test_every_icon_and_colour_that_can_be_drawn_passes():
    assert [Icon(name).name for name in (*blocks.ICONS, "?", 7)] == [*ICONS, "?", 7]
    assert all(Tint(color) for color in (None, "red", "#F00", "#ff000080", "rgb(1, 2, 3)"))


def test_a_scenario_says_that_it_needs_no_dataclass():
    with pytest.raises(BadInput, match="remove @dataclass from Mine"):

        @dataclass(frozen=True)
        class Mine(Scenario):
            size: int = 3


@pytest.mark.parametrize(
    ("register", "what"),
    [
        (
            lambda api: drop(api).set_rules(width=12),
            "set the rule 'width' of drop; 'two' loads later and wins",
        ),
        (lambda api: drop(api).option("gravity", "moon", abs), "add the option 'moon'"),
        (lambda api: api.sound("drop.lock", BEEP), "register the sound 'drop.lock'"),
        (lambda api: drop(api).action(api._owner, keys="F"), "use the key F"),
        (lambda api: drop(api).shortcut(api._owner, buttons="leftstick"), "use the button leftstick"),
        (lambda api: drop(api).disable("ghost"), "replace or disable the system 'ghost'"),
        (lambda api: drop(api).view("tiles"), "set the view"),
        (lambda api: drop(api).solver(abs), "set the solver"),
    ],
)
def test_two_mods_that_set_one_thing_are_both_named(register, what):
    (warning,) = warnings_of(register, register)
    assert warning.startswith(f"mods 'one' and 'two' both {what}")


def test_two_mods_in_different_modes_do_not_clash():
    def only_in(mode):
        def register(api):
            drop(api).set_rules(modes=mode, width=12)
            drop(api).action(mode, keys="F", modes=mode)

        return register

    assert warnings_of(only_in("sprint"), only_in("ultra")) == []


@pytest.mark.parametrize(
    "register",
    [
        lambda api: drop(api).add("mine", Idle),
        lambda api: drop(api).mode("mine"),
        lambda api: drop(api).action("mine"),
        lambda api: drop(api).wait_word("mine", bool),
        lambda api: drop(api).shortcut("mine"),
        lambda api: drop(api).bot("mine", iter),
        lambda api: drop(api).setting("mine", True),
        lambda api: api.add_game("mine"),
    ],
)
def test_a_name_that_another_mod_has_is_refused_with_that_mods_name(register):
    with pytest.raises(BadInput, match="'mine' is taken by the mod 'one'"):
        warnings_of(register, register)


def test_a_lent_action_with_no_system_is_named():
    def register(api):
        api.game("drop").mode("mine", base="classic")
        api.game("drop").allow("hold", modes="mine")

    (warning,) = warnings_of(register)
    assert "has the action 'hold', but not the system" in warning


@pytest.mark.parametrize(
    ("game", "base"), [(game, base) for game in BUILT_IN.games for base in BUILT_IN.games[game].modes]
)
def test_a_copy_of_any_mode_is_no_slip(game, base):
    assert warnings_of(lambda api: api.game(game).mode("mine", base=base)) == []
