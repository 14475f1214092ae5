import subprocess
import sys

import pytest

from game.engine.conformance import run_trial
from game.testing import rig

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
