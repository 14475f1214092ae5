import json
from pathlib import Path

import pytest

from game.api import BadInput
from game.rules.swap.story import Goal, load_story, shipped_story

SAMPLES = Path(__file__).parents[2] / "samples" / "swap"


def test_six_friends_have_five_stages_and_a_voice_each():
    story = shipped_story()
    assert [(friend.title, friend.sprite_index) for friend in story.rounds] == [
        ("Beth", 18), ("Jerry", 10), ("Michael", 15), ("Steve", 17), ("Victor", 2), ("Klaxon", 29)
    ]  # fmt: skip
    assert [stage.label for stage in story.stages] == [f"{f}-{s}" for f in range(1, 7) for s in range(1, 6)]
    assert all(len(lines) >= 3 for f in story.rounds for lines in (f.intro_lines, f.win_lines, f.lose_lines))


def test_a_version_1_story_opens_and_borrows_the_shipped_curve():
    story = load_story(SAMPLES / "stages-v1.json")
    assert [friend.title for friend in story.rounds] == ["Klaxon", "Gran"]
    assert story.stages[0].goal == Goal(speed=4, line=2, colors=5)
    assert [stage.goal for stage in story.stages[1:]] == [
        stage.goal for stage in shipped_story().stages[1:10]
    ]


@pytest.mark.parametrize(
    ("rounds", "message"),
    [
        ([], "stageClear.*rounds: expected a list of at least 1"),
        ([{"characterId": "../beth"}], r"rounds\[0\].characterId"),
        ([{"characterId": "beth", "introLine": []}], "did you mean 'introLines'"),
    ],
)
def test_faults_are_placed(tmp_path, rounds, message):
    path = tmp_path / "stages.json"
    path.write_text(json.dumps({"stageClear": {"rounds": rounds}}))
    with pytest.raises(BadInput, match=message):
        load_story(path)


def test_one_bad_line_or_name_costs_only_itself(tmp_path):
    path, notes, long = tmp_path / "stages.json", [], "word " * 60
    friend = {"characterId": "a/b", "introLines": [long, "Hi"], "winLines": [long, "Yay"], "spriteIndex": -1}
    path.write_text(json.dumps({"stageClear": {"rounds": [friend]}}))
    (read,) = load_story(path, notes.append).rounds
    assert (read.character_id, " ".join(read.intro_lines)) == ("ab", long + "Hi")
    assert [len(line) for line in read.win_lines] == [240, 3]
    assert len(notes) == 3
    assert 'write "characterId": "ab"' in str(notes[0])


def test_every_friend_has_lines_as_a_rival():
    kinds = ("challenge", "taunt", "ouch", "gloat", "beaten")
    assert all(len(getattr(each, f"{kind}_lines")) > 1 for each in shipped_story().rounds for kind in kinds)
