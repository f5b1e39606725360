import configparser
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gaps.core.errors import GapsError
from gaps.desktop_entry import add_to_menu

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the menu is Linux's")


@pytest.fixture(autouse=True)
def data_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


def fields(entry):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(entry)
    return parser["Desktop Entry"]


def test_a_checkout_adds_its_launcher_and_icon(data_home):
    entry = add_to_menu()
    launcher = Path(__file__).resolve().parent.parent / "main.py"
    assert entry == data_home / "applications" / "gaps.desktop"
    assert fields(entry)["Exec"] == f'"{sys.executable}" "{launcher}" %f'
    assert Path(fields(entry)["Icon"]).read_text().startswith("<svg")


@pytest.mark.parametrize("setting", ["", "relative"])
def test_an_unusable_data_home_means_the_default_one(tmp_path, monkeypatch, setting):
    monkeypatch.setenv("XDG_DATA_HOME", setting)
    assert add_to_menu() == tmp_path / ".local/share/applications/gaps.desktop"


def test_a_percent_sign_is_not_taken_for_a_field_code(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "/100%free/Gaps")
    assert fields(add_to_menu())["Exec"] == '"/100%%free/Gaps" %f'


@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's launcher")
def test_a_desktop_starts_the_app_from_an_awkward_folder(tmp_path, monkeypatch):
    app = tmp_path / 'Zoë\'s "$games" `a\\b`' / "Gaps"
    app.parent.mkdir()
    app.write_text("#!/bin/sh\necho started\n")
    app.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(app))
    assert subprocess.check_output(["gio", "launch", add_to_menu()], text=True) == "started\n"


def test_a_failure_names_the_place(data_home):
    data_home.touch()
    with pytest.raises(GapsError, match=f"cannot add Gaps to the menu in {data_home}"):
        add_to_menu()


def test_other_systems_are_refused(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(GapsError, match="only Linux"):
        add_to_menu()
