"""What the import contracts in pyproject.toml cannot say."""

import ast
import graphlib
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game import view
from game.titles import built_in

ROOT = Path(__file__).parent.parent
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): list(
        ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    )
    for path in (ROOT / "game").rglob("*.py")
}
OWN_NAMES = {"drop": "drop|versus|fumen", "coffee": "coffee", "swap": "swap"}


def imports_of(module):
    """Every module of ours that it imports anywhere, even in a function or for types alone."""
    for node in TREES[module]:
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names if each.name in TREES)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            named = (f"{node.module}.{each.name}" for each in node.names)
            yield from (name if name in TREES else node.module for name in named if node.module in TREES)


def under(package):
    return [module for module in TREES if f"{module}.".startswith(f"{package}.")]


def test_no_files_import_each_other_in_a_circle():
    order = graphlib.TopologicalSorter({module: set(imports_of(module)) for module in TREES}).static_order()
    assert set(order) == set(TREES)


@pytest.mark.parametrize("game", OWN_NAMES)
def test_a_games_window_imports_only_the_public_modules_and_its_own_game(game):
    own = rf"(ui\.games|rules|components|solvers)\.({OWN_NAMES[game]})|solvers\.slices"
    allowed = re.compile(rf"game\.(api|view|toolkit|{own})\b")
    found = [(module, each) for module in under(f"game.ui.games.{game}") for each in imports_of(module)]
    assert found and [pair for pair in found if not allowed.match(pair[1])] == []


def test_a_games_window_touches_nothing_internal():
    bases = {base for kind in (view.View, view.Tool, view.MenuPage, view.Card) for base in kind.__mro__[:-1]}
    inherited = {
        name for base in bases for name in re.findall(r"(?:self\.|def )(_[a-z]\w*)", inspect.getsource(base))
    }
    touched = []
    for module in under("game.ui.games"):
        for node in (node for node in TREES[module] if isinstance(node, ast.Attribute)):
            is_own = isinstance(node.value, ast.Name) and node.value.id in ("self", "cls")
            is_private = re.fullmatch(r"_(?!_|replace$).*", node.attr) and (
                not is_own or node.attr in inherited
            )
            if is_private or node.attr in ("blueprint", "registry", "saves"):
                touched.append(f"{module}: line {node.lineno}: {node.attr}")
    assert touched == []


def test_the_shell_and_all_beneath_it_name_no_game():
    names = {word.lower() for game in built_in().games.values() for word in (game.name, game.title)}
    modules = [each for part in ("ui.shell", "ui.kit", "session") for each in under(f"game.{part}")]
    texts = [(each, node.value) for each in modules for node in TREES[each] if isinstance(node, ast.Constant)]
    named = [(module, text) for module, text in texts if str(text).lower().partition(".")[0] in names]
    assert named == [("game.ui.shell.logo", "BLOCK DROP")]  # The arcade is named after it.


def test_every_part_that_a_title_names_exists():
    registry = built_in()
    parts = [part for game in registry.games.values() for part in game.parts if isinstance(part.target, str)]
    assert parts and all(callable(part.load()) for part in parts)


HEADLESS = """
import io, sys
from game.cli import main
from game.testing import rig

open("all.json", "w").write('[{"game": "drop"}, {"game": "coffee"}, {"game": "swap", "mode": "puzzle"}]')
open("one.json", "w").write('{"game": "minesweeper", "script": "dig:4:4"}')
commands = ["sim all.json", "sim one.json --mod minesweeper --record r.json", "replay verify r.json --mod minesweeper"]
commands += ["solve all.json", "systems drop", "perft T", "fumen decode v115@vhAAgH", "mod list", "levels --count 1"]
assert [main(command.split()) for command in commands] == [0] * len(commands)
rig(mode="versus").step()
sys.exit(" ".join({"PIL", "arcade", "pyglet"} & set(sys.modules)) or 0)
"""


def test_headless_commands_load_nothing_that_draws(tmp_path):
    done = subprocess.run([sys.executable, "-c", HEADLESS], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
