"""Export, import, backups and starting afresh, through the window."""

import shutil
import threading
import zipfile
from contextlib import closing

import pygame
import pytest

from gaps.core.game import Game
from gaps.store import transfer
from gaps.store.backups import Occasion, backups_in
from gaps.store.rows import read_progress
from gaps.store.store import Store
from tests.core.examples import FIXTURES
from tests.store.support import continued, saved, store_path
from tests.ui.pages import assert_tidy
from tests.ui.tour.progress import press

SAMPLE = FIXTURES / "progress-1.json"


def drop(robot, path):
    robot.send(pygame.DROPFILE, file=str(path))
    robot.frame()
    robot.wait_until(lambda: robot.scene != "Wait")


def test_a_dropped_file_is_described_and_added_only_if_the_player_agrees(robot):
    drop(robot, SAMPLE)
    assert "It holds 14 games" in robot.words()
    press(robot, "Not now")
    assert robot.app.store.count() == 0
    drop(robot, SAMPLE)
    press(robot, "Import")
    assert "Imported 14 games" in robot.words()
    press(robot, "OK")
    assert robot.has_button("Continue")
    drop(robot, SAMPLE)
    press(robot, "Import")
    assert "here already" in robot.words()


def test_each_of_two_files_that_are_dropped_together_is_offered(robot):
    other = FIXTURES / "progress-2.json"
    robot.send(pygame.DROPFILE, file=str(other))
    drop(robot, SAMPLE)
    for path, answer in ((SAMPLE, ("Import", "OK")), (other, ("Not now",))):
        assert path.name in robot.words()
        press(robot, *answer)
    assert robot.has_button("Continue")


def test_a_damaged_file_or_a_zip_dropped_on_a_game_is_named_for_what_it_is(robot, tmp_path):
    (tmp_path / "cut.json").write_bytes(SAMPLE.read_bytes()[:-99])
    with zipfile.ZipFile(tmp_path / "progress.ZIP", "w") as archive:
        archive.write(SAMPLE)
    robot.start(Game(1))
    for name, cause in (("cut.json", "damaged or cut short"), ("progress.ZIP", "Unpack it")):
        drop(robot, tmp_path / name)
        assert name in robot.words() and cause in robot.words()
        press(robot, "OK")
    assert (robot.scene, robot.app.store.count()) == ("Play", 0)


def test_export_says_where_and_never_writes_over_a_file(robot, gaps_home):
    saved(robot.app.store)
    press(robot, "Settings", "Progress", "Export", "OK", "Export")
    second, first = sorted(gaps_home.glob("*.json"))
    assert str(second) in robot.words()
    assert len(transfer.load(first)["games"]) == 1


def test_the_window_goes_on_drawing_while_the_disk_is_slow(robot, monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(transfer.os, "fsync", lambda _: disk.wait(30))
    press(robot, "Settings", "Progress")
    robot.click("Export")
    robot.key("escape")
    assert "One moment…" in robot.words()
    disk.set()
    robot.wait_until(lambda: "Your progress is in a file" in robot.words())


def test_starting_afresh_from_a_game_sets_all_aside_and_import_brings_it_back(robot, gaps_home):
    store = robot.app.store
    transfer.add_to(store, transfer.load(SAMPLE))
    robot.start(Game(1))
    robot.play(robot.game.position.legal_moves[0])
    robot.key("escape")
    press(robot, "Settings", "Progress", "Start afresh")
    robot.key("return")
    assert store.count() == 15
    press(robot, "Start afresh", "Start afresh")
    [aside] = gaps_home.glob("*.json")
    assert str(aside) in robot.words()
    press(robot, "OK")
    assert [table for table, rows in store.read(read_progress).items() if rows] == ["settings"]
    assert not robot.has_button("Continue")
    press(robot, "Settings", "Progress", "Import", aside.name, "Import")
    assert (store.count(), continued(store).game.start) == (15, 1)


def test_nothing_is_forgotten_if_it_cannot_be_set_aside(robot, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    saved(robot.app.store)
    monkeypatch.setattr(transfer.os, "fsync", full_disk)
    press(robot, "Settings", "Progress", "Start afresh", "Start afresh")
    assert "No space left" in robot.words() and robot.app.store.count() == 1


def test_settings_undo_an_import(robot, gaps_home):
    saved(robot.app.store)
    shutil.copy(SAMPLE, gaps_home / "laptop.json")
    press(robot, "Settings", "Progress", "Import", "laptop.json", "Import", "OK")
    press(robot, "Settings", "Progress", "Restore a backup")
    assert "Before an import" in robot.words()
    assert_tidy(robot)
    robot.read_the_screen()
    robot.key("return")
    robot.wait_until(lambda: "It holds 1 game." in robot.words())
    press(robot, "Restore", "OK")
    assert (robot.scene, robot.app.store.count()) == ("Title", 1)


@pytest.fixture
def emptied_store():
    with closing(Store()) as store:
        saved(store)
    store_path().write_bytes(b"")


def test_the_player_is_told_what_came_back_and_it_is_backed_up_again(emptied_store, robot, gaps_home):
    robot.settle()
    assert all(
        words in robot.words() for words in ("empty or gone", "has been put back", "1 game was rescued")
    )
    robot.app.finish_starting()
    robot.wait_until(lambda: backups_in(gaps_home)[0].occasion is Occasion.OPENING)
