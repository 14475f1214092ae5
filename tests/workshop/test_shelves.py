import json
import shutil
from pathlib import Path

import pytest

from game.engine import codes, replay
from game.storage import shelves
from game.storage.shelves import OWN, Entry, Shelves, Win
from game.ui.shell.viewer.screen import ViewerScreen
from game.ui.shell.workshop.shelves import ShelvesScreen
from tests.support.author import Author

SAMPLE = Path(__file__).parent.parent / "samples" / "shelf-1.json"
PACK = [
    {"game": "swap", "name": "One", "board": ["RR.R.."]},
    {"game": "swap", "name": "Two", "board": ["GG..G."]},
    {"game": "coffee", "name": "Three", "level": 1},
]


def names(shelf):
    return [entry.scenario["name"] for entry in shelf.puzzles]


def test_a_pack_is_played_in_order_with_stars(author):
    assert author.paste(codes.encode(PACK)).finding.moves == 1
    author.keys("ENTER").win("swap:3:11 settle swap:3:11 settle swap:2:11 settle")
    assert author.card.stars == 2 and author.keys("N").frames(30).world.scenario.name == "Two"
    author.win("swap:3:11 settle swap:2:11 settle").choose("back")
    assert author.top.entry.scenario["name"] == "Two"
    assert [entry.stars for entry in Shelves(author.app.desk.shelves.folder).listed[2].puzzles] == [2, 3, 0]


def test_a_puzzle_that_is_continued_on_another_day_still_earns_its_stars(author):
    author.paste(codes.encode(PACK[1:])).keys("ENTER").view.tap("swap", 3, 11)
    author.frames(40).app.close()
    later = Author()
    later.choose(("continue", "swap")).counted_in().session.resume()
    later.counted_in().frames(9).win("settle swap:2:11 settle").choose("back")
    assert later.top.entry.stars == 3
    later.app.close()


def test_a_shelf_is_put_in_order_and_exported(author, blockdrop, home):
    author.paste(codes.encode(PACK)).keys("DOWN", shift=True)
    assert names(author.top.shelf) == ["Two", "One", "Three"]
    author.choose("more").choose("shelve").choose("own")
    assert names(author.top.shelf) == ["One"]
    author.choose("new").choose("coffee").stroke((1, 1)).keys("ESCAPE").choose("shelf").choose("export")
    assert "Left out 1 draft that cannot be played yet" in author.toasts
    assert json.loads(next(home.glob("scenarios/my-puzzles-*.json")).read_text()) == PACK[:1]
    author.keys("TAB", "TAB").choose("shelf").choose("copy")
    assert blockdrop("share", "decode", author.app.paste()).results == [PACK[1:]]
    author.keys("DELETE").choose("keep").keys("DELETE").choose("remove")
    assert len(author.top.shelf.puzzles) == 1
    author.choose("shelf").choose("remove").choose("remove")
    assert [path.name for path in home.glob("shelves/*")] == ["own.json"]


@pytest.mark.parametrize("note", [{}, {"note": "Look left."}])
def test_a_shelf_keeps_its_title_in_its_code(author, note):
    pack = [{**PACK[0], **note}, *PACK[1:]]
    author.paste(codes.encode(pack)).top.shelf.title = 'Ann\'s "best"'
    author.choose("shelf").choose("copy").choose("shelf").choose("remove").choose("remove")
    shelf = author.paste(author.app.paste()).top.shelf
    assert (shelf.title, [entry.scenario for entry in shelf.puzzles]) == ('Ann\'s "best"', pack)


def test_editing_a_received_puzzle_leaves_it_as_it_came(author):
    author.paste(codes.encode(PACK[0])).keys("E").stroke((5, 11)).keys("ESCAPE")
    assert [
        entry.scenario["board"] for shelf in author.app.desk.shelves.listed for entry in shelf.puzzles
    ] == [
        ["RR.R.R"],
        ["RR.R.."],
    ]


@pytest.mark.parametrize("page", ["", "settings", "records", ("play", "coffee"), ("play", "swap"), "pause"])
def test_a_code_opens_from_any_menu(author, page):
    if page == "pause":
        author.play(game="drop").keys("ESCAPE")
    elif page:
        author.choose(page)
    assert author.paste(codes.encode(PACK[0])).top.entry.scenario == PACK[0]
    assert len(author.paste(codes.encode(PACK[0])).top.shelf.puzzles) == 1


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ('{"Game": "Drop", "SEED": 3, "board": ["X........."],}', ["X........."]),
        ("see https://example.org/?v115@bhzhPeAgH", ["IIII......"]),
        (
            "ooooooooooooAAoooooooooooooooooooooo",
            ["......", "......", "AA....", "......", "......", "......"],
        ),
    ],
)
def test_other_notations_open_too(author, text, board):
    assert author.paste(text).keys("ENTER").result["board"] == board


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "There is no puzzle on the clipboard"),
        ("hello", "There is no puzzle on the clipboard"),
        (codes.encode(PACK)[:-3], "3 characters short"),
        (codes.encode({"game": "chess"}), "unknown game 'chess'"),
        (codes.encode([{"game": "drop"}] * 501), "holds 501 puzzles"),
        ('{"game": "drop", "expect": {"score": 1e999}}', "cannot go on a shelf"),
        ("v115@", "The clipboard: line 1"),
    ],
    ids=range(7),
)
def test_a_bad_paste_is_named_and_changes_nothing(author, home, text, cause):
    assert cause in author.paste(text).toasts[-1]
    assert len(author.app.pages) == 1 and not (home / "shelves").exists()


def test_dropped_files(author, tmp_path):
    (tmp_path / "gift.txt").write_text("\n".join(map(codes.encode, PACK)), encoding="utf-16")
    (tmp_path / "game.json").write_text(replay.record(author.play(game="drop").frames(9).timeline).dumps())
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\0\1")
    author.app.take_dropped([tmp_path, tmp_path / "photo.png", tmp_path / "gift.txt"])
    assert isinstance(author.top, ShelvesScreen) and author.session.paused
    assert (author.top.shelf.title, names(author.top.shelf)) == ("gift", ["One", "Two", "Three"])
    assert "is not a file" in author.toasts[0] and author.toasts[1] == "photo.png: is not a text file"
    author.app.take_dropped([tmp_path / "game.json"])
    assert isinstance(author.top, ViewerScreen)


def test_a_puzzle_whose_mod_has_gone_stays_on_its_shelf(home):
    modded = Author(mods=("minesweeper",)).paste(codes.encode({"game": "minesweeper"}))
    assert modded.finding.state == "unknown" and "has no editor" in modded.keys("E").toasts[-1]
    modded.app.close()
    plain = Author().choose("workshop").keys("TAB").frames(2)
    assert plain.shows("Unknown game") and "minesweeper" in plain.keys("ENTER").toasts[-1]
    plain.app.close()


def test_a_shelf_of_version_1_still_opens(author, home):
    (home / "shelves").mkdir(parents=True)
    shutil.copy(SAMPLE, home / "shelves" / "own.json")
    shelf = author.choose("workshop").top.shelf
    assert [entry.stars for entry in shelf.puzzles] == [3, 3, 3, 0]
    for _ in range(3):
        assert author.finding.state == "won" and author.keys("DOWN")
    assert author.finding.state == "unready"


def test_a_draft_that_was_changed_in_its_file_is_checked_like_any_scenario(author, home):
    (home / "shelves").mkdir(parents=True)
    (home / "shelves" / "own.json").write_text(SAMPLE.read_text().replace('"rules"', '"rulez"'))
    assert "rulez" in author.choose("workshop").finding.note and "rulez" in author.keys("E").toasts[-1]


def test_two_running_copies_keep_each_others_changes(tmp_path):
    first = Shelves(tmp_path)
    first[OWN].add(*(Entry({"name": name}) for name in "abcd"))
    first.save()
    second = Shelves(tmp_path)
    mine, theirs = first[OWN].puzzles, second[OWN].puzzles
    mine[0].scenario, theirs[1].scenario = {"name": "A"}, {"name": "B"}
    del mine[2], theirs[3]
    first[OWN].add(Entry({"name": "e"}))
    second[OWN].add(Entry({"name": "f"}))
    assert second.save() and first.save()
    assert names(Shelves(tmp_path)[OWN]) == ["A", "B", "f", "e"]


@pytest.mark.parametrize(
    ("text", "cause"), [('{"title": ', "ends too early"), ('{"version": 2}', "update it")]
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(tmp_path, text, cause):
    (path := tmp_path / "own.json").write_text(text)
    stored = Shelves(tmp_path)
    assert cause in str(stored.take_problems()[0])
    stored[OWN].add(Entry({"name": "kept"}))
    assert stored.save() and path.read_text() == text
    assert [names(shelf) for shelf in Shelves(tmp_path).listed if shelf.puzzles] == [["kept"]]


def test_what_a_full_disk_refuses_is_saved_later(author, monkeypatch, home):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(shelves, "write_atomically", refuse)
        author.new("swap").draw_swap().frames(4, 0.25)
        assert "no space left" in author.toasts[-1] and author.shows("NOT SAVED")
        author.app.back_to()
    author.app.close()
    assert Shelves(home / "shelves")[OWN].puzzles[0].scenario["board"] == ["RR.R.."]


@pytest.mark.parametrize(
    ("par", "moves", "stars"), [(4, 4, 3), (4, 6, 2), (4, 7, 1), (40, 50, 2), (40, 51, 1), (0, 9, 3)]
)
def test_stars(par, moves, stars):
    assert Entry({}, par=par, win=Win(moves, {})).stars == stars


def test_a_chat_gives_its_whole_codes_once_and_names_the_damaged_one(author):
    one, two, three = map(codes.encode, PACK)
    author.paste(f"ann: {one}\n> {one}\nbob: {two[:-3]}\nbob: {three}")
    assert names(author.top.shelf) == ["One", "Three"]
    assert author.toasts[-1].startswith("Left out code 3: the code is")


@pytest.mark.parametrize("around", ["```json\n{}\n```\n", "`{}`"])
def test_a_scenario_is_pasted_with_its_code_fence(author, around):
    assert names(author.paste(around.format(json.dumps(PACK[0]))).top.shelf) == ["One"]
