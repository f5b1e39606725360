"""What only a real process can show: imports, signals, pipes and terminals."""

import errno
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest

from gaps.cli import main
from tests.core.examples import STUCK
from tests.store.support import PROJECT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and terminals")


def start(*arguments, python_flags=(), **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.Popen(
        [sys.executable, *python_flags, "-m", "gaps", *arguments], cwd=PROJECT, text=True, **streams
    )


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        ("show --deal 1", {"pygame", "numpy", "sqlite3"}),
        ("puzzles", {"pygame", "numpy", "sqlite3"}),
        ("deals --grade easy", {"pygame", "numpy", "sqlite3"}),
        ("show --saved", {"pygame", "numpy"}),
        ("solve --deal 1 --seconds 0.01", {"pygame", "tqdm"}),
        ("autoplay --deal 1 --seconds 0.01", {"pygame", "tqdm"}),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, unwanted):
    _, timings = start(*arguments.split(), python_flags=["-X", "importtime"]).communicate(timeout=60)
    imported = {line.split("|")[-1].strip() for line in timings.splitlines()}
    assert "gaps.cli.commands" in imported
    assert not imported & unwanted


@posix_only
def test_ctrl_c_ends_cleanly_with_the_win_rate_so_far():
    # A test run in the background inherits an ignored SIGINT.
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with start("autoplay", "--deal", "1-1000", "--seconds", "0.02", preexec_fn=heed_ctrl_c) as process:
        process.stdout.readline()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        out, err = process.stdout.read(), process.stderr.read()
    assert (process.returncode, err) == (130, "")
    assert out.splitlines()[-1].startswith("won ")


@posix_only
@pytest.mark.parametrize("arguments", ["show --deal 1", "--help"])
def test_a_closed_pipe_gives_no_traceback(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    process = start(*arguments.split(), stdout=writing_end)
    os.close(writing_end)
    assert process.communicate(timeout=60) == (None, "")


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 1)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(platform, status, monkeypatch, tmp_path):
    def refuse(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("gaps.cli.output.sys", SimpleNamespace(platform=platform))
    with (tmp_path / "output").open("w") as file:
        monkeypatch.setattr(sys, "stdout", SimpleNamespace(write=refuse, fileno=file.fileno))
        assert main(["show", "--deal", "1"]) == status


@posix_only
def test_progress_goes_to_a_terminal_and_not_into_the_results(tmp_path):
    import termios

    (tmp_path / "tables.txt").write_text(f"{STUCK}\n{STUCK}")
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    process = start("solve", str(tmp_path / "tables.txt"), "--json", stderr=terminal)
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # Linux's way of saying that the other end has closed
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    out, _ = process.communicate(timeout=60)
    assert b"0/2" in shown
    assert [json.loads(line)["verdict"] for line in out.splitlines()] == ["unwinnable"] * 2
