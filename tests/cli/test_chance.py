import pytest

from game.rules import fumen

PCO = ["XX.....XXX", "XXX....XXX", "XXXX...XXX", "XXX....XXX"]
WEDGE = "4\nXXXXX____X\nXXXXXX___X\nXXXXXXX__X\nXXXXXX___X\n"
BOX = "2\nXXXX____XX\nXXXX____XX\n"
PCO_FUMEN = fumen.encode([fumen.Page(tuple(PCO))])


@pytest.mark.parametrize(
    ("given", "pattern", "solved", "of"),
    [
        (WEDGE, "*p4", 514, 840),
        (WEDGE, "*p7", 514 * 6, 5040),
        ({"game": "drop", "board": PCO}, "I,*p4", 711, 840),
        ({"game": "drop", "mode": "marathon", "board": PCO, "hold": "I", "name": PCO_FUMEN}, "*p4", 711, 840),
        (f"# PCO\nhttps://example.org/?{PCO_FUMEN}\n", "I,*p4", 711, 840),
        (BOX, "*,*", 4, 49),
        (BOX, "O,[OS],O", 2, 2),
        ("3\nXXXX____XX\nXXXXXXXXXX\nXXXX____XX", "*,*", 4, 49),
        (
            {"game": "drop", "mode": "custom", "board": BOX.split()[1:], "rules": {"hold": False}},
            "O,[OS],O",
            1,
            2,
        ),
        (
            {"game": "drop", "height": 2, "rules": {"width": 4}},
            "*,*",
            13 + 3,
            49,
        ),  # Any with an I; OO, JJ, LL.
    ],
)
def test_counts(blockdrop, given, pattern, solved, of):
    done = blockdrop("chance", "-", pattern, stdin=given)
    assert (done.results, done.err) == ([{"solved": solved, "of": of}], "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_field_as_people_save_it(blockdrop, tmp_path, encoding):
    text = "# café\r\n 2  # rows\r\n\r\n__________\r\nxxxx....XX \r\nIIII ____ OO"
    (tmp_path / "field.txt").write_bytes(text.encode(encoding))
    assert blockdrop("chance", tmp_path / "field.txt", "*,*").results == [{"solved": 4, "of": 49}]


def test_a_fumen_in_the_place_of_a_file_and_a_page_of_it(blockdrop):
    pages = fumen.encode([fumen.Page(()), fumen.Page(("XXXXXX....",))])
    assert blockdrop("chance", pages, "[IO]", "--page", 2, "--failed").results == [
        {"solved": 1, "of": 2, "failed": ["O"]}
    ]
    assert "has 2 pages, so there is no page 3" in blockdrop("chance", pages, "I", "--page", 3).err


def test_a_scenarios_queue_is_said_to_be_left_out(blockdrop):
    done = blockdrop("chance", "-", "I,*p4", stdin={"game": "drop", "board": PCO, "queue": "OO"})
    assert done.results == [{"solved": 711, "of": 840}] and "its queue is not counted" in done.err


def test_other_processes_count_the_same(blockdrop):
    assert blockdrop("chance", "-", "*p4", "--jobs", 2, stdin=WEDGE).results == [{"solved": 514, "of": 840}]


@pytest.mark.parametrize(
    ("given", "pattern", "words"),
    [
        (BOX, "*p7,*p7", "pattern '*p7,*p7': has 25401600 queues"),
        (BOX, "*p9", "pattern '*p9': part 1: '*p9' can draw"),
        ("XXXX____XX", "I", "standard input: line 1: a field starts with its height"),
        (f"{PCO_FUMEN}  PCO left", "I", "line 1: 'PCO left' follows a whole fumen"),
        (BOX, __file__, "is a file; give the pattern itself"),
        ("0\n", "I", "from 1 to 20"),
        ("2\n\nXXXX___XX", "I", "line 3: has 9 cells"),
        ("2\nXXXX__?_XX", "I", "line 2: '?' is not"),
        ("1\nXXXX____XX\nXXXX____XX", "I", "the height is 1, but the stack has 2 rows"),
        ({"game": "swap"}, "I", "belong to drop"),
        ([{"game": "drop"}, {"game": "drop", "board": ["X"]}], "I", "board 2"),
        ("", "I", "is empty"),
    ],
)
def test_bad_input_is_refused_before_any_count(blockdrop, given, pattern, words):
    done = blockdrop("chance", "-", pattern, stdin=given)
    assert (done.status, done.out) == (2, "") and words in done.err


@pytest.mark.parametrize(
    ("board", "words"),
    [(PCO, "needs 4 pieces, but there are only 2"), (["X........."], "no number"), (PCO * 2, "--height")],
)
def test_a_count_that_must_be_nought_says_why(blockdrop, board, words):
    done = blockdrop("chance", "-", "*p2", stdin={"game": "drop", "board": board})
    assert done.results == [{"solved": 0, "of": 42}] and words in done.err
