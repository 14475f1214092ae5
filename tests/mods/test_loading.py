import pytest

from game.engine import mods
from game.session.mods import ModManager
from game.session.options import Options
from game.storage.settings import Settings
from game.titles import built_in

ONE_ROW = {"game": "drop", "queue": "O", "board": ["XXXX..XXXX"], "script": "hard"}
NOTHING = "def register(api): pass"


def names(**options):
    return [mod.name for mod in ModManager(Options(**options), Settings.load(), built_in()).registry.mods]


@pytest.mark.parametrize("mode", ["classic", "marathon"])
def test_a_mod_file_changes_the_game(blockdrop, write, jackpot, mode):
    scenario = {**ONE_ROW, "mode": mode}
    (plain,) = blockdrop("sim", "-", stdin=scenario).results
    (modded,) = blockdrop(
        "sim", "-", "--mod", write("mes mods/jackpot é.py", jackpot), stdin=scenario
    ).results
    assert modded["score"] == plain["score"] + 50


def test_a_package_is_a_mod_and_all_its_files_load_afresh(blockdrop, write, jackpot):
    package = write("prize/__init__.py", "from .systems import register").parent
    for points in (50, 70):
        write("prize/systems.py", jackpot.replace("50", str(points)))
        assert blockdrop("sim", "-", "--mod", package, stdin=ONE_ROW).results[0]["score"] == 136 + points


def test_sim_loads_only_the_mods_named(blockdrop, write, jackpot):
    write("home/mods/jackpot.py", jackpot)
    assert blockdrop("sim", "-", stdin=ONE_ROW).results[0]["score"] == 136


def test_load_order_is_installed_then_the_folder_by_name_then_those_named(write, monkeypatch):
    write("site/shiny_mod.py", "def setup(api): pass")
    write("site/shiny-1.0.dist-info/METADATA", "Name: shiny\nVersion: 1.0\n")
    info = write("site/shiny-1.0.dist-info/entry_points.txt", "[blockdrop.mods]\nshiny = shiny_mod:setup\n")
    monkeypatch.syspath_prepend(info.parent.parent)
    for name in ("b.py", "A.py", "c/__init__.py", "test_b.py", "_draft.py", "notes.txt"):
        write(f"home/mods/{name}", NOTHING)
    named = (str(write("z.py", NOTHING)), str(write("y.py", NOTHING)))
    assert names(mods=named) == ["shiny", "A", "b", "c", "z", "y"]
    assert names(mods=named, no_mods=True) == ["z", "y"]
    Settings.load().set("disabled_mods", ["b", "shiny"])
    assert names() == ["A", "c"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("class Jackpot(esper.Processor):", "class Jackpot(", "line 4: mod 'bad' failed: SyntaxError"),
        ("import esper", "import no_such_module", "line 1: mod 'bad' failed: ModuleNotFoundError"),
        ("import esper", "raise SystemExit(0)", "line 1: mod 'bad' failed: SystemExit"),
        ('"line_clear")', '"line_clear"); 1 / 0', "line 10: mod 'bad' failed: ZeroDivisionError"),
        ('"line_clear"', '"line_cleer"', "line 10: mod 'bad' failed: unknown system 'line_cleer'"),
        ("def register", "def regsiter", "no register(api) function"),
        ('game("drop").add(', 'add_game("empty"); (lambda *a, **k: 0)(', "needs at least one mode"),
    ],
)
def test_a_mod_that_fails_to_load_is_rolled_back_and_the_rest_load(write, jackpot, old, new, message):
    bad, good = write("bad.py", jackpot.replace(old, new)), write("good.py", jackpot)
    registry, (fault,) = mods.load(built_in(), [mods.named(bad), mods.named(good)])
    assert str(fault).startswith(str(bad))
    assert message in str(fault)
    assert [slot.owner for slot in registry.blueprint({"game": "drop"}).slots if slot.owner] == ["good"]
    assert "empty" not in registry.games


@pytest.mark.parametrize(
    ("new", "message"),
    [("1 / 0", "line 7: mod 'bad' failed: ZeroDivisionError"), ("'fifty'", "mod 'bad' failed: TypeError")],
)
def test_a_mod_that_fails_in_play_stops_a_headless_command(blockdrop, write, jackpot, new, message):
    bad = write("bad.py", jackpot.replace("50 * len(cleared.rows)", new))
    status, out, err = blockdrop("sim", "-", "--mod", bad, stdin=ONE_ROW)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_what_a_mod_prints_stays_out_of_the_results(blockdrop, write, jackpot):
    chatty = write("chatty.py", "print('hello')\n" + jackpot.replace("tick.emit(", "print("))
    done = blockdrop("sim", "-", "--mod", chatty, stdin=ONE_ROW)
    assert (len(done.results), done.err) == (1, "hello\nAward(points=50)\n")


def test_two_mods_replacing_one_system_get_a_warning(blockdrop, write, jackpot):
    source = jackpot.replace('add("jackpot", Jackpot, after="line_clear")', 'replace("gravity", Jackpot)')
    done = blockdrop("systems", "drop", "--mod", write("one.py", source), "--mod", write("two.py", source))
    assert "mods 'one' and 'two' both replace or disable the system 'gravity'" in done.err
    assert ["move", "gravity", "two", "Jackpot"] in [line.split() for line in done.out.splitlines()]


def test_a_missing_mod_and_two_of_one_name_are_refused(blockdrop, write):
    assert "nowhere.py: no such mod file" in blockdrop("systems", "drop", "--mod", "nowhere.py").err
    twins = ("--mod", write("a/same.py", NOTHING), "--mod", write("b/same.py", NOTHING))
    assert "two mods are named 'same'" in blockdrop("systems", "drop", *twins).err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("50 * len(cleared.rows)", "0.5", "line 7: mod 'slip' failed: TypeError: Award takes a whole number"),
        (
            "Award(50 * len(cleared.rows))",
            "Award",
            "line 7: mod 'slip' failed: TypeError: emit takes an event",
        ),
        ("Award(50 * len(cleared.rows))", "Banner('Hi')", "Banner is a component, not an event"),
        ("Award(50 * len(cleared.rows))", "Panel('P', 'x', 'half')", "fraction is a number"),
        ("Award(50 * len(cleared.rows))", "tick.pressed('hrad')", "did you mean 'hard'"),
        (
            'add("jackpot", Jackpot, after="line_clear")',
            "action('a', keys='SPACEBAR')",
            "did you mean 'SPACE'",
        ),
        ('add("jackpot", Jackpot, after="line_clear")', "set_rules(pieces={})", "line 10: mod 'slip' failed"),
    ],
)
def test_a_beginners_slip_is_named_where_it_is_made(blockdrop, write, jackpot, old, new, message):
    slip = write("slip.py", jackpot.replace("import Award", "import Banner, Panel, Award").replace(old, new))
    assert message in blockdrop("sim", "-", "--mod", slip.with_suffix(""), stdin=ONE_ROW).err
