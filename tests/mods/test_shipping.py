"""Names, versions, needs, zips and cosmetic mods."""

import os
import sys
import zipfile
from pathlib import Path

import pytest

from game.api import BadInput
from game.engine import mod_zips, mods, replay
from game.testing import rig
from game.titles import built_in
from tests.support.driver import Driver

BUILT_IN = built_in()
ONE_ROW = {"game": "drop", "queue": "O", "board": ["XXXX..XXXX"], "script": "hard"}
NOTHING = "def register(api): pass\n"
READS_ART = "int((__import__('pathlib').Path(__file__).parent / 'art' / 'é.json').read_text())"
BY_CHANCE = "tick.rng().below(10**6)"


def declaring(**about):
    return f"__mod__ = {about!r}\n{NOTHING}"


def loaded(*paths):
    registry, faults = mods.load(BUILT_IN, [mods.named(path) for path in paths])
    return [mod.name for mod in registry.mods], [fault.cause for fault in faults]


@pytest.fixture
def pack(tmp_path):
    def write_zip(name, files):
        with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for inner, text in files.items():
                archive.writestr(inner, text)
        return tmp_path / name

    return write_zip


def test_what_a_mod_says_of_itself_is_read_without_running_it(write):
    about = {"name": "shiny", "version": "1.10", "requires": ["lib >= 2"], "cosmetic": True}
    path = write("download (2).py", f'"""Makes it\nshine.\n\nMore."""\n1 / 0\n{declaring(**about)}')
    source = mods.named(path)
    assert (source.name, source.version, source.summary) == ("shiny", "1.10", "Makes it shine.")
    assert ([str(each) for each in source.requires], source.cosmetic) == (["lib>=2"], True)
    path.write_text("def half_typed(")
    assert mods.named(path).name == "shiny"


@pytest.mark.parametrize(
    ("about", "message"),
    [
        ("{'verison': '1'}", "line 1, __mod__: unknown key 'verison'; did you mean 'version'"),
        ("{'version': 1.2}", "version: expected text"),
        ("{'version': 'new'}", "is not numbers and dots"),
        ("{'name': '../up'}", "name: must be a letter"),
        ("{'requires': ['lib==1']}", "should have the form NAME or NAME>=1.2"),
        ("dict(name=NAME)", "write it as plain values"),
        ("'mine'", "is a dict such as"),
    ],
)
def test_a_bad_declaration_is_named(write, about, message):
    assert message in loaded(write("mine.py", f"__mod__ = {about}\n{NOTHING}"))[1][0]


def test_a_mod_loads_after_those_it_needs_and_imports_their_classes(write, jackpot):
    lib = write("lib.py", "__mod__ = {'version': '1.10'}\nPOINTS = 7\nclass Coin: pass\n" + NOTHING)
    top = write(
        "top.py", "__mod__ = {'requires': 'lib>=1.9'}\nimport lib\n" + jackpot.replace("50", "lib.POINTS")
    )
    assert loaded(write("a.py", NOTHING), top, write("b.py", NOTHING), lib) == (["a", "lib", "top", "b"], [])
    game = rig(mods=[top, lib], **ONE_ROW)
    assert (game.score, [stamp.name for stamp in replay.record(game.timeline).mods]) == (143, ["lib", "top"])
    assert "lib" not in sys.modules


@pytest.mark.parametrize(
    ("lib", "messages"),
    [
        (None, ["needs the mod 'lib>=1.10', which is missing"]),
        (declaring(version="1.9"), ["version 1.10 or later of the mod 'lib', which is version 1.9"]),
        (NOTHING, ["which has no version"]),
        ("1 / 0", ["ZeroDivisionError", "needs the mod 'lib', which failed to load"]),
        (declaring(requires=["top"]), ["by way of lib -> top -> lib", "by way of top -> lib -> top"]),
    ],
)
def test_a_need_that_is_not_met_is_named_and_the_rest_load(write, lib, messages):
    paths = [write("top.py", declaring(requires=["lib>=1.10"])), write("other.py", NOTHING)]
    names, faults = loaded(*paths, *([write("lib.py", lib)] if lib else []))
    assert ("top" in names, "other" in names) == (False, True)
    assert all(message in fault for message, fault in zip(messages, faults, strict=True))


@pytest.mark.parametrize(
    ("code", "art"),
    [
        ("__init__.py", "art/é.json"),
        ("prize.py", "art/é.json"),
        ("prize/__init__.py", "prize/art/é.json"),
        ("prize/prize.py", "prize/art/é.json"),
        ("prize-main/src/prize/__init__.py", "prize-main/src/prize/art/é.json"),
        ("prize\\__init__.py", "prize\\art\\é.json"),
    ],
)
def test_a_zip_loads_with_its_art_however_it_was_made(pack, write, jackpot, code, art):
    source = jackpot.replace("50", READS_ART)
    litter = {
        "__MACOSX/prize/._prize.py": "\0",
        "._prize.py": "\0",
        "README.md": "",
        "tests/test_it.py": "1 / 0",
    }
    litter = {name: text for name, text in litter.items() if code != "__init__.py" or "test" not in name}
    game = rig(mods=pack("prize.zip", {code: source, art: "7", **litter}), **ONE_ROW)
    assert game.score == 143
    assert replay.record(game.timeline).mods == [
        replay.ModStamp("prize", mods.named(write("p.py", source)).digest())
    ]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"mine.py": NOTHING, "../out.py": ""}, "'../out.py', which would lie outside"),
        ({"mine.py": NOTHING, "art\\..\\..\\out.py": ""}, "would lie outside"),
        ({"/out.py": NOTHING}, "would lie outside"),
        ({"C:out.py": NOTHING}, "would lie outside"),
        ({"mine.py": NOTHING, "big.png": "0" * 20_000}, "unpacks to more than the limit"),
        ({f"{n}.png": "" for n in range(11)}, "more than the limit of 10 files"),
        ({"notes.txt": ""}, "holds no .py file"),
        ({"a.py": NOTHING, "b.py": NOTHING}, "holds several mods (a.py, b.py)"),
        (
            {"top/mine.py": "\n1 / 0"},
            f"{Path('mine.zip/top/mine.py')}: line 2: mod 'mine' failed",
        ),
        (None, "damaged or incomplete"),
    ],
)
def test_a_bad_zip_is_named(blockdrop, pack, monkeypatch, files, message):
    monkeypatch.setattr(mod_zips, "MAX_BYTES", 10_000)
    monkeypatch.setattr(mod_zips, "MOST_FILES", 10)
    path = pack("mine.zip", files or {"mine.py": NOTHING})
    if files is None:
        path.write_bytes(path.read_bytes()[:60])
    status, _, err = blockdrop("systems", "drop", "--mod", path)
    assert (status, err.count("\n"), err.startswith(f"blockdrop: {path}")) == (2, 1, True)
    assert message in err


def test_the_mods_folder_takes_zips_and_prefers_an_unpacked_twin(write, pack, home):
    write("home/mods/a/a.py", NOTHING)
    write("home/mods/old/stashed.py", NOTHING)
    pack("home/mods/a.zip", {"a/a.py": NOTHING})
    pack("home/mods/b (1).ZIP", {"b.py": NOTHING})
    assert [(each.name, each.is_zip) for each in mods.in_folder(home / "mods", "")] == [
        ("a", False),
        ("b", True),
    ]


def test_art_is_watched_and_reloaded_but_is_no_part_of_the_hash(write, jackpot):
    code = f"POINTS = {READS_ART}\nNAME = f'tile_{{1}}.png'\n" + jackpot.replace("50", "POINTS")
    for path in (write("lone/prize.py", code), write("package/__init__.py", code)):
        folder, source = path.parent, mods.named(path)
        art, tile = write(folder / "art/é.json", "7"), write(folder / "tile_1.png", "")
        write(folder / "notes.txt", "")
        digest = source.digest()
        assert (set(source.files()), rig(mods=path, **ONE_ROW).score) == ({path, art, tile}, 143)
        art.write_text("8")
        os.utime(art, (1, 1))
        assert (source.digest(), rig(mods=path, **ONE_ROW).score) == (digest, 144)


def test_the_hash_is_the_one_that_the_first_release_wrote(write):
    write("two/b.py", "b\r\n")
    write("two/art.png", "")
    assert mods.named(write("two/__init__.py", "a\n")).digest().startswith("2b01e426ffb188a2")


def test_a_replay_finds_its_mods_by_hash_under_any_name_and_in_any_order(
    blockdrop, write, pack, jackpot, tmp_path
):
    mine = jackpot.replace("50", BY_CHANCE)
    other = jackpot.replace('"jackpot"', '"other"').replace('after="line_clear"', 'after="jackpot"')
    out = tmp_path / "replay.json"
    first = blockdrop(
        "sim",
        "-",
        "--mod",
        write("mine.py", mine),
        "--mod",
        write("other.py", other),
        "--record",
        out,
        stdin=ONE_ROW,
    )
    copies = [pack("theirs.zip", {"x.py": other}), write("mine.py", jackpot), write("mine (1).py", mine)]
    again = blockdrop("replay", "verify", out, *(f"--mod={path}" for path in copies))
    assert (again.results, again.err) == (first.results, "")
    recorded = replay.read(out)
    sources = [mods.named(path) for path in [*copies, "bombs", write("look.py", declaring(cosmetic=True))]]
    registry = mods.for_replay(BUILT_IN, recorded.mods, sources)
    assert [mod.name for mod in registry.mods] == ["mine", "other", "look"]
    assert [replay.played(recorded, registry).match.result()] == first.results
    with pytest.raises(BadInput, match="needs the mod 'other'"):
        mods.for_replay(BUILT_IN, recorded.mods, sources[1:])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_utf_8_plays_saves_and_replays(write, jackpot, home):
    path = write(os.fsdecode(b"caf\xe9.py"), jackpot.replace("50", BY_CHANCE))
    driver = Driver(mods=(str(path),)).play(game="drop", seed=1).keys(*["SPACE"] * 20).frames(5)
    assert (driver.session.over, driver.session.outcome is not None, driver.toasts) == (True, True, [])
    recorded = replay.parse(replay.record(driver.session.timeline).dumps())
    assert [stamp.name for stamp in recorded.mods] == ["caf\ufffd"]
    assert replay.played(recorded, mods.for_replay(BUILT_IN, recorded.mods, [mods.named(path)])).match.over
    driver.app.close()


def cosmetic(write, line):
    return write(
        "look.py", f"__mod__ = {{'cosmetic': True}}\nfrom game.api import *\ndef register(api): {line}"
    )


def test_a_cosmetic_mod_dresses_the_window_and_stays_out_of_replays(write):
    calls = (
        "view('tiles')",
        "layer(dict)",
        "hud('ROW', len)",
        "setting('glow', True)",
        "shortcut('glow', keys='G')",
    )
    path = cosmetic(
        write,
        "api.sound('drop.lock', Voice('C4')); " + "; ".join(f"api.game('drop').{each}" for each in calls),
    )
    game = rig(mods=path, **ONE_ROW)
    assert replay.record(game.timeline) == replay.record(rig(**ONE_ROW).timeline)
    assert [(mod.name, mod.cosmetic) for mod in game.world.blueprint.loaded] == [("look", True)]


@pytest.mark.parametrize(
    "call",
    [
        *("add", "replace", "disable", "enable", "mode", "set_rules", "option", "action", "allow", "forbid"),
        *("wait_word", "solver", "importer", "prepare", "personal", "bot"),
    ],
)
def test_a_cosmetic_mod_is_refused_whatever_could_change_play(write, call):
    assert (
        f"a cosmetic mod cannot use '{call}'"
        in loaded(cosmetic(write, f"api.game('drop').{call}('x')"))[1][0]
    )


def test_a_cosmetic_mod_cannot_add_a_game(write):
    assert "cannot use 'add_game'" in loaded(cosmetic(write, "api.add_game('x')"))[1][0]
