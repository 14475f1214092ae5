import runpy
import subprocess
import sys

import pytest

from game.engine.conformance import run_trial
from game.testing import rig
from tests.support.driver import Driver

CLASSIC_ONLY = ('"line_clear")', '"line_clear", modes="classic")')


def test_a_new_mod_comes_with_a_test_that_passes_anywhere(blockdrop, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert blockdrop("mod", "new", "lucky-rows").status == 0
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "test_lucky_rows.py"],
        capture_output=True,
        text=True,
        check=False,
    )
    assert "2 passed" in done.stdout
    assert run_trial(rig(mods="lucky_rows.py").world.blueprint, 200).problems == []


def test_a_new_mod_never_overwrites_or_takes_a_bad_name(blockdrop, write):
    kept = write("test_mine.py", "# mine")
    assert "already exists" in blockdrop("mod", "new", "mine", "--into", kept.parent).err
    for name in ("../up", "random", "gravity", "test_x", "9lives"):
        assert blockdrop("mod", "new", name, "--into", kept.parent).status == 2
    assert [(path.name, path.read_text()) for path in kept.parent.iterdir()] == [("test_mine.py", "# mine")]


def test_list_shows_what_is_found_and_where(blockdrop, write, jackpot):
    good, bad = write("home/mods/good.py", jackpot), write("home/mods/bad.py", "1 / 0")
    status, out, err = blockdrop("mod", "list")
    rows = [line.split() for line in out.splitlines()]
    assert ["bad", "failed", "mods", "folder", str(bad)] in rows
    assert ["good", "on", "mods", "folder", str(good)] in rows
    assert (status, "line 1" in err) == (0, True)


@pytest.mark.parametrize(
    ("points", "status", "message"),
    [
        ("50", 0, "ok."),
        ("__import__('random').randrange(10**9)", 1, "not deterministic"),
        ("hash('text') % 1000", 1, "two processes"),
        (
            "setattr(self, 'seen', getattr(self, 'seen', 0) + 1) or 5",
            1,
            "keeps state on its Processor (self.seen)",
        ),
        ("SEEN.append(1) or len(SEEN)", 1, "after a rewind"),
        ("tick.emit(__import__('game.api').api.Cue('nosuch')) or 5", 1, "the sound 'nosuch'"),
        ("1 / 0", 2, "line 7: mod 'suspect' failed: ZeroDivisionError"),
    ],
)
def test_check_finds_what_would_break_replays(blockdrop, write, jackpot, points, status, message):
    source = jackpot.replace("50 * len(cleared.rows)", points).replace(*CLASSIC_ONLY) + "SEEN = []"
    done = blockdrop("mod", "check", write("suspect.py", source))
    assert done.status == status
    assert message in done.out + done.err


def test_check_plays_only_the_modes_named_and_reports_slips_with_their_lines(blockdrop, write, jackpot):
    source = jackpot.replace("import Award", "import Icon, Voice, Award").replace("50", "Icon('hart') and 5")
    path = write("slips.py", source + "    api.sound('drop.lokc', Voice('C4'))")
    status, out, _ = blockdrop("mod", "check", path, "--mode", "drop:Classic")
    assert (status, len(out.splitlines())) == (1, 2)
    assert "slips: the sound 'drop.lokc' replaces no built-in one; did you mean 'drop.lock'?" in out
    assert "in drop classic, slips.py, line 7: unknown icon 'hart'; did you mean 'heart'?" in out


@pytest.mark.parametrize(
    ("mode", "message"),
    [
        ("clasic", "did you mean 'classic'"),
        ("puzzle", "has no hand in the mode"),
        ("dorp:classic", "unknown game"),
    ],
)
def test_check_refuses_a_mode_that_it_cannot_play(blockdrop, mode, message):
    status, _, err = blockdrop("mod", "check", "bombs", "--mode", mode, "--trials")
    assert (status, message in err) == (2, True)


def test_list_shows_versions_needs_and_summaries(blockdrop, write):
    about = {"version": "2.1", "requires": ["base"], "cosmetic": True}
    write("home/mods/a.py", f'"""Adds a glow."""\n__mod__ = {about}\ndef register(api): pass')
    write("home/mods/base.py", "def register(api): pass")
    lines = blockdrop("mod", "list").out.splitlines()
    assert [line.split()[:3] for line in lines[1:3]] == [["base", "on", "mods"], ["a", "2.1", "on"]]
    assert lines[3] == "    Cosmetic. Needs base. Adds a glow."


def test_a_new_game_is_won_by_pointer_and_comes_with_tests_that_pass(blockdrop, tmp_path):
    assert "play count --mod" in blockdrop("mod", "new", "count", "--game", "--into", tmp_path).out
    assert blockdrop("mod", "new", "swap", "--game", "--into", tmp_path).status == 2
    tests = runpy.run_path(str(tmp_path / "test_count.py"))
    tests["test_the_system_alone_takes_only_the_next_number"]()
    tests["test_a_click_on_each_number_in_order_darkens_it_and_wins"]()
    driver = Driver(mods=(str(tmp_path / "count.py"),)).play(game="count")
    for col, row in driver.session.match.result()["left"]:
        driver.click(210 + 158 * col, 100 + 158 * row)
    assert (driver.world.won, driver.app.registry.warnings) == (True, [])
    assert run_trial(driver.world.blueprint, 100).problems == []
    driver.app.close()
