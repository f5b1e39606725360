import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tools.check import run_checks
from tools.release import build_app

PROJECT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, unpacked as pip would."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    subprocess.run(build, cwd=PROJECT, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def run_installed(installed, *arguments):
    variables = os.environ | {"PYTHONPATH": str(installed), "XDG_DATA_HOME": str(installed.parent)}
    return subprocess.check_output(
        [sys.executable, *arguments], cwd=installed.parent, env=variables, text=True
    )


def test_the_wheel_and_the_app_carry_the_same_data(installed):
    files = (path for path in (installed / "gaps").rglob("*.*") if path.suffix not in (".py", ".pyc"))
    in_wheel = {path.relative_to(installed) for path in files}
    in_app = {folder / path.name for path, folder in build_app.data_files() if folder.parts[0] == "gaps"}
    assert in_wheel == in_app
    assert {path.parts[1] for path in in_wheel} >= {"sprites", "sounds", "solver", "core"}


def test_the_installed_game_runs_and_finds_its_own_sounds(installed):
    shown = run_installed(installed, "-m", "gaps", "show", "--deal", "3", "--json")
    assert len(json.loads(shown)["board"]) == 4
    found = run_installed(installed, "-c", "from gaps.assets import asset; print(asset('sounds', 'win.wav'))")
    assert Path(found.strip()).samefile(installed / "gaps" / "sounds" / "win.wav")


def test_there_is_a_command_with_a_console_and_one_without(installed):
    entry_points = next(installed.glob("*.dist-info/entry_points.txt")).read_text()
    assert "[console_scripts]\ngaps = gaps.cli:main" in entry_points
    assert "[gui_scripts]\ngaps-gui = gaps.cli:main" in entry_points


@pytest.mark.skipif(sys.platform != "linux", reason="the menu is Linux's")
def test_the_installed_game_adds_itself_to_the_menu(installed):
    run_installed(installed, "-m", "gaps", "add-to-menu")
    entry = (installed.parent / "applications" / "gaps.desktop").read_text()
    assert f'Exec="{sys.executable}" "-P" "-m" "gaps" %f' in entry


def test_a_failed_check_fails_the_run_and_the_rest_still_run(capfd):
    assert run_checks({"first": ["-c", "raise SystemExit(3)"], "second": ["-c", "print('all', 'well')"]}) == 1
    output = capfd.readouterr().out
    assert "all well" in output
    assert output.endswith("Failed: first\n")
