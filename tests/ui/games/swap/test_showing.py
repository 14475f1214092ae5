import json

import esper
import pytest

from game.api import BadInput, Panel
from game.rules.swap.puzzles import shipped_puzzles, split_number
from game.rules.swap.story import shipped_story
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.puzzles import PuzzleSelect
from game.ui.games.swap.studio import paint_backdrop
from game.view import theme


def pictures(app):
    return {quad[0] for layer in app.compose().layers for quad in layer.quads}


def test_an_untouched_export_looks_like_the_built_in_art(blockdrop):
    built_in = ArtPack()
    assert blockdrop("art", "export").status == 0
    exported = ArtPack()
    for turn in range(6):
        for size in ((960, 680), (1920, 1080)):
            ours, theirs = (paint_backdrop(*size, pack, turn, turn % 5 + 1) for pack in (built_in, exported))
            assert ours.convert("RGB").tobytes() == theirs.convert("RGB").tobytes()
        assert all(built_in.character(turn, pose) == exported.character(turn, pose) for pose in Pose)
    for letter in "RYGCPB":
        assert (built_in.panel(letter), built_in.startled(letter)) == (
            exported.panel(letter),
            exported.startled(letter),
        )


def test_f5_shows_every_fault_in_turn_and_takes_back_those_that_were_mended(driver, play, home):
    play(mode="puzzle")
    (home / "swap").mkdir(parents=True, exist_ok=True)
    (home / "swap" / "stages.json").write_text("[]")
    (home / "swap" / "artwork.json").write_text('{"panels": "p.png", "font": "f.ttf", "backgrounds": "art"}')
    driver.keys("F5")
    seen = ""
    while driver.app.toasts.shown:
        seen += driver.frames(seconds=2).text()
    assert [name for name in ("stages.json", "p.png", "f.ttf", "beth-r1.png") if name not in seen] == []
    driver.keys("F5")
    for name in ("stages.json", "artwork.json"):
        (home / "swap" / name).unlink()
    assert [toast.color for toast in driver.keys("F5").app.toasts.shown] == [theme.GOOD]


@pytest.mark.parametrize("mode", ["endless", "stage", "puzzle"])
def test_a_mods_panels_are_whole_plates_that_cover_nothing(driver, play, mode):
    with play(mode=mode).world.active():
        for number in range(5):
            esper.create_entity(Panel("GEMS COLLECTED", f"#{number}", 0.5))
    assert all(driver.shows(f"GEMS COLLECTED #{number}") for number in range(5))
    quads = (quad for layer in driver.app.compose().layers for quad in layer.quads)
    boxes = [quad[1:5] for quad in quads if quad[0][0] in (chrome.plate, chrome.button)]
    for place, (x, y, w, h) in enumerate(boxes):
        assert not any(x < a + c and a < x + w and y < b + d and b < y + h for a, b, c, d in boxes[:place])


def test_an_imported_puzzle_keeps_its_number_and_its_sets_name(driver, home):
    (home / "swap" / "puzzles").mkdir(parents=True)
    puzzles = {"My first very own puzzle set": [["[=111", 1], ["110100", 1]]}
    (home / "swap" / "puzzles" / "mine.json").write_text(json.dumps(puzzles))
    driver.app.push(select := PuzzleSelect(driver.app))
    select.page = 1
    assert driver.shows("PUZZLE 2")
    assert driver.keys("ENTER").shows("PUZZLE 2 My first very own puzzle set")
    assert not any(split_number(puzzle.name)[1] for puzzle in shipped_puzzles().puzzles)


@pytest.mark.parametrize(("swap", "lines"), [("swap:2:11", "solved_lines"), ("swap:1:11", "stuck_lines")])
def test_friends_have_lines_of_their_own_for_puzzles(driver, play, swap, lines):
    play(board=["RR.R.."], moves=1, script=swap + " settle")
    friend = driver.view.friend
    said = [friend.line(each) for each in shipped_story().rounds]
    assert all(line in getattr(each, lines) for line, each in zip(said, shipped_story().rounds, strict=True))
    assert len(set(said)) == 6


def test_the_result_is_painted_during_the_wait_for_it(driver, play):
    play(mode="time", rules={"time_limit": 5})
    painted = set()
    while not driver.card:
        painted |= pictures(driver.app)
        driver.app.update(1 / 60)
    assert pictures(driver.app) <= painted


@pytest.mark.parametrize(("key", "least"), [("hover", 1), ("pop", 1), ("flash", 0), ("face", 0)])
def test_timings_have_the_ranges_in_the_manual(play, key, least):
    for ticks in (least, 600):
        play(timing={key: ticks})
    for ticks in (least - 1, 601):
        with pytest.raises(BadInput, match=key):
            play(timing={key: ticks})
