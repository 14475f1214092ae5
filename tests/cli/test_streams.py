"""Streams that are full or closed, names that are too long, and Ctrl+C: one line, and never the status 1."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = [sys.executable, "-m", "game"]
SCENARIO = '{"game": "drop"}'
LONG = "x" * 300
posix = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell and signals")


def shell(line):
    done = subprocess.run(
        ["sh", "-c", f'"$@" {line}', "sh", *PROGRAM],
        input=SCENARIO,
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode, done.stderr


@posix
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["sim -", "tbp", "--help"])
def test_a_full_disk_under_the_results(command):
    said = "blockdrop: standard output: cannot be written: no space left on device\n"
    assert shell(f"{command} >/dev/full") == (2, said)


@posix
def test_closed_streams():
    assert shell("sim - >&-") == (2, "blockdrop: standard output: cannot be written: it is closed\n")
    assert shell("sim - <&-") == (2, "blockdrop: standard input: cannot be read: it is closed\n")
    assert shell("sim absent.json >&- 2>&-") == (2, "")


def test_a_reader_that_has_gone_is_no_fault():
    pipe = subprocess.PIPE
    process = subprocess.Popen([*PROGRAM, "sim", "-"], stdin=pipe, stdout=pipe, stderr=pipe)
    process.stdout.close()
    process.stdin.write(SCENARIO.encode())
    process.stdin.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix
def test_ctrl_c_in_the_middle_of_an_import():
    code = f"""
import signal, sys
from game.cli import main
sys.addaudithook(lambda event, args: event == "import" and args[0] == "esper" and signal.raise_signal({signal.SIGINT}))
sys.argv[1:] = ["sim", "-"]
sys.exit(main())
"""
    done = subprocess.run(
        [sys.executable, "-c", code],
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        check=False,
    )
    assert (done.returncode, done.stderr) == (130, "blockdrop: interrupted\n")


@pytest.mark.parametrize(
    "arguments",
    [
        ("sim", LONG),
        ("sim", "-", "--record", LONG),
        ("sim", "-", "--mod", LONG),
        ("solve", LONG),
        ("replay", "verify", LONG),
        ("mod", "new", LONG),
        ("mod", "check", LONG),
        ("art", "export", LONG),
        ("match", "easy", LONG),
    ],
    ids=lambda arguments: " ".join(arguments)[:24],
)
def test_a_name_that_is_too_long(blockdrop, arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, err = blockdrop(*arguments, stdin=SCENARIO)
    assert (status, out, err.count("\n")) == (2, "", 1), err


@posix
def test_a_link_to_itself_and_the_home_of_nobody(blockdrop, tmp_path):
    (loop := tmp_path / "loop").symlink_to(loop)
    for path in (loop, "~no-such-user/mine.py"):
        status, _, err = blockdrop("sim", "-", "--mod", path, stdin=SCENARIO)
        assert (status, err.count("\n")) == (2, 1)
