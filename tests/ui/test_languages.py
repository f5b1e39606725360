from datetime import date

import pygame
import pytest

from gaps import language
from gaps.core.game import Game
from gaps.language import tr
from gaps.ui.shell.routes import Route
from tests.ui.pages import click
from tests.ui.tables import MIXED, card, game_on, paste
from tools.drive.robot import Robot


def choose(robot, *labels):
    robot.go(Route.TITLE)
    click(robot, tr("Settings"), tr("Language and speech"), *labels)


def face(robot, name):
    image = next(item.image for item in robot.app.shell.screen.items if item.shows == card(name))
    return pygame.image.tobytes(image, "RGBA")


@pytest.mark.parametrize(
    ("name", "heading", "refusal"),
    [
        ("Deutsch", "Einstellungen", "Herz-Dame braucht eine Lücke rechts von Herz-Bube."),
        ("Français", "Réglages", "La dame de cœur attend un trou juste après le valet de cœur."),
        ("Español", "Ajustes", "La reina de corazones necesita un hueco tras la jota de corazones."),
    ],
)
def test_the_language_changes_at_once_and_cards_get_their_articles(robot, name, heading, refusal):
    choose(robot, name)
    assert heading in robot.words()
    robot.start(game_on(MIXED))
    robot.click(card("QH"))
    assert refusal in robot.words()


@pytest.mark.parametrize(
    ("code", "day", "none", "many"),
    [
        ("en", "25 December 2026", "0 points", "12,500 points"),
        ("de", "25. Dezember 2026", "0 Punkte", "12.500 Punkte"),
        ("fr", "25 décembre 2026", "0 point", "12\u202f500 points"),
        ("es", "25 de diciembre de 2026", "0 puntos", "12.500 puntos"),
    ],
)
def test_dates_numbers_and_plurals_are_local(code, day, none, many):
    language.use([code])
    assert language.day_name(date(2026, 12, 25)) == day
    assert [language.trn("{n} point", "{n} points", count) for count in (0, 12_500)] == [none, many]


@pytest.mark.parametrize(
    ("system", "settings"), [("de_AT.UTF-8", "Einstellungen"), ("it:fr-CA", "Réglages"), ("ja", "Settings")]
)
def test_the_language_follows_the_system(gaps_home, monkeypatch, system, settings):
    monkeypatch.setenv("LANGUAGE", system)
    robot = Robot(gaps_home)
    try:
        assert settings in robot.words()
    finally:
        robot.close()


def test_court_cards_have_local_letters_unless_that_is_turned_off(robot):
    def faces():
        robot.start(game_on(MIXED))
        robot.point((0, 0))
        return face(robot, "QH"), face(robot, "9H")

    queen, nine = faces()
    choose(robot, "Deutsch")
    assert [a == b for a, b in zip(faces(), (queen, nine), strict=True)] == [False, True]
    choose(robot, "Landesübliche Bildkarten")
    assert faces() == (queen, nine)


def test_a_record_is_the_same_in_every_language(robot):
    def copied():
        robot.start(Game(1))
        robot.click(card("QS"))
        robot.key("ctrl+c")
        return pygame.scrap.get_text()

    english = copied()
    choose(robot, "Français")
    assert copied() == english
    paste(robot, english)
    robot.settle()
    assert list(map(str, robot.game.history)) == ["QS-b9"]
