"""Real environments and the real pip. Making one takes seconds, so the tests share it."""

import os
import shutil
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.bootstrap.project import Project, finish, report

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="kills a process group")


@pytest.fixture(scope="module")
def first_starts(tmp_path_factory):
    """A start that is killed in the middle of its set-up, and then two starts at once."""
    project = Project(tmp_path_factory.mktemp("first")).create("felt>=1.0")
    project.publish("felt", "1.0")
    with project.start(start_new_session=True) as killed:
        while killed.poll() is None and not (project.venv / "bin" / "python").exists():
            time.sleep(0.01)
        os.killpg(killed.pid, signal.SIGKILL)
    (project.venv / "debris").touch()
    starts = [project.start("show", "a b", variables={"STATUS": "7"}) for _ in range(2)]
    return project, [finish(start, stdin="a table") for start in starts]


@pytest.fixture
def moved_project(first_starts, tmp_path):
    project = Project(tmp_path / "moved")
    shutil.copytree(first_starts[0].scratch, project.scratch, symlinks=True)
    return project


def test_an_interrupted_set_up_is_started_afresh(first_starts):
    project, results = first_starts
    assert [Path(report(result)["prefix"]) for result in results] == [project.venv] * 2
    assert list(project.venv.rglob("felt.py"))
    assert not (project.venv / "debris").exists()


def test_of_two_starts_at_once_one_sets_up_and_says_so(first_starts):
    _, results = first_starts
    assert sorted("felt is missing" in result.stderr for result in results) == [False, True]


def test_the_command_comes_through_a_set_up_untouched(first_starts):
    project, results = first_starts
    for result in results:
        facts = report(result)
        assert (facts["arguments"], facts["stdin"]) == (["show", "a b"], "a table")
        assert (Path(facts["folder"]), result.returncode) == (project.scratch, 7)


def test_later_starts_are_silent_even_with_classic_pygame_about(first_starts, tmp_path):
    project, _ = first_starts
    (tmp_path / "pygame-2.6.1.dist-info").mkdir()
    result = project.run(variables={"PYTHONPATH": str(tmp_path)})
    assert (Path(report(result)["prefix"]), result.stderr) == (project.venv, "")


def test_an_update_says_that_it_needs_the_network_and_succeeds_once_there_is_one(moved_project):
    moved_project.depend_on("felt>=2.0")
    offline = moved_project.run()
    assert (offline.returncode, offline.stdout) == (1, "")
    assert "felt 1.0 is too old" in offline.stderr
    assert "check the connection" in offline.stderr

    moved_project.publish("felt", "2.0")
    assert Path(report(moved_project.run())["prefix"]) == moved_project.venv
    assert list(moved_project.venv.rglob("felt-2.0.dist-info"))


def test_a_system_with_no_wheel_for_speech_plays_and_the_flag_tries_again(moved_project):
    moved_project.depend_on("felt>=2.0", speech=["voice"])
    moved_project.publish("felt", "2.0")
    assert moved_project.run().returncode == 0

    moved_project.publish("voice", "1.0")
    assert report(moved_project.run("--speech"))["arguments"] == ["--speech"]
    assert list(moved_project.venv.rglob("voice.py"))


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_python_that_cannot_make_environments_says_what_to_install(project, tmp_path, module):
    project.depend_on("felt")
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules[{module!r}] = None")
    result = project.run(variables={"PYTHONPATH": str(tmp_path)})
    assert result.returncode == 1
    assert "apt install python3-venv" in result.stderr


def test_a_folder_that_cannot_take_the_environment_says_to_move(project):
    project.depend_on("felt")
    # A file in the way stops root as well, which permissions would not.
    project.venv.touch()
    result = project.run()
    assert result.returncode == 1
    assert "a place you can write to" in result.stderr
    assert "Traceback" not in result.stderr
