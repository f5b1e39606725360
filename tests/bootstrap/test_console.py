import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

FAILING = {"STATUS": "1"}
AS_A_SHELL_JOB = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:], process_group=0))"


def shown_in_a_new_terminal(project, *arguments, **options):
    """Everything the terminal shows, with Enter pressed if that is asked for."""
    keyboard, terminal = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with project.start(*arguments, start_new_session=True, **streams, **options) as process:
        os.close(terminal)
        shown = ""
        while "Press Enter" not in shown and (text := read(keyboard)):
            shown += text
        if "Press Enter" in shown:
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.2)
            os.write(keyboard, b"\n")
    os.close(keyboard)
    return shown


def read(keyboard):
    try:
        return os.read(keyboard, 4096).decode()
    except OSError:  # how Linux says that the terminal has closed
        return ""


def test_a_double_clicked_console_stays_open_after_a_failure(project):
    assert "Press Enter" in shown_in_a_new_terminal(project, variables=FAILING)


def test_it_closes_after_a_good_game(project):
    assert "Press Enter" not in shown_in_a_new_terminal(project)


def test_a_subcommand_never_waits(project):
    assert "Press Enter" not in shown_in_a_new_terminal(project, "show", variables=FAILING)


def test_a_command_typed_at_a_shell_never_waits(project):
    command = [sys.executable, "-c", AS_A_SHELL_JOB, *project.command]
    shown = shown_in_a_new_terminal(project, command=command, variables=FAILING)
    assert "prefix" in shown
    assert "Press Enter" not in shown


def test_a_script_with_no_terminal_never_waits(project):
    result = project.run(variables=FAILING, start_new_session=True)
    assert (result.returncode, result.stderr) == (1, "")


def test_with_no_console_the_desktop_is_told(project, tmp_path):
    notifier = tmp_path / "notify-send"
    notifier.write_text('#!/bin/sh\necho "$@" > notice\n')
    notifier.chmod(0o755)
    project.depend_on("felt")
    project.venv.touch()
    project.run(variables={"PATH": str(tmp_path), "XDG_CURRENT_DESKTOP": "XFCE"})
    assert "a place you can write to" in (tmp_path / "notice").read_text()
