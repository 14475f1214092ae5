import json

import pytest

from game.engine import codes
from game.session.inputs import Input
from game.ui.shell.viewer.screen import ViewerScreen
from game.ui.shell.workshop.editor import EditorScreen
from game.ui.shell.workshop.shelves import ShelvesScreen
from tests.support.author import Author

GAMES = {"drop": "WON IN 1 PIECE", "coffee": "WON IN 2 MOVES", "swap": "WON IN 1 SWAP"}


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_made_proven_copied_and_won_by_a_friend(author, game, monkeypatch, tmp_path):
    assert author.new(game).finding.state == "unready"
    getattr(author, f"draw_{game}")()
    solution = author.finding.solution["script"]
    assert author.shows(GAMES[game])
    viewer = author.keys("W").top
    while not viewer.playback.is_loaded:
        author.frames()
    viewer.timeline.seek(viewer.playback.end)
    assert isinstance(viewer, ViewerScreen) and viewer.timeline.world.won
    code = author.keys("ESCAPE").keys("C", ctrl=True).app.paste()
    assert len(code) < 100 and "script" not in codes.decode(code)[0]

    monkeypatch.setenv("BLOCKDROP_HOME", str(tmp_path / "friend"))
    friend = Author().paste(f"try this: `{code[:20]}\n{code[20:]}`")
    assert friend.finding.state == "won" and friend.top.shelf.title == "Received"
    friend.keys("ENTER").win(solution)
    assert (friend.card.title, friend.card.stars) == ("SOLVED!", 3)
    assert isinstance(friend.keys("ENTER").top, ShelvesScreen) and friend.top.entry.stars == 3
    friend.app.close()


@pytest.mark.parametrize("pad", [None, 0])
def test_keys_and_buttons_paint_move_erase_and_undo(author, pad):
    paint, erase, brush, left, right = (
        ("SPACE", "X", "TAB", "LEFT", "RIGHT")
        if pad is None
        else ("a", "x", "rightshoulder", "dpleft", "dpright")
    )
    author.new("swap").holding(paint, right, right, pad=pad)
    assert author.puzzle["board"] == ["RRR..."]
    author.keys(brush, right, paint, left, left, erase, pad=pad)
    assert author.puzzle["board"] == ["R.RY.."]
    author.keys("M") if pad is None else author.buttons(*["leftshoulder"] * 3)
    author.keys(left, pad=pad).holding(paint, *[right] * 5, pad=pad)
    assert author.puzzle["board"] == ["..RY.R"]
    author.keys("Z", "Z", ctrl=True) if pad is None else author.buttons("lefttrigger", "lefttrigger")
    assert author.puzzle["board"] == ["RRRY.."]
    author.keys("Z", ctrl=True, shift=True) if pad is None else author.buttons("righttrigger")
    assert author.puzzle["board"] == ["R.RY.."]


@pytest.mark.parametrize(("game", "size"), [("coffee", (960, 680)), ("swap", (600, 1000))])
def test_the_d_pad_alone_reaches_every_cell_and_widget(author, game, size):
    editor, author.app.size = author.new(game).editor, size
    author.app.compose()
    seen, waiting = set(), [(editor.focus, editor.stage.cursor)]
    while waiting:
        state = waiting.pop()
        for way in ("dpleft", "dpright", "dpup", "dpdown") if state not in seen else ():
            editor.focus, editor.stage.cursor = state
            if not (way in ("dpleft", "dpright") and state[0][0] == "knob"):
                editor.on_input(Input(way, True, 0))
                waiting.append((editor.focus, editor.stage.cursor if editor.focus == "board" else (0, 0)))
        seen.add(state)
    assert {focus for focus, _ in seen} == set(author.spots)
    assert {cell for _, cell in seen} == set(editor.stage.cells)


def test_a_quick_drag_leaves_no_gap_and_is_one_step_to_undo(author):
    author.new("swap").stroke((0, 11), (5, 11)).stroke((2, 11), secondary=True)
    assert author.puzzle["board"] == ["RR.RRR"]
    assert author.choose("undo").choose("undo").puzzle["board"] == []


def test_escape_gives_up_a_stroke_and_a_refusal_is_explained(author):
    box = author.new("coffee").editor.stage.cells[2, 2]
    author.pointer("press", box.cx, box.cy).keys("ESCAPE").pointer("release", box.cx, box.cy)
    assert author.top is author.editor and not author.editor.draft.can_undo
    assert author.brush("ice").stroke((2, 2)).shows("This goes on a crate")


def test_a_half_drawn_draft_saves_itself_and_a_blank_one_leaves_nothing(author, home):
    author.new("drop").keys("ESCAPE").choose("new").choose("coffee")
    assert not (home / "shelves").exists()
    author.stroke((1, 1), (2, 1)).frames(4, 0.25)
    later = Author().choose("workshop")
    assert later.finding.note == "Crate A is red, but there is no red gate."
    assert later.keys("E").puzzle == author.puzzle
    later.app.close()


@pytest.mark.parametrize("game", GAMES)
def test_trying_comes_back_and_leaves_no_game_to_continue(author, game):
    getattr(author.new(game), f"draw_{game}")().keys("T", "LEFT").frames(3)
    author.keys("ESCAPE").choose("back")
    assert isinstance(author.top, EditorScreen) and author.app.saves.unfinished.games() == []


def test_the_authors_win_is_the_proof_where_the_solver_has_none(author, monkeypatch):
    monkeypatch.setattr("game.ui.games.swap.workbench.BUDGET", 0)
    assert author.new("swap").draw_swap().finding.state == "unknown"
    assert author.keys("C", ctrl=True).shows("NOT PROVEN") and not author.app.paste()
    author.choose("try").win("swap:3:11 settle swap:3:11 settle swap:2:11 settle").keys("ENTER")
    assert (author.finding.moves, author.finding.is_played) == (3, True)
    assert author.stroke((5, 11)).finding.state != "won"
    assert author.choose("undo").finding.moves == 3

    author.paste(author.keys("C", ctrl=True).app.paste())
    assert author.finding.note.startswith("Its author won it") and author.top.entry.stars == 0
    assert author.keys("ENTER").result["moves"] == 0 and not author.session.over


def test_a_claimed_win_is_checked(author, monkeypatch):
    monkeypatch.setattr("game.ui.games.swap.workbench.BUDGET", 0)
    forged = {"game": "swap", "board": ["RR.R.R"], "moves": 1, "script": "swap:0:11 settle"}
    assert author.paste(json.dumps(forged)).finding.state != "won"


def test_a_puzzle_that_cannot_be_won_or_wins_itself_says_so(author):
    assert author.new("swap").stroke((0, 11), (1, 11)).finding.state == "lost"
    assert author.stroke((2, 11)).finding.note == "It is won before any move is made."


def test_make_it_harder_raises_the_par_and_can_be_undone(author, monkeypatch):
    monkeypatch.setattr("game.solvers.coffee.workshop.SOME_EFFORT", 2000)
    monkeypatch.setattr("secrets.randbelow", lambda _: 1)
    author.app.play({"game": "coffee", "level": 4})
    author.frames().keys("ESCAPE").choose("workshop")
    before, par = author.puzzle, author.finding.moves
    assert author.keys("H").finding.moves > par
    assert author.choose("undo").puzzle == before


@pytest.mark.parametrize(
    "start",
    [
        {"game": "drop", "mode": "classic", "script": "left hard right hard"},
        {"game": "drop", "mode": "versus", "script": "hard 2/hard hold"},
        {"game": "drop", "mode": "custom", "rules": {"width": 6, "height": 9}, "script": "hard hard"},
        {"game": "drop", "mode": "master", "script": "wait:200"},
        {"game": "coffee", "level": 60},
        {"game": "swap", "mode": "endless", "script": "+raise wait:50"},
        {
            "game": "swap",
            "mode": "training",
            "rules": {"pattern": "chains", "interval": 1},
            "script": "wait:500",
        },
    ],
    ids=lambda start: start.get("mode", "level"),
)
def test_any_moment_of_a_game_or_its_replay_opens_in_the_editor(author, start):
    author.play(**start, seed=3, countdown=0).keys("ESCAPE")
    board, timeline = author.result["board"], author.timeline
    moment = author.choose("workshop").puzzle
    assert moment["board"] == board and author.picture()
    author.keys("ESCAPE").watch(timeline).playback.show(timeline.now)
    assert author.keys("E").puzzle == moment
    assert author.editor.inquiry.wait_for_start() == moment


def test_naming_by_keyboard_and_by_controller(author):
    author.new("swap").keys("F2").app.text("Café ☕")
    assert author.keys("ENTER").puzzle["name"] == "Café ☕"
    author.keys("F2").buttons("dpup", "dpup", "a", "a", "a", "x", "start")
    assert len(author.puzzle["name"]) == 2 and author.puzzle["name"].istitle()


def test_a_run_that_the_solver_has_seen_is_not_ranked(author):
    assert not author.play(game="drop", mode="marathon").keys("SPACE", "ESCAPE").session.marks
    assert author.choose("workshop").session.marks == {"hint"}


def test_a_puzzle_that_the_solver_has_seen_is_won_with_a_hint(author):
    author.play(game="swap", board=["RR.R.."], moves=1, cursor=[2, 11], countdown=0)
    author.keys("ESCAPE").choose("workshop").keys("ESCAPE").frames().keys("R", "SPACE")
    assert author.frames(50, seconds=1 / 15).shows("WITH A HINT")


def test_a_new_name_does_not_end_the_search_for_a_harder_puzzle(author):
    author.app.play({"game": "coffee", "level": 4})
    editor = author.frames().keys("ESCAPE").choose("workshop").editor
    editor.harden()
    search = editor.hardening
    editor.draft.rename("Harder")
    assert editor.follow() and search and editor.hardening is search
    editor.clear()
    assert editor.follow() and editor.hardening is None
