import ast
import gettext
import json
import shutil
from io import BytesIO

import pytest

from gaps.language import FOLDER
from tools import translate

SOURCE = """
tr("Deal {number}", number=1)
trn("{n} move", "{n} moves", 2)
trc("verb", "Play")
translatable("Play")
"""
GERMAN = """
msgid "Deal {number}"
msgstr "Spiel {number}"

msgid "{n} move"
msgid_plural "{n} moves"
msgstr[0] "Ein Zug"
msgstr[1] "{n} Züge"

msgctxt "verb"
msgid "Play"
msgstr "Spielen"

msgid "Play"
msgstr "Spiel"
"""


@pytest.fixture
def template(tmp_path):
    (tmp_path / "scene.py").write_text(SOURCE)
    return translate.source_messages(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ("", "", []),
        ('"Spielen"', '""', ["missing: 'Play' (verb)"]),
        ('"{n} Züge"', '""', ["missing: '{n} move' | '{n} moves'"]),
        ('msgid "Deal', '#, fuzzy\nmsgid "Deal', ["fuzzy: 'Deal {number}'"]),
        ("Spiel {number}", "Spiel {nummer}", ["wrong placeholders: 'Deal {number}'"]),
        ("Spiel {number}", "Spiel {number", ["wrong placeholders: 'Deal {number}'"]),
        ('msgid "Deal', 'msgid "Game', ["missing: 'Deal {number}'", "stale: 'Game {number}'"]),
    ],
)
def test_each_kind_of_fault_is_found(tmp_path, template, old, new, faults):
    (tmp_path / "de.po").write_text(GERMAN.replace(old, new), encoding="utf-8")
    assert list(translate.faults(translate.catalogues(tmp_path)["de"], template)) == faults


def test_an_update_keeps_what_is_translated_and_compiles_only_what_is_sound(tmp_path, template):
    (tmp_path / "de.po").write_text(GERMAN.replace("Spiel {number}", "Spiel {nummer}"), encoding="utf-8")
    for _ in range(2):
        assert translate.update(tmp_path, template, []) == ["de: wrong placeholders: 'Deal {number}'"]
    german = gettext.GNUTranslations(BytesIO((tmp_path / "de.mo").read_bytes()))
    assert german.gettext("Deal {number}") == "Deal {number}"
    assert (german.pgettext("verb", "Play"), german.gettext("Play")) == ("Spielen", "Spiel")
    assert german.ngettext("{n} move", "{n} moves", 2) == "{n} Züge"


def test_a_new_language_gets_its_own_plurals_and_dates(tmp_path, template):
    assert len(translate.update(tmp_path, template, ["pl"])) == 4
    assert "msgstr[2]" in (tmp_path / "pl.po").read_text(encoding="utf-8")
    polish = json.loads((tmp_path / "conventions.json").read_text(encoding="utf-8"))["pl"]
    assert (polish["name"], polish["day"][0], polish["month"][0]) == (
        "Polski",
        "{day} stycznia {year}",
        "styczeń {year}",
    )


@pytest.fixture(scope="module")
def messages():
    return translate.source_messages()


def test_every_language_is_whole_and_its_compiled_files_are_up_to_date(tmp_path, messages):
    def as_the_game_reads(folder):
        texts = {
            path.stem: gettext.GNUTranslations(BytesIO(path.read_bytes()))._catalog | {"": "the header"}
            for path in folder.glob("*.mo")
        }
        return texts, list(json.loads((folder / "conventions.json").read_bytes()))

    fresh = shutil.copytree(FOLDER, tmp_path / "locale")
    assert translate.update(fresh, messages, []) == []
    assert as_the_game_reads(FOLDER) == as_the_game_reads(fresh)
    assert {"de", "fr", "es"} <= set(translate.catalogues())


def test_no_message_hides_from_the_tool(messages):
    """As one inside an f-string can."""
    literals = [
        node.args[0].value
        for path in FOLDER.parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "trn", "later")
        if isinstance(node.args[0], ast.Constant)
    ]
    assert literals and [text for text in literals if text not in messages] == []


def test_messages_inside_f_strings_are_found_on_every_python(tmp_path):
    (tmp_path / "page.py").write_text(
        "# Translators: a heading.\n"
        "a = f\"{tr('Feats')}: {trn('{n} star', '{n} stars', count)} {tr(variable)}\"\n"
        "b = tr('Outer {x}', x=trc('month', 'May'))\n"
    )
    found = {message.id: message for message in translate.source_messages(tmp_path) if message.id}
    assert list(found) == ["Feats", ("{n} star", "{n} stars"), "Outer {x}", "May"]
    assert (found["Feats"].auto_comments, found["May"].context) == (["a heading."], "month")
