import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests" / "samples" / "courses" / "v1.json"


@pytest.fixture
def claps(tmp_path):
    """The reference's game, with a course."""
    page = (ROOT / "docs" / "api" / "lessons.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(# claps.*?)```", page, re.S)[1]
    lessons = [
        {
            "title": f"Clap {count}",
            "text": "Press {clap}, and not {nothing}.",
            "hints": ["Use your hands.", "Both of them."],
            "advice": "Hands only.",
            "scenario": {"rules": {"aim": {"do": {"clap": count}}}, "script": "clap wait:5 " * count},
        }
        for count in (2, 3)
    ]
    course = tmp_path / "applause.json"
    course.write_text(json.dumps({"title": "Applause", "lessons": lessons}), encoding="utf-8")
    path = tmp_path / "claps.py"
    path.write_text(f"{code}    claps.course({str(course)!r})\n", encoding="utf-8")
    return str(path)


@pytest.fixture
def own_course(home):
    """Puts the sample, or some data, among the player's own courses."""

    def put(data=None, name="crates.json"):
        (home / "courses").mkdir(parents=True, exist_ok=True)
        path = home / "courses" / name
        path.write_text(json.dumps(data or json.loads(SAMPLE.read_text(encoding="utf-8"))), encoding="utf-8")
        return path

    return put
