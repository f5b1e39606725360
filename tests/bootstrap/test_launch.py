import os
import re
import shutil
import sys
import tomllib
from pathlib import Path

import pytest

from gaps.bootstrap.environment import Environment
from gaps.bootstrap.requirements import declared, unmet
from tests.bootstrap.project import CHECKOUT, report


def test_a_python_that_has_the_packages_plays_at_once(project):
    result = project.run()
    assert report(result)["prefix"] == sys.prefix
    assert (result.returncode, result.stderr) == (0, "")
    assert not project.venv.exists()


def test_the_launcher_imports_nothing_slow(project):
    slow = {"pygame", "numpy", "multiprocessing", "subprocess", "importlib.metadata", "tomllib"}
    assert not slow & set(report(project.run())["imported"])


def test_a_worker_process_does_not_run_the_launcher(project):
    assert "gaps.bootstrap" not in report(project.run("worker"))["imported"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no run bit")
def test_the_command_file_runs_the_python_on_the_path(project):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"
    result = project.run("two words", command=[project.folder / "Gaps.command"], variables={"PATH": path})
    assert report(result)["arguments"] == ["two words"]


@pytest.mark.skipif(
    sys.platform != "linux" or not Path("/usr/bin/python3").exists(), reason="needs Linux's Python"
)
def test_main_runs_by_itself_and_asks_the_path_for_no_python(project):
    project.depend_on()
    result = project.run("two words", command=[project.folder / "main.py"], variables={"PATH": "nothing"})
    assert report(result)["arguments"] == ["two words"]


def test_on_windows_an_environment_needs_its_base_python_and_not_only_its_folder(tmp_path, monkeypatch):
    base = tmp_path / "Python311" / "python.exe"
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        environment = Environment(str(tmp_path))
        for program in (base, Path(environment.python)):
            program.parent.mkdir(exist_ok=True)
            program.touch(0o755)
        (tmp_path / "pyvenv.cfg").write_text(f"home = {base.parent}\n", encoding="utf-8")
        with_python = environment.is_usable
        base.unlink()
        without = environment.is_usable
    assert (with_python, without) == (True, False)


def test_too_old_a_python_is_told_where_to_get_a_newer_one(project):
    as_old = "import runpy, sys; sys.version_info = (3, 9, 2); runpy.run_module('main', run_name='__main__')"
    result = project.run(
        command=[sys.executable, "-c", as_old], variables={"PYTHONPATH": str(project.folder)}
    )
    assert result.returncode == 1
    assert "needs Python 3.11 or newer, and this is Python 3.9" in result.stderr
    assert "python.org" in result.stderr


def test_a_crash_is_shown_and_fails(project):
    result = project.run("crash")
    assert result.returncode == 1
    assert "the table collapsed" in result.stderr


@pytest.mark.parametrize(
    ("installed", "problems"),
    [
        (["pygame_ce-2.5.7.dist-info"], []),
        (["pygame_ce-2.10.0.dist-info"], []),
        (["pygame_ce-3.0.0.dev1-py3.12.egg-info"], []),
        (["pygame_ce-2.5.6.dist-info"], ["pygame-ce 2.5.6 is too old"]),
        ([], ["pygame-ce is missing"]),
        (
            ["pygame_ce-2.5.7.dist-info", "pygame-2.6.1.dist-info"],
            ["classic pygame is in the place of pygame-ce"],
        ),
    ],
)
def test_what_is_wrong_with_the_installed_packages(tmp_path, monkeypatch, installed, problems):
    for name in installed:
        (tmp_path / name).mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "path", [str(tmp_path / "absent.zip"), str(tmp_path)])
        found = unmet(["pygame-ce>=2.5.7"])
    assert found == problems


def test_the_launcher_reads_the_same_requirements_as_a_toml_parser():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert declared() == project["dependencies"]
    for extra, requirements in project["optional-dependencies"].items():
        assert declared(extra) == project["dependencies"] + requirements


@pytest.mark.parametrize("requirement", declared("dev", "app"))
def test_requirements_keep_to_the_forms_the_launcher_reads(requirement):
    assert re.fullmatch(r"[a-z0-9-]+(>=[\d.]+)?", requirement)


@pytest.mark.skipif(sys.platform != "linux", reason="a Mac may have a Python where the file also looks")
@pytest.mark.parametrize("has_a_newer", [False, True])
def test_the_command_file_passes_over_an_old_python_or_says_what_to_install(project, has_a_newer):
    old = project.scratch / "old"
    old.mkdir()
    (old / "python3").symlink_to(shutil.which("false"))
    for tool in ("dirname", "uname"):
        (old / tool).symlink_to(shutil.which(tool))
    path = f"{old}:{Path(sys.executable).parent}" if has_a_newer else str(old)
    result = project.run(command=[project.folder / "Gaps.command"], variables={"PATH": path})
    assert (result.returncode == 0) == has_a_newer
    assert ("Python 3.11 or newer" in result.stderr and "python.org" in result.stderr) != has_a_newer
