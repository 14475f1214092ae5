"""Every sample in the manual is run."""

import argparse
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from game import api, cli, testing, toolkit
from game.engine import mods, sound_bank
from game.engine.conformance import run_trial
from game.engine.reader import parse_json
from game.rules.swap.artwork import load_manifest
from game.storage.settings import Settings
from game.titles import built_in
from game.titles.trials import trial_games

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
BLOCKS = [
    (path, *found) for path, text in PAGES.items() for found in re.findall(r"```(\w*)\n(.*?)```", text, re.S)
]


def blocks(language):
    found = [(path, code) for path, kind, code in BLOCKS if kind == language]
    return [pytest.param(code, id=f"{path.name}-{number}") for number, (path, code) in enumerate(found)]


def file_name(code):
    return (re.match(r"# (\w+\.py)\n", code) or [None, None])[1]


@pytest.fixture
def samples(tmp_path, monkeypatch):
    """A current folder that holds every sample which names its file."""
    for _, _, code in BLOCKS:
        if name := file_name(code):
            (tmp_path / name).write_text(code, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_every_block_is_of_a_kind_that_is_checked():
    assert {kind for _, kind, _ in BLOCKS} <= {"python", "json", "toml", "console", "sh", "text"}


@pytest.mark.parametrize("code", blocks("python"))
def test_python_samples(code, samples):
    name = file_name(code)
    if name is None or name.startswith("test_"):
        exec(code, scope := {})
        for test in [value for key, value in scope.items() if key.startswith("test_")]:
            test()
        assert "assert " in code
        return
    source = mods.named(name)
    registry, faults = mods.load(built_in(), [source, *(mods.named(each.name) for each in source.requires)])
    assert (faults, registry.warnings) == ([], [])
    trials = [
        each
        for game in registry.games.values()
        for mode in game.modes
        for each in trial_games(registry, game.name, mode)
    ]
    modded = [blueprint for blueprint in trials if blueprint.mods and blueprint.scenario.seed < 3]
    assert modded or source.cosmetic
    assert [problem for blueprint in modded for problem in run_trial(blueprint, 60).problems] == []


@pytest.mark.parametrize("code", blocks("json"))
def test_json_samples(code, blockdrop, tmp_path):
    if "game" in parse_json(code):
        assert blockdrop("sim", "-", "--check", stdin=code).status == 0
    else:
        (tmp_path / "artwork.json").write_text(code, encoding="utf-8")
        assert load_manifest(tmp_path / "artwork.json").problems == []


@pytest.mark.parametrize("code", blocks("toml"))
def test_settings_samples(code, tmp_path):
    (tmp_path / "settings.toml").write_text(code, encoding="utf-8")
    assert tomllib.loads(code)
    assert Settings.load(tmp_path).take_problems() == []


@pytest.mark.skipif(sys.platform == "win32", reason="the samples are for a POSIX shell")
@pytest.mark.parametrize("code", blocks("console"))
def test_console_samples_print_what_they_show(code, samples):
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", code, re.M):
        line = re.sub(r"\bblockdrop\b", f"{shlex.quote(sys.executable)} -m game", command)
        assert subprocess.run(line, shell=True, capture_output=True, text=True, check=True).stdout == shown


@pytest.mark.parametrize("code", blocks("sh"))
def test_commands_exist_with_those_options(code):
    for words in filter(None, (shlex.split(line, comments=True) for line in code.splitlines())):
        if words[0] == "blockdrop" and words[1:]:
            assert isinstance(cli._parser(words[1]).parse_args(words[1:]), argparse.Namespace)
        elif words[:2] == ["python", "-m"] and words[2].startswith(("scripts", "benchmarks")):
            assert any(
                (ROOT / words[2].replace(".", "/")).with_suffix(suffix).exists() for suffix in ("", ".py")
            )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", PAGES[page])
    ):
        path = (page.parent / target).resolve() if target else page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", PAGES.get(path, ""), re.M)
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings
        ], anchor


def test_the_reference_names_everything_public():
    reference = "".join(text for path, text in PAGES.items() if "api" in (path.stem, path.parent.name))
    assert [
        name for module in (api, toolkit, testing) for name in module.__all__ if f"`{name}" not in reference
    ] == []
    assert [name for name in cli.COMMANDS if f"`{name}" not in reference] == []


def test_the_reference_lists_the_built_in_sounds():
    table = PAGES[ROOT / "docs" / "api" / "sounds.md"].partition("| Heard in")[2]
    assert sorted(re.findall(r"`(.*?)`", table)) == sound_bank.names(built_in())
