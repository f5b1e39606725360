"""Bring the translations up to date with the source, and list what they lack: `python -m tools.translate`."""

import argparse
import ast
import json
import sys
from collections.abc import Container, Iterator
from datetime import date
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import BinaryIO

from babel import Locale, dates, localedata, numbers
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from gaps.language import ENGLISH, FOLDER

_KEYWORDS = {"tr": None, "translatable": None, "trn": (1, 2), "trc": ((1, "c"), 2)}
_NOTE = "# Translators:"  # on the line above a message
_DATE_STYLES = {"month": "yMMMM", "day": "long", "short_date": "yMMMd"}
_SAMPLE_YEAR, _SAMPLE_DAY = 3456, 28
_EPOCH = "2026-01-01 00:00+0000"  # a date that moved would change every file at every run


def source_messages(package: Path = FOLDER.parent) -> Catalog:
    template = Catalog()
    found = extract_from_dir(package, [("**.py", _calls)], keywords=_KEYWORDS)  # type: ignore[list-item]
    for file, _, message, comments, context in found:
        place = (Path(file).as_posix(), None)
        template.add(message, locations=[place], auto_comments=comments, context=context)  # type: ignore[list-item]
    return template


def _calls(
    file: BinaryIO, keywords: Container[str], *_: object, **__: object
) -> Iterator[tuple[int, str, tuple[object, ...], list[str]]]:
    """In place of Babel's own reader, which sees inside an f-string only from Python 3.12 on."""
    source = file.read().decode()
    lines = ["", *source.split("\n")]
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        if name in keywords:
            texts = tuple(each.value if isinstance(each, ast.Constant) else None for each in call.args)
            note = lines[call.lineno - 1].partition(_NOTE)[2].strip()
            yield call.lineno, name, texts, [note] if note else []


def catalogues(folder: Path = FOLDER) -> dict[str, Catalog]:
    return {path.stem: read_po(BytesIO(path.read_bytes()), path.stem) for path in sorted(folder.glob("*.po"))}


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    for wanted in filter(_is_text, template):
        message = catalogue.get(_forms(wanted.id)[0], wanted.context)
        if not message or _forms(message.id) != _forms(wanted.id) or not all(_forms(message.string)):
            yield f"missing: {_shown(wanted)}"
        elif message.fuzzy:
            yield f"fuzzy: {_shown(wanted)}"
        elif not _placeholders_agree(message):
            yield f"wrong placeholders: {_shown(wanted)}"
    for message in filter(_is_text, catalogue):
        if not template.get(_forms(message.id)[0], message.context):
            yield f"stale: {_shown(message)}"


def compiled(catalogue: Catalog) -> bytes:
    """What would fail to format is left out, so that the game shows its English."""
    sound = _empty(str(catalogue.locale))
    for message in filter(_is_text, catalogue):
        if all(_forms(message.string)) and not message.fuzzy and _placeholders_agree(message):
            sound[message.id] = message
    file = BytesIO()
    write_mo(file, sound)
    return file.getvalue()


def conventions(code: str) -> dict[str, object]:
    """How a language writes numbers and dates. A date is a pattern for each month."""
    locale = Locale.parse("en_GB" if code == ENGLISH else code)

    def pattern(style: str, month: int) -> str:
        day = date(_SAMPLE_YEAR, month, _SAMPLE_DAY)
        if style == "long":
            text = dates.format_date(day, style, locale)
        else:
            text = dates.format_skeleton(style, day, locale=locale)
        return text.replace(str(_SAMPLE_YEAR), "{year}").replace(str(_SAMPLE_DAY), "{day}")

    initials = dates.get_day_names("narrow", "stand-alone", locale)
    return {
        "name": str(Locale.parse(code).display_name).capitalize(),
        "thousands": numbers.get_group_symbol(locale),
        "weekdays": [initials[weekday] for weekday in range(7)],
        **{name: [pattern(style, month) for month in range(1, 13)] for name, style in _DATE_STYLES.items()},
    }


def update(folder: Path, template: Catalog, new_codes: list[str]) -> list[str]:
    """Rewrite every file in the folder. Returns the faults that are left."""
    found = {code: Catalog(code) for code in new_codes} | catalogues(folder)
    left = []
    for code, old in found.items():
        catalogue = _merged(code, old, template)
        with (folder / f"{code}.po").open("wb") as file:
            write_po(file, catalogue, width=0, include_lineno=False, sort_by_file=True)
        (folder / f"{code}.mo").write_bytes(compiled(catalogue))
        left += [f"{code}: {fault}" for fault in faults(catalogue, template)]
    lines = (
        f'"{code}": {json.dumps(conventions(code), ensure_ascii=False)}' for code in (ENGLISH, *sorted(found))
    )
    (folder / "conventions.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")
    return left


def _merged(code: str, old: Catalog, template: Catalog) -> Catalog:
    catalogue = _empty(code)
    catalogue.header_comment = old.header_comment if len(old) else "# Gaps. See docs/guide/translations.md."
    for wanted in filter(_is_text, template):
        message = wanted.clone()
        message.string = ("",) * catalogue.num_plurals if wanted.pluralizable else ""
        known = old.get(_forms(wanted.id)[0], wanted.context)
        if known and _forms(known.id) == _forms(wanted.id):
            message.string, message.user_comments = known.string, known.user_comments
        message.flags = {"fuzzy"} if known and known.fuzzy else set()
        catalogue[message.id] = message
    return catalogue


def _empty(code: str) -> Catalog:
    catalogue = Catalog(code, project="Gaps", version="1", fuzzy=False, revision_date=_EPOCH)
    catalogue.mime_headers = [
        ("POT-Creation-Date", _EPOCH),
        *((name, "") for name in ("Report-Msgid-Bugs-To", "Last-Translator", "Language-Team")),
    ]
    return catalogue


def _is_text(message: Message) -> bool:
    return bool(message.id)  # the header has none


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def _shown(message: Message) -> str:
    return " | ".join(map(repr, _forms(message.id))) + (f" ({message.context})" if message.context else "")


def _placeholders_agree(message: Message) -> bool:
    """A plural's form may spell out its count."""

    def names(text: str) -> set[tuple[str, str | None]]:
        fields = Formatter().parse(text)
        found = {(name, spec) for _, name, spec, _ in fields if name is not None}
        return found - {("n", "")} if message.pluralizable else found

    try:
        return all(names(form) == names(_forms(message.id)[-1]) for form in _forms(message.string))
    except ValueError:
        return False


def main() -> int:
    parser = argparse.ArgumentParser(
        description="Update gaps/locale from the source, and list what is missing."
    )
    parser.add_argument(
        "--add", metavar="CODE", action="append", default=[], help="start a language, such as it"
    )
    codes = parser.parse_args().add
    for code in codes:
        if not (code.isalpha() and code != ENGLISH and localedata.exists(code)):
            parser.error(f"{code!r} is not the code of another language, such as it or nl")
    left = update(FOLDER, source_messages(), codes)
    print("\n".join(left) or "Every message is translated.")
    return bool(left)


if __name__ == "__main__":
    sys.exit(main())
