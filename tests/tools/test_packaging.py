import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest
import tqdm

from tools.check import run_checks
from tools.release import build_app, licences
from tools.release.native_libraries import credit_for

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
    files = (path for path in (installed / "gaps").rglob("*") if path.is_file())
    files = (path for path in files if path.suffix not in (".py", ".pyc"))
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


def test_licences_are_gathered_for_just_the_packages_whose_files_are_shipped():
    shipped = {Path(module.__file__).resolve() for module in (tqdm, pygame, json, build_app)}
    assert [package.name for package in licences.packages_among(shipped)] == ["pygame-ce", "tqdm"]


@pytest.mark.parametrize(
    ("file_name", "credit"),
    [
        ("libsndfile-b31f7dcd.so.1.0.37", "libsndfile: LGPL-2.1-or-later"),
        ("libgiomm-2-3ae7397a.68.so.1.3.0", "glibmm"),
        ("SDL2_mixer.dll", "SDL, SDL_image"),
        ("libz.1.3.dylib", "zlib: Zlib"),
        ("libzstd.so.1", "libzstd.so.1: licence not identified"),
    ],
)
def test_each_shared_library_is_credited_or_said_to_be_unknown(file_name, credit):
    assert credit_for(file_name).startswith(credit)
    assert credit_for("_sqlite3.pyd") is credit_for("zlib.cpython-311-darwin.so") is None


def test_a_failed_check_fails_the_run_and_the_rest_still_run(capfd):
    assert run_checks({"first": ["-c", "raise SystemExit(3)"], "second": ["-c", "print('all', 'well')"]}) == 1
    output = capfd.readouterr().out
    assert "all well" in output
    assert output.endswith("Failed: first\n")
