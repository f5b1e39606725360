import csv
import io
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaps.core.cards import Card
from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.notation.cells import TableError, typed_card
from gaps.core.reading import read_all, read_games
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY, Rules
from tests.core.examples import DEAL_1, FIXTURES, WON, any_board
from tests.core.notation.shapes import any_table

SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))
CARD_STYLES = {
    "TH": lambda rank, suit: rank + suit,
    "th": lambda rank, suit: (rank + suit).lower(),
    "10H": lambda rank, suit: rank.replace("T", "10") + suit,
    "10♥": lambda rank, suit: rank.replace("T", "10") + SIGNS[suit],
    "♥10": lambda rank, suit: SIGNS[suit] + rank.replace("T", "10"),
    "emoji": lambda rank, suit: rank + SIGNS[suit] + "\ufe0f",
    "♥ 10": lambda rank, suit: f"{SIGNS[suit]} {rank.replace('T', '10')}",
    "H10": lambda rank, suit: suit + rank.replace("T", "10"),
    "12h": lambda rank, suit: f"{'A23456789TJQK'.index(rank) + 1}{suit.lower()}",
    "German": lambda rank, suit: rank.translate(str.maketrans("JQK", "BDK")) + suit,
    "German, suit first": lambda rank, suit: suit + rank.translate(str.maketrans("JQK", "BDK")),
    "French": lambda rank, suit: rank.translate(str.maketrans("JQK", "VDR")) + SIGNS[suit],
    "Spanish": lambda rank, suit: rank.translate(str.maketrans("JQK", "SCR")) + suit,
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
    any_table, st.sampled_from(list(CARD_STYLES)), st.sampled_from(GAP_STYLES), st.sampled_from(SEPARATORS)
)
def test_any_table_reads_the_same_in_any_spelling(board, style, gap, separator):
    assert read(written(board, style, gap, separator)) == [str(board)]


@given(any_table, st.sampled_from(["\t", ",", ";", "|", ", "]), st.sampled_from(["", '"', "'"]))
def test_an_empty_spreadsheet_cell_is_a_gap(board, separator, quote):
    assert read(written(board, gap="", separator=separator, quote=quote)) == [str(board)]


def saved_as_csv(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def aligned(board, cell="{:>4}", header=False):
    rows = [row.replace("T", "10").replace("--", "").split(" ") for row in str(board).splitlines()]
    numbers = [range(1, len(rows[0]) + 1)] * header
    return "\n".join("".join(map(cell.format, row)).rstrip() for row in [*numbers, *rows])


REMARKS = ["stuck here, I think; try 7H", "", 'Ann said "no" #2\nand left', "3"]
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
    "a terminal's colours": each_row("\x1b[1;31m{row}\x1b[0m"),
    "code fence": f"```text\n{DEAL_1}\n```",
    "trailing commas": each_row("{row},", CSV),
    "spreadsheet margins": ",,,,\nTuesday,,,\n" + each_row(",,{row},,,", CSV) + "\n,,,,,,,,,,,,",
    "aligning tabs": DEAL_1.replace(" K", "\t\tK").replace(" ", "\t"),
    "row letters": "   1 2 3 4 5 6 7 8 9 10 11 12 13\n" + each_row("{name}: {row}"),
    "row numbers": "row," + ",".join(f"c{n}" for n in range(1, 14)) + "\n" + each_row("Row {n},{row}", CSV),
    "whole rows quoted": each_row('"{row}"'),
    "Markdown": "|" + " |" * 13 + "\n|" + "---|" * 13 + "\n" + BARS,
    "a list": each_row("- {row}"),
    "a list of spreadsheet rows": each_row("- {row}", CSV),
    "a list from a word processor": each_row("•\t{row}"),
    "a numbered list": each_row("{n}. {row}"),
    "a lettered list": each_row("  {name}) {row}", written(DEAL_1, "♥ 10")),
    "a labelled list": each_row("* Row {n}: {row}"),
    "a mail": "On Sunday, Ann wrote:\n" + each_row(">> {row}") + "\n>>\n-- \nBob",
    "a chat": each_row("[25/12/2026, 18:5{n}] Ann Lee: {row}"),
    "one message in a chat": f"25/12/2026, 18:51 - Ann: {DEAL_1}",
    "labels and spaced cards": each_row("{n} {row}", written(DEAL_1, "♥ 10")),
    "remarks after the rows": each_row("{row}   <- row {n}, as dealt"),
    "a column of remarks": each_row("{row},Notes", CSV),
    "a remark on one row": CSV.replace("5C", "5C,a fine row"),
    "remarks as a spreadsheet quotes them": saved_as_csv(
        [*row, note] for row, note in zip(SEQUENCES, REMARKS, strict=True)
    ),
    "remarks first": saved_as_csv(
        ([note, *row] for row, note in zip(SEQUENCES, REMARKS, strict=True)), delimiter=";"
    ),
    "remarks beyond a margin": saved_as_csv(
        [["Row", *range(1, 14), "", "Notes"], *([n + 1, *SEQUENCES[n], "", REMARKS[n]] for n in range(4))],
        delimiter="\t",
        quoting=csv.QUOTE_ALL,
    ),
    "a whole row in one cell": saved_as_csv([row] for row in CSV.splitlines()),
    "blank gaps, to the right": aligned(DEAL_1),
    "blank gaps, to the left": aligned(DEAL_1, "{:<4}"),
    "blank gaps in a list": each_row("- {row}", aligned(DEAL_1, "{:^5}")),
    "one line": DEAL_1.replace("\n", " "),
    "one line of commas": CSV.replace("\n", ","),
    "a flat JSON list": json.dumps([cell or None for row in SEQUENCES for cell in row]),
    "a flat JSON list over many lines": json.dumps([cell for row in SEQUENCES for cell in row], indent=1),
    "a flat JSON board": json.dumps({"board": DEAL_1.split()}),
    "a JSON list of lines": json.dumps(ROWS, indent=1),
    "French aces": "1S ".join(DEAL_1.replace("5S --", "5S 1H").replace("-- --", "1C 1D").split("-- ")),
    "Solvitaire": json.dumps({"sequences": SEQUENCES}),
    "Solvitaire under a title": "Seed 1\n// mine\n" + json.dumps({"sequences": SEQUENCES}, indent=2),
    "JSON rows": json.dumps([[cell or None for cell in row] for row in SEQUENCES]),
    "gaps show --json": json.dumps({"board": ROWS, "home": 0}),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms_in_which_a_table_is_typed_or_saved(form):
    assert read(FORMS[form]) == [DEAL_1]


@pytest.mark.parametrize("name", ["aligned-blank-gaps.txt", "number-ranks.txt", "flat-list.json"])
def test_other_programs_files(name):
    assert read((FIXTURES / name).read_bytes()) == [str(Game(7).board)]


LAYOUTS = {
    "list": lambda board: each_row("- {row}", written(board, gap="-")),
    "remarks": lambda board: saved_as_csv(
        [*row.replace("--", "").split(" "), note]
        for row, note in zip(str(board).split("\n"), REMARKS, strict=True)
    ),
    "aligned": lambda board: aligned(board, header=True),
    "one line": lambda board: str(board).replace("\n", " "),
    "JSON": lambda board: json.dumps({"board": str(board).splitlines()}),
    "flat JSON": lambda board: json.dumps(str(board).split(), indent=1),
}


@given(any_table, st.sampled_from(list(LAYOUTS)))
def test_a_table_of_any_shape_reads_in_any_layout(board, layout):
    assert read(LAYOUTS[layout](board)) == [str(board)]


def test_dashes_down_the_first_column_are_gaps_when_there_are_no_others():
    redealt = Game(1, TWO_WAY)
    redealt.play_all(["redeal"])
    assert read(written(redealt.board, gap="-")) == [str(redealt.board)]


@pytest.mark.parametrize("row", range(4))
@pytest.mark.parametrize(("gap", "separator"), [("--", " "), ("", ",")])
def test_a_row_of_the_shortest_table_may_be_all_gaps(row, gap, separator):
    rows = ["2C 3C 4C 2D", "3D 4D 2H 3H", "4H 2S 3S 4S"]
    table = "\n".join([*rows[:row], "-- -- -- --", *rows[row:]])
    assert read(f"{written(table, gap=gap, separator=separator)}\n\n{DEAL_1}") == [table, DEAL_1]


@pytest.mark.parametrize(
    ("rules", "current", "expected"),
    [
        (Rules(columns=7), TWO_WAY, Rules(True, 3, True, columns=7)),
        (CLASSIC, PRESETS["house-of-commons"], Rules(redeals=1, redeal_any_time=True)),
        (CLASSIC, PRESETS["red-moon"], PRESETS["montana"]),
        (PRESETS["red-moon"], CLASSIC, PRESETS["blue-moon"]),
        (PRESETS["red-moon"], PRESETS["red-moon"], PRESETS["red-moon"]),
    ],
)
def test_a_tables_width_sets_its_rules(rules, current, expected):
    assert read_games(str(Game(1, rules).board), current)[0].rules == expected


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("7h", "7H"),
        (" 10 ♥", "TH"),
        ("s12", "QS"),
        ("ds", "QS"),
        ("bd", "JD"),
        ("1c", "AC"),
        ("ah", "AH"),
        ("-", None),
    ],
)
def test_one_typed_card(text, card):
    assert typed_card(text) == (card and Card.parse(card))


@pytest.mark.parametrize("text", ["", "7", "1", "a", "d", "14h", "7x"])
def test_half_a_card_is_no_card(text):
    with pytest.raises(GapsError, match="is not a card"):
        typed_card(text)


def test_a_faulty_table_brings_its_draft_and_the_rules_stated_for_it():
    moon = str(Game(1, PRESETS["red-moon"]).board)
    with pytest.raises(TableError) as caught:
        read_all("rules: red-moon redeals=1\n" + moon.replace("JD", "JX"), CLASSIC)
    rules = caught.value.rules
    assert caught.value.cells[:3] == [Card.parse("AC"), None, "JX"]
    assert (rules.moon, rules.redeals) == ("red-moon", 1)


@pytest.mark.parametrize(
    "data",
    [
        DEAL_1.replace(" ", "\u00a0").encode("cp1252"),
        DEAL_1.replace(" KD", "\u00a0KD").encode("cp1252"),
        written(DEAL_1, gap="–").encode("cp1252"),
        "Deal\u00a0617".encode("cp1252"),
        f"rules:\u00a0two\u00a0way\n{DEAL_1}".encode("cp1252"),
        *(written(DEAL_1, style).encode("cp1252", "replace") for style in ("10♥", "♥ 10", "emoji")),
        f"{DEAL_1}\n\n{written(DEAL_1, '10♥')}".encode("cp1252", "replace"),
    ],
)
def test_a_file_spoiled_by_its_encoding_says_so(data):
    with pytest.raises(GapsError, match=r"line \d+: .*Windows-1252.*save it as UTF-8"):
        read(data)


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
    "'DS' at d5 could be the Queen of spades or the Jack of diamonds, since D is also diamonds": (
        DEAL_1.replace("QS", "DS").replace("TH", "H10")
    ),
    "does not show where its gaps are": DEAL_1.replace(" --", ""),
    "labelled b, a, c, d": "\n".join(f"{name}: {row}" for name, row in zip("bacd", ROWS, strict=True)),
    "the list has 51 cells": DEAL_1.replace("\n", " ").replace("-- --", "--"),
    "an Ace does not head each": each_row("{row} --"),
    "a table of 5 columns has no place for KH": str(Game(1, Rules(columns=5)).board).replace("5H", "KH"),
    "line 2: 9H appears twice": f"Café\n{DEAL_1}".replace("JD", "9H").encode("cp1252"),
    "'7?' at d1 is not a card": DEAL_1.replace("7D", "7?"),
    "'1H' at c10 is not a card": DEAL_1.replace("TH", "1H"),
    "'?c' at c10": DEAL_1.replace("TH", "\x1bc"),
    "4 rows, and this has 3": "\n".join(ROWS[:3]),
    "4 rows, and this has 5": f"{DEAL_1}\n{ROWS[0]}",
    "table at line 6: a table has 4 rows, and this has 2": f"{DEAL_1}\n\n{ROWS[0]}\n{ROWS[1]}\n\n{DEAL_1}",
    "table at line 6: 9H appears twice": f"{DEAL_1}\n\n{DEAL_1.replace('JD', '9H')}",
    "table at line 1: a table has 4 rows, and this has 3": DEAL_1.replace(ROWS[1], "I forget this row"),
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
