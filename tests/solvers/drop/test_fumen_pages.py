from itertools import pairwise

from game.engine.timeline import Timeline
from game.rules.fumen import decode, encode
from game.solvers.drop.fumen_pages import page_of, pages_of, scenario_keys
from game.testing import rig
from game.titles import built_in


def test_a_quiz_follows_the_pieces_through_hold():
    game = {"game": "drop", "mode": "practice", "queue": "TIOSZJLTIO", "script": "hold hard hard hold hard"}
    read = decode(encode(pages_of(Timeline.played(built_in().blueprint(game)))))
    assert [page.piece and page.piece.kind for page in read] == ["I", "O", "T", None]
    assert [page.comment for page in read][1:] == ["#Q=[T](O)SZJLTIO", "#Q=[T](S)ZJLTIO", "#Q=[S](Z)JLTIO"]
    assert all(page.turned()[0] == following.board for page, following in pairwise(read))


def test_a_copied_position_pastes_back_the_same():
    game = rig(mode="practice", script="hold left hard cw hard")
    pasted = rig(mode="practice", **scenario_keys(decode(encode([page_of(game.world)]))[0]))
    assert (pasted.board, pasted.piece, pasted.next, pasted.hold) == (
        game.board,
        game.piece,
        game.next,
        game.hold,
    )
