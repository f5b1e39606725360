import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.rules import CLASSIC, TWO_WAY
from gaps.notation.reading import read_games
from tests.core.examples import DEAL_1, WON, any_board

SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))
CARD_STYLES = {
    "TH": lambda rank, suit: rank + suit,
    "th": lambda rank, suit: (rank + suit).lower(),
    "10H": lambda rank, suit: rank.replace("T", "10") + suit,
    "10♥": lambda rank, suit: rank.replace("T", "10") + SIGNS[suit],
    "♥10": lambda rank, suit: SIGNS[suit] + rank.replace("T", "10"),
    "emoji": lambda rank, suit: rank + SIGNS[suit] + "\ufe0f",
    "10 ♥": lambda rank, suit: f"{rank.replace('T', '10')} {SIGNS[suit]}",
}
GAP_STYLES = ["--", "-", "_", "__", ".", "AS", "a♥", "—", '""']
SEPARATORS = [" ", "   ", "\t", ",", ", ", ";", "|", " | "]
ROWS = DEAL_1.splitlines()
SEQUENCES = [row.replace("T", "10").replace("--", "").split(" ") for row in ROWS]


def written(board, style="TH", gap="--", separator=" ", quote=""):
    def cell(word):
        return quote + (gap if word == "--" else CARD_STYLES[style](*word)) + quote

    return "\n".join(separator.join(map(cell, row.split())) for row in str(board).splitlines())


def each_row(template, text=DEAL_1):
    return "\n".join(
        template.format(row=row, n=n + 1, name="abcd"[n]) for n, row in enumerate(text.split("\n"))
    )


def read(data):
    return [str(game.board) for game in read_games(data, CLASSIC)]


@given(
    any_board, st.sampled_from(list(CARD_STYLES)), st.sampled_from(GAP_STYLES), st.sampled_from(SEPARATORS)
)
def test_any_table_reads_the_same_in_any_spelling(board, style, gap, separator):
    assert read(written(board, style, gap, separator)) == [str(board)]


@given(any_board, st.sampled_from(["\t", ",", ";", "|", ", "]), st.sampled_from(["", '"', "'"]))
def test_an_empty_spreadsheet_cell_is_a_gap(board, separator, quote):
    assert read(written(board, gap="", separator=separator, quote=quote)) == [str(board)]


CSV = written(DEAL_1, gap="", separator=",")
BARS = each_row("| {row} |", written(DEAL_1, gap="", separator=" | "))
FORMS = {
    "title": f"Grandma's game, stuck on 7H and 8H as usual\n\n{DEAL_1}\nThanks!",
    "comments": f"# {ROWS[0]}\n" + each_row("{row}  # row {n}"),
    "blank lines": "\n\n" + DEAL_1.replace("\n", "\n\n") + "\n\n",
    "CRLF": DEAL_1.replace("\n", "\r\n").encode(),
    "CR": DEAL_1.replace("\n", "\r").encode(),
    "BOM": DEAL_1.encode("utf-8-sig"),
    "BOM in a paste": "\ufeff" + DEAL_1,
    "UTF-16": written(DEAL_1, "10♥").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + DEAL_1).encode("utf-16-be"),
    "UTF-16 with no BOM": DEAL_1.encode("utf-16-le"),
    "Windows title": f"Café\n{DEAL_1}".encode("cp1252"),
    "no-break spaces": DEAL_1.replace(" ", "\u00a0"),
    "code fence": f"```text\n{DEAL_1}\n```",
    "trailing commas": each_row("{row},", CSV),
    "spreadsheet margins": ",,,,\nTuesday,,,\n" + each_row(",,{row},,,", CSV) + "\n,,,,,,,,,,,,",
    "aligning tabs": DEAL_1.replace(" K", "\t\tK").replace(" ", "\t"),
    "row letters": "   1 2 3 4 5 6 7 8 9 10 11 12 13\n" + each_row("{name}: {row}"),
    "row numbers": "row," + ",".join(f"c{n}" for n in range(1, 14)) + "\n" + each_row("Row {n},{row}", CSV),
    "whole rows quoted": each_row('"{row}"'),
    "Markdown": "|" + " |" * 13 + "\n|" + "---|" * 13 + "\n" + BARS,
    "Solvitaire": json.dumps({"sequences": SEQUENCES}),
    "Solvitaire under a title": "Seed 1\n// mine\n" + json.dumps({"sequences": SEQUENCES}, indent=2),
    "JSON rows": json.dumps([[cell or None for cell in row] for row in SEQUENCES]),
    "gaps show --json": json.dumps({"board": ROWS, "home": 0}),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms_in_which_a_table_is_typed_or_saved(form):
    assert read(FORMS[form]) == [DEAL_1]


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n# next\n", "\nNext one\n", "\n-----\n"])
def test_each_table_is_a_game(between):
    assert read(f"{DEAL_1}{between}{WON}") == [DEAL_1, str(WON)]


@pytest.mark.parametrize("template", ["{0}\n{0}", "[{0}, {0}]"])
def test_each_json_table_is_a_game(template):
    assert read(template.format(json.dumps({"sequences": SEQUENCES}))) == [DEAL_1] * 2


@pytest.mark.parametrize("separator", [",", "\t", "|"])
def test_empty_cells_down_the_first_or_last_column_are_gaps(separator):
    redealt = Game(1, TWO_WAY)
    redealt.play_all(["redeal"])
    for board in (redealt.board, WON):
        assert read(written(board, gap="", separator=separator)) == [str(board)]


FAULTS = {
    "table at line 1: 7H appears twice (a6 and d1); 7D is missing": DEAL_1.replace("7D", "7H"),
    "row b has 12 cells": DEAL_1.replace("-- -- ", "-- "),
    "row c has 14 cells": DEAL_1.replace("4H --", "4H -- --"),
    # The comma at the row's end must not pass for the gap that was left out of its middle.
    "row c has 12 cells": each_row("{row},", DEAL_1.replace("4H --", "4H").replace(" ", ",")),
    "could be gaps or margins": each_row(",{row}", written(WON, gap="", separator=",")),
    "'1H' at c10 is not a card": DEAL_1.replace("TH", "1H"),
    "'Notes' at a14 is not a card": each_row("{row},Notes", CSV),
    "'?c' at c10": DEAL_1.replace("TH", "\x1bc"),
    "4 rows, and this has 3": "\n".join(ROWS[:3]),
    "4 rows, and this has 5": f"{DEAL_1}\n{ROWS[0]}",
    "table at line 6: a table has 4 rows, and this has 2": f"{DEAL_1}\n\n{ROWS[0]}\n{ROWS[1]}\n\n{DEAL_1}",
    "table at line 6: 9H appears twice": f"{DEAL_1}\n\n{DEAL_1.replace('JD', '9H')}",
    "line 2: 'I forget this row' is not a row": DEAL_1.replace(ROWS[1], "I forget this row"),
    "line 5: moves belong in a record": f"{DEAL_1}\nmoves: 6S-a13",
    "line 2, column 15: bad JSON": 'Title\n{"sequences": ',
    'it needs "sequences"': '{"tableau piles": []}',
    "JSON table 1: row b has 12 cells": json.dumps(
        {"sequences": [SEQUENCES[0], SEQUENCES[1][1:], *SEQUENCES[2:]]}
    ),
    "row 1 is not a list": '{"sequences": [true]}',
    "nested too deeply to be a card": '{"sequences": [[[["2C"]]]]}',
    "nested too deeply to be a table": "[" * 200_000,
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_wrong_table_gets_the_cause_and_the_place(message):
    with pytest.raises(GapsError, match=re.escape(message)):
        read(FAULTS[message])


@given(
    any_board, st.sampled_from(["", "--"]), st.sampled_from(["", ","]), st.integers(0, 3), st.integers(0, 12)
)
def test_a_cell_left_out_is_never_read_as_another_table(board, gap, ending, row, column):
    rows = [line.split(",") for line in written(board, gap=gap, separator=",").split("\n")]
    del rows[row][column]
    with pytest.raises(GapsError):
        read("\n".join(",".join(cells) + ending for cells in rows))
