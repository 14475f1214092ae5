import pytest

from game.cli import main


@pytest.mark.parametrize(("queue", "count"), [(["I"], 17), (["tio"], 5578), (["I,", "O", "L"], 5266)])
def test_the_count_is_alone_on_the_last_line(capsys, queue, count):
    assert main(["perft", *queue]) == 0
    assert capsys.readouterr().out == f"{count}\n"


@pytest.mark.parametrize(
    ("queue", "cause"),
    [("IQ", "letter 2: unknown piece 'Q'"), ("ß", "unknown piece"), ("", "not 0"), ("I" * 99, "not 99")],
)
def test_a_bad_queue_is_explained(capsys, queue, cause):
    assert main(["perft", queue]) == 2
    assert cause in capsys.readouterr().err
