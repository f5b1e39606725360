"""The languages that the player has asked the system for."""

import os

import pygame


def system_languages() -> list[str]:
    """Return the languages, best first: from gettext's variables, or else from the system's settings."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    return [locale["language"] for locale in pygame.system.get_pref_locales()]
