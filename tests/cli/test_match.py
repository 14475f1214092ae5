import json
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.cli import main
from game.solvers.drop.child import words_of

BLOCKDROP = [sys.executable, "-m", "game"]


def match(*arguments):
    done = subprocess.run([*BLOCKDROP, "match", *arguments], capture_output=True, text=True, check=True)
    return done.stdout, done.stderr


def test_results_do_not_depend_on_the_number_of_cores():
    alone, _ = match("easy", "1", "--games", "2", "--jobs", "1")
    assert match("easy", "1", "--games", "2", "--jobs", "2")[0] == alone
    assert "95% interval" in alone and "attack per piece" in alone


def test_our_bot_beats_a_beginner_through_both_ends_of_the_protocol():
    outside = shlex.join([*BLOCKDROP, "tbp", "--nodes", "100"])
    out, err = match(outside, "beginner", "--games", "1", "--jobs", "1", "--timeout", "30", "--json")
    first = json.loads(out)["players"][0]
    assert (first["wins"], first["forfeits"], err) == (1, 0, "")


def test_a_broken_bot_forfeits_and_the_match_stops_early():
    out, err = match("easy", shlex.join([sys.executable, "-S", "-c", "pass"]), "--jobs", "1", "--json")
    assert json.loads(out)["players"][1]["forfeits"] == json.loads(out)["games"] == 3
    assert "forfeits: it stopped without sending 'info'" in err


@pytest.mark.parametrize("quote", "\"'")
def test_on_windows_a_command_keeps_its_backslashes_in_either_quotes(quote):
    command = rf"{quote}C:\My bots\cc2.exe{quote} --book C:\O'Neil\book"
    assert words_of(command, is_windows=True) == [r"C:\My bots\cc2.exe", "--book", r"C:\O'Neil\book"]


def family_of(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [
        each for task in tasks for child in task.read_text().split() for each in (child, *family_of(child))
    ]


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(
    sys.platform != "linux" or not Path("/proc/thread-self/children").exists(), reason="reads /proc"
)
def test_killing_it_outright_ends_its_workers_and_their_bots(tmp_path):
    sleeper = shlex.join([sys.executable, "-S", "-c", "import time; open('up', 'w'); time.sleep(60)"])
    command = [*BLOCKDROP, "match", sleeper, "hard", "--jobs", "1", "--timeout", "60"]
    process, deadline = (
        subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL),
        time.monotonic() + 30,
    )
    while not (tmp_path / "up").exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    family = family_of(process.pid)
    process.kill()
    process.wait()
    while any(map(is_alive, family)) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert len(family) >= 2 and not any(map(is_alive, family))


def test_a_misspelt_level_gets_a_suggestion(capsys):
    assert main(["match", "hrad", "easy"]) == 2
    assert "did you mean 'hard'" in capsys.readouterr().err


BOTS = """
def dropper(world):
    while True:
        yield "hard"
        yield from [None] * 9

def broken(world):
    yield 1 / 0

def register(api):
    api.game("drop").bot("dropper", dropper)
    api.game("drop").bot("broken", broken)
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS, encoding="utf-8")
    return ["--mod", str(tmp_path / "bots.py")]


def test_a_mods_bot_plays_from_both_seats_on_any_number_of_cores(bots, capsys):
    arguments = ["dropper", "2", "--games", "2", "--json", *bots]
    assert main(["match", *arguments, "--jobs", "1"]) == 0
    out = capsys.readouterr().out
    assert [each["wins"] for each in json.loads(out)["players"]] == [0, 2]
    assert match(*arguments, "--jobs", "2")[0] == out


def test_a_modded_game_is_drawn_at_the_limit_of_pieces(bots, capsys):
    assert (
        main(["match", "dropper", "1", "--games", "1", "--jobs", "1", "--pieces", "3", "--json", *bots]) == 0
    )
    assert json.loads(capsys.readouterr().out)["players"][0]["draws"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["droper"], "did you mean 'dropper'"),
        (["dropper", "--pps", "30"], "0.2 to 6"),
        (["broken"], "division by zero"),
    ],
)
def test_a_modded_match_names_what_is_wrong(bots, capsys, arguments, cause):
    assert main(["match", "easy", *arguments, "--games", "1", "--jobs", "2", *bots]) == 2
    assert cause in capsys.readouterr().err
