import gzip
import tracemalloc
from typing import Annotated, Literal

import msgspec
import pytest

from game.api import BadInput
from game.engine import reader
from game.engine.schema import convert


class Gate(msgspec.Struct):
    side: Literal["N", "E"]
    first_row: int = 0


class Level(msgspec.Struct):
    title: str
    gates: list[Gate] = []


CLEAN = '{\n"title": "café // not a comment, ]",\n"gates": [{"side": "N", "first_row": 2}]\n}'
EXPECTED = Level("café // not a comment, ]", [Gate("N", 2)])


@pytest.fixture
def load(tmp_path):
    def write_and_load(contents):
        path = tmp_path / "my niveau é.json"
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return reader.load(path, Level)

    return write_and_load


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(load, encoding, line_end):
    assert load(CLEAN.replace("\n", line_end).encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2}]", "2, } ,\n] , /* done */"),
        ("{\n", '// A "level"\n\n# by me\n{ /* one\ntwo */'),
        ('"first_row"', '" First Row "'),
        ('"N"', '" n "'),
        (": 2", ':\xa0" 2 "'),
        (": 2", ": 2.0"),
        ("{\n", '{"$schema": "x", "_comment": "y",'),
    ],
)
def test_as_people_write_it(load, old, new):
    assert load(CLEAN.replace(old, new)) == EXPECTED


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("  \n", "is empty"),
        ('// note\n{"title" "a"}', "line 2, column 10: a colon is missing"),
        ('{"title": "a"', "the file ends too early"),
        ("{'title': 'a'}", "straight double quotes"),
        ('{"title": “a”}', "straight double quotes"),
        ('{"title": "a"} x', "unexpected text after the end"),
        ('{"title": "a", "title": "b"}', "'title' is given twice"),
        ('{"title": "a", "TITLE": "b"}', "'title' is given twice"),
        ('{"titel": "a"}', "unknown key 'titel'; did you mean 'title'?"),
        ('{"title": "C:\\Users\\me"}', "line 1, column 14: a backslash in text must be doubled"),
        ('{"title": "a" "gates": []}', "a comma or a closing bracket is missing"),
        ("{}", "missing the key 'title'"),
        ('{"title": 3}', "title: expected text, got a whole number"),
        ('{"title": "a", "gates": [{"side": "N"}, {"side": "Q"}]}', "gates[1].side: unknown value 'Q'"),
        ('{"title": NaN}', "not a usable number"),
        ('{"title": "\\ud800"}', "cannot be stored"),
        ('{"title": ' + "1" * 5000 + "}", "too many digits"),
        ('{"\\u001b[2J": 1}', "unknown key '\\x1b[2J'"),
        (b"\x89PNG\r\n\x1a\n\0\0\xff", "is not a text file"),
        (gzip.compress(b" " * 100_000, mtime=0), "is a gzip archive"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_message_names_the_file_the_place_and_the_cause(load, contents, message):
    with pytest.raises(BadInput) as error:
        load(contents)
    assert "my niveau é.json: " in str(error.value)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: "[" * 1_000_000, "nested deeper than the limit of 32"),
        (lambda: " " * (reader.MAX_BYTES + 1), "larger than the limit of 8 MB"),
        (lambda: "[" + "[]," * 1_000_000 + "1]", "more values than the limit"),
    ],
)
def test_limits_refuse_a_file_in_little_memory(load, make, message):
    contents = make().encode()
    tracemalloc.start()
    with pytest.raises(BadInput, match=message):
        load(contents)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * reader.MAX_BYTES


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_the_shortest_files_are_not_misread(encoding):
    for text in (
        "",
        "{}",
        "#a",
        "#é",
        "#€5",
        '["½ × ¼"]',
        "# ÀÉÎÕÜ\n",
        "# \x1b[2J",
        "// coding: koi8-r\n[“]",
    ):
        assert reader.decode(text.encode(encoding)) == text


def test_a_note_in_another_code_page_does_not_spoil_the_file():
    assert reader.parse_json(reader.decode("// “日本語”\n[1]".encode("shift_jis"))) == [1]


@pytest.mark.parametrize(
    ("kind", "limits", "value", "message"),
    [
        (
            str,
            {"pattern": r"\A[\w -]{1,40}\Z"},
            "a/b",
            "text of 1 to 40 characters, only these: letters, digits, _, spaces, -",
        ),
        (str, {"pattern": "^#(a|b)$", "description": "#a or #b"}, "c", "#a or #b"),
        (str, {"max_length": 2}, "abc", "text of at most 2 characters"),
        (list[int], {"min_length": 1}, [], "a list of at least 1 entry"),
        (float, {"ge": 0, "le": 0.5}, 7, "a number <= 0.5; write one from 0 to 0.5"),
        (int, {"ge": 0, "le": 9}, 0.5, "a whole number, got a fraction; write one from 0 to 9"),
    ],
)
def test_a_pattern_or_a_limit_is_put_in_words(kind, limits, value, message):
    with pytest.raises(BadInput) as error:
        convert([{"a": value}], list[dict[str, Annotated[kind, msgspec.Meta(**limits)] | None]])
    assert error.value.cause == f"expected {message}"


def test_json_lines_are_a_list():
    assert reader.parse_json('{"a": 1}\n{"a": 2}\n') == [{"a": 1}, {"a": 2}]


def test_a_missing_file_and_a_folder(tmp_path):
    for path in (tmp_path / "absent.json", tmp_path):
        with pytest.raises(BadInput, match="cannot be read"):
            reader.read_json(path)
