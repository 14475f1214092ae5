import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

USES_RESOURCES = """
import sys, game.cli, game.engine.folders
assert game.engine.folders.RESOURCES.is_relative_to(sys.argv[1])
assert game.cli.main(["mod", "new", "bonus"]) == 0
sys.exit(game.cli.main(["sim", "-", "--mod", "bonus.py", "--mod", "snake"]))
"""
SCENARIOS = '[{"game": "coffee", "level": 48}, {"game": "swap", "mode": "stage"}, {"game": "snake"}]'


def test_a_wheel_runs_from_any_folder_with_its_resources(tmp_path, pytestconfig):
    (wheel,) = WheelBuilder(str(pytestconfig.rootpath)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path.resolve() / "site é"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    done = subprocess.run(
        [sys.executable, "-c", USES_RESOURCES, site],
        input=SCENARIOS,
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, done.stderr, done.stdout.count('"ticks": 0')) == (0, "", 3)
    assert (site / "game" / "py.typed").exists()
