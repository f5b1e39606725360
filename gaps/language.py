"""The player's language. All that is read or heard passes through here, as whole sentences and labels."""

import gettext
import time

_catalogue = gettext.NullTranslations()


def tr(message: str, **values: object) -> str:
    return _catalogue.gettext(message).format(**values)


def trn(one: str, many: str, count: int, **values: object) -> str:
    """`{n}` stands for the count."""
    return _catalogue.ngettext(one, many, count).format(n=number(count), **values)


def later(message: str) -> str:
    """Marks a message in a table, which `tr` translates when it is shown."""
    return message


def number(value: int) -> str:
    return f"{value:,}"


def moment(unix_time: float) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(unix_time)).lstrip("0")
