"""The player's language. All that is read or heard passes through here, as whole sentences and labels."""

import gettext
import json
import time
from collections.abc import Iterable
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("locale")
ENGLISH = "en"


class _Current:
    """The language in use."""

    code = ENGLISH
    catalogue = gettext.NullTranslations()
    local_courts = True


def languages() -> dict[str, str]:
    """Return, by code, what each language calls itself."""
    return {code: conventions["name"] for code, conventions in _conventions().items()}


def current() -> str:
    """Return the code of the language in use."""
    return _Current.code


def use(wanted: Iterable[str], local_courts: bool = True) -> bool:
    """Take the first of these that the game has, such as `de_AT.UTF-8`. Returns whether anything changed."""
    codes = (name.replace("-", "_").partition("_")[0].partition(".")[0].lower() for name in wanted)
    code = next((code for code in codes if code in _conventions()), ENGLISH)
    if (code, local_courts) == (_Current.code, _Current.local_courts):
        return False
    _Current.code, _Current.catalogue, _Current.local_courts = code, _catalogue(code), local_courts
    return True


def tr(message: str, **values: object) -> str:
    """Translate a message, and fill in its `{names}`."""
    return _fill(message, _Current.catalogue.gettext(message) if message else "", values)


def trn(one: str, many: str, count: int, **values: object) -> str:
    """Translate a message that depends on a count, for which `{n}` stands."""
    return _fill(one, _Current.catalogue.ngettext(one, many, count), {"n": number(count), **values})


def trc(context: str, message: str, **values: object) -> str:
    """Translate English that is the same in two places, where other languages differ."""
    return _fill(message, _Current.catalogue.pgettext(context, message), values)


def translatable(message: str) -> str:
    """Mark a message in a table, which `tr` translates when it is shown."""
    return message


def index_letter(label: str) -> str:
    """Return what the corner of a card says, given what an English one does."""
    if not _Current.local_courts:
        return label
    return dict(zip("JQK", trc("court letters", "JQK"), strict=True)).get(label, label)


def number(value: int) -> str:
    """Write a number with the language's mark between thousands."""
    return f"{value:,}".replace(",", _convention("thousands"))


def month_name(day: date) -> str:
    """Write a month, as in December 2026."""
    return _date("month", day)


def day_name(day: date) -> str:
    """Write a date, as in 25 December 2026."""
    return _date("day", day)


def moment(unix_time: float) -> str:
    """Write a local time, as in 25 Dec 2026, 19:05."""
    local = time.localtime(unix_time)
    return f"{_date('short_date', date(*local[:3]))}, {time.strftime('%H:%M', local)}"


def weekday_initials() -> list[str]:
    """Return a letter or two for each day of the week, Monday first."""
    return list(_convention("weekdays"))


def _fill(english: str, translation: str, values: dict[str, object]) -> str:
    """Put the values into a translation, and keep its first letter a capital."""
    text = translation.format(**values)
    # "The {card} is home" may come to open with the card's own article.
    opens_with_a_value = translation.startswith("{") and english[:1].isupper()
    return text[:1].upper() + text[1:] if opens_with_a_value else text


def _date(style: str, day: date) -> str:
    # Translators: as it stands in a date, such as "1er" in "1er janvier".
    numeral = trc("the first day of a month", "1") if day.day == 1 else day.day
    return str(_convention(style)[day.month - 1]).format(day=numeral, year=day.year)


def _convention(name: str) -> Any:
    return _conventions()[_Current.code][name]


@cache
def _conventions() -> dict[str, dict[str, Any]]:
    """Return each language's ways with numbers and dates, copied from Babel, which is too slow to load."""
    return dict(json.loads((FOLDER / "conventions.json").read_text(encoding="utf-8")))


def _catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
