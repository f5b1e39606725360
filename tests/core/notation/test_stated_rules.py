import json
import re

import pytest

from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.reading import read_games
from gaps.core.rule_text import parse_rules, write_rules
from gaps.core.rules import CLASSIC
from tests.core.examples import DEAL_1, STUCK

RECORD = "Gaps record 1\ndeal: 1\n"
MOON = str(Game(1, parse_rules("red-moon")).board)
SHORT = str(Game(1, parse_rules("classic columns=7")).board)


def rules_in(text):
    return [write_rules(game.rules) for game in read_games(text, CLASSIC)]


STATED = {
    "rules: two-way\nredeals: 0": "two-way redeals=0",
    "Redeals left = none\nRules: Two way": "two-way redeals=0",
    "rules: spaces redeals=unlimited direction=two-way": "two-way redeals=unlimited gaps=random",
    "rules,two-way,,\nredeals;1": "two-way redeals=1",
    "# rules: station": "station",
    "**Rules:** Addiction, with one redeal": "montana redeals=1",
    "rules: two-way, redeal when stuck": "two-way redeal-when=stuck",
    "--rules two-way --redeals 1": "two-way redeals=1",
    "Two-way, no redeals left": "two-way redeals=0",
    "(two-way)": "two-way",
    "Station rules": "station",
    "Montana": "montana",
    "redeal at any time": "montana",
    "gaps: ends": "classic gaps=ends",
    "columns: 13": "classic",
}
PLACES = {
    "above": "{rules}\n{table}",
    "well above": "{rules}\n\n\n{table}",
    "below": "{table}\n{rules}",
    "well below": "{table}\n\n{rules}",
    "above JSON": "{rules}\n{json}",
    "above a number": "{rules}\n617",
    "below a number": "Deal #617\n{rules}",
    "above a record": "{rules}\n" + RECORD,
}


@pytest.mark.parametrize("place", PLACES)
def test_rules_are_honoured_wherever_they_stand(place):
    board = json.dumps({"board": DEAL_1.splitlines()})
    read = {text: rules_in(PLACES[place].format(rules=text, table=DEAL_1, json=board)) for text in STATED}
    assert read == {text: [rules] for text, rules in STATED.items()}


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (f"Sunday's two-way game, 2 redeals left\n{DEAL_1}", "classic"),
        (f"Waiting at the station, with spaces between the cards\nGaps: Sunday\n{DEAL_1}", "classic"),
        (f"Gaps (Montana)\nrules: two-way\n{DEAL_1}", "two-way"),
        (DEAL_1.replace("5S --", "5S --  # two-way"), "two-way"),
        (DEAL_1.replace("5S --", "5S -- two-way").replace(" ", ","), "classic"),
        (json.dumps({"rules": "two-way", "redeals": 0, "board": DEAL_1.splitlines()}), "two-way redeals=0"),
        (json.dumps({"board": DEAL_1.splitlines(), "redeals_left": None}), "classic redeals=unlimited"),
        (
            json.dumps({"rules": {"direction": "two-way"}, "board": DEAL_1.splitlines()}),
            "classic direction=two-way",
        ),
        ("Deal 617 · Two-way", "two-way"),
        ("Blue Moon # 00617", "blue-moon"),
        ("Montana game #617", "montana"),
        ("rules: house-of-commons\ndeal: 617", "house-of-commons"),
        (f"rules: two-way\n{SHORT}", "two-way columns=7"),
        (f"Red Moon\n{MOON}", "red-moon"),
        (f"Montana\n{MOON}", "blue-moon"),
        (f"Two-way, and no redeals left!\n{RECORD}rules: two-way", "two-way"),
    ],
)
def test_rules_in_titles_remarks_and_json(text, rules):
    assert rules_in(text) == [rules]


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("rules: two-way\n{0}\n\n{0}", ["two-way", "two-way"]),
        (
            "rules: two-way\n{0}\nredeals: 0\n{0}\nrules: spaces\n{0}",
            ["two-way", "two-way redeals=0", "spaces"],
        ),
        ("{0}\nrules: two-way\n\n{0}\nrules: spaces", ["two-way", "spaces"]),
        ("{0}\n\nrules: two-way\n{0}", ["classic", "two-way"]),
        (f"rules: two-way\n{{0}}\n{RECORD}rules: spaces", ["two-way", "spaces"]),
    ],
)
def test_each_of_several_games_has_the_rules_stated_for_it(text, rules):
    assert rules_in(text.format(DEAL_1)) == rules


REFUSED = {
    "line 1: 'canfield' is not a rule set": f"rules: canfield\n{DEAL_1}",
    "line 1: 'kings' is not a rule set": f"rules: two-way, kings wrap\n{DEAL_1}",
    "line 5: redeals cannot be '7'": f"{DEAL_1}\nredeals: 7",
    "direction cannot be 'left'": f"direction: left\n{DEAL_1}",
    "line 6: rules 'spaces' disagrees with 'two-way' at line 1": f"rules: two-way\n{DEAL_1}\nrules: spaces",
    "line 10: these rules could be for one game or all": f"{DEAL_1}\n\n{STUCK}\nrules: two-way",
    "asks for 'classic redeals=0', but the record has 'classic'": f"redeals: 0\n{RECORD}rules: classic",
    "asks for 'two-way', but the run has": "rules: two-way\nGaps run 1\nrun: 1",
    "13 columns, but house-of-commons has 10": f"rules: house-of-commons\n{DEAL_1}",
    "13 columns, but blue-moon has 14": f"Blue Moon\n{DEAL_1}",
    "7 columns, but columns=8": f"columns: 8\n{SHORT}",
    "as in blue-moon and red-moon, but classic has 13": f"rules: classic\n{MOON}",
    "gaps=random does not go with blue-moon": f"gaps=random\n{MOON}",
    "twos-first does not go with blue-moon": f"twos first\n{MOON}",
}


@pytest.mark.parametrize("message", REFUSED)
def test_rules_that_cannot_be_honoured_are_refused_by_name(message):
    with pytest.raises(GapsError, match=re.escape(message)):
        rules_in(REFUSED[message])
