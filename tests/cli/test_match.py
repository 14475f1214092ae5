import json
import shlex
import subprocess
import sys

from game.cli import main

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


def test_a_misspelt_level_gets_a_suggestion(capsys):
    assert main(["match", "hrad", "easy"]) == 2
    assert "did you mean 'hard'" in capsys.readouterr().err
