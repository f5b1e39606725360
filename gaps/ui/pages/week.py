"""The day on which the player's calendars start the week."""

import calendar
import os
import re

import pygame

# By region, from the Unicode CLDR. Everywhere else it is Monday.
_REGIONS = {
    calendar.FRIDAY: "MV",
    calendar.SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    calendar.SUNDAY: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM"
    " MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}


def first_weekday() -> int:
    """0 is Monday. The language chosen in Settings has no say: a week belongs to a place."""
    region = _region()
    return next((day for day, regions in _REGIONS.items() if region in regions.split()), calendar.MONDAY)


def _region() -> str | None:
    """The variables are read as the C library reads them for dates; Windows and macOS seldom set any."""
    for variable in ("LC_ALL", "LC_TIME", "LANG"):
        if name := os.environ.get(variable):
            named = re.search(r"[-_]([A-Z]{2})\b", name)
            return named[1] if named else None
    return next((locale["country"] for locale in pygame.system.get_pref_locales() if locale["country"]), None)
