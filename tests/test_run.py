"""What `run.py` asks pip for, and its way round a folder with an accent."""

import subprocess
import sys

import pytest

import run


@pytest.mark.parametrize("platform", ["linux-x86_64", "win-amd64", "macosx-11.0-arm64"])
def test_where_arcades_pins_have_wheels_it_is_one_plain_install(platform):
    assert run.pip_steps("test", (3, 13), platform) == [["--editable", ".[test]"]]


@pytest.mark.parametrize(("python", "platform"), [((3, 14), "win-amd64"), ((3, 11), "linux-aarch64")])
def test_elsewhere_arcade_goes_in_without_them(python, platform):
    others, unpinned = run.pip_steps("dev", python, platform)
    assert unpinned == ["--no-deps", "arcade==3.3.3", "--editable", "."]
    names = {each.replace(">", "=").partition("=")[0] for each in others}
    assert {"pymunk", "esper", "pytest", "ruff"} <= names and not {"arcade", "block-drop[test]"} & names


def test_a_folder_with_an_accent_is_spelled_in_ascii(tmp_path):
    root, site = tmp_path / "Андрé", tmp_path / "Lib" / "site-packages"
    site.mkdir(parents=True)
    (file := site / "_editable_impl_block_drop.pth").write_text(str(root), encoding="utf-8")
    run.spell_path_in_ascii(tmp_path, root)
    code = f"import site, sys; site.addsitedir({str(site)!a}); sys.exit(sys.path[-1] != {str(root)!a})"
    assert file.read_bytes().isascii() and subprocess.run([sys.executable, "-S", "-c", code]).returncode == 0
