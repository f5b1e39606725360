import os
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.core.board import Board
from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.rules import CLASSIC, TWO_WAY, GapPlacement, Rules
from gaps.notation.reading import MOST_BYTES, read_file, read_games
from gaps.notation.record import write_record
from tests.core.examples import DEAL_1, FIXTURES, any_game, essence

RECORD = "Gaps record 1\nrules: classic\ndeal: 1\nmoves:\n6S-a13 QS-b9\n"
SAMPLES = [
    RECORD,
    DEAL_1,
    DEAL_1.replace(" ", ","),
    write_record(Game(Board.parse(DEAL_1))),
    '{"sequences": [[""]]}',
]


@given(any_game)
def test_a_record_round_trips_whatever_rules_are_current(game):
    [copy] = read_games(write_record(game), TWO_WAY)
    assert essence(copy) == essence(game)


def test_a_record_holds_the_moves_played_and_not_those_undone():
    game = Game(1)
    game.play_all(["6S-a13", "QS-b9", "5H-c4"])
    game.undo()
    assert write_record(game) == RECORD


def test_a_record_of_version_1_from_a_deal_still_opens():
    [game] = read_file(FIXTURES / "record-1-deal.txt", TWO_WAY)
    assert (game.start, game.rules, game.board.is_won) == (5, CLASSIC, True)


def test_a_record_of_version_1_from_a_table_still_opens():
    [game] = read_file(FIXTURES / "record-1-table.txt", CLASSIC)
    assert game.rules == Rules(two_way=True, redeals=None, redeal_any_time=True, gaps=GapPlacement.RANDOM)
    assert (str(game.start), game.place, game.round) == (DEAL_1, 30, 4)


@pytest.mark.parametrize(
    "text",
    [
        f"Try this one!\n\n```\n{RECORD}```\n",
        RECORD.upper().replace("\n", "\r\n"),
        "  gaps record 1\n  moves: 6s-a13, qs-b9  # so far\n\n  deal : 1",
    ],
)
def test_a_record_survives_being_sent_around(text):
    [game] = read_games(text, CLASSIC)
    assert write_record(game) == RECORD


def test_tables_and_records_come_in_order():
    games = read_games(f"{DEAL_1}\n{RECORD}{write_record(Game(7))}", CLASSIC)
    assert [game.start for game in games] == [Board.parse(DEAL_1), 1, 7]


@pytest.mark.parametrize(
    "text", ["42", " 42\r\n", "\ufeff0042", "# Ann's\nDeal 42", '"42"', "４２", "Game #42\n"]
)
def test_a_bare_deal_number_takes_the_current_rules(text):
    rules = Rules(twos_first=True)
    assert [essence(game) for game in read_games(text, rules)] == [essence(Game(42, rules))]


def test_a_table_takes_the_current_rules_but_lies_as_typed():
    [game] = read_games(DEAL_1, Rules(redeals=1, twos_first=True))
    assert (game.rules, str(game.board)) == (Rules(redeals=1), DEAL_1)


FAULTS = {
    "move 2: KS-b9 is not legal: b9 takes QS": RECORD.replace("QS", "KS"),
    "move 3: 'oops' is not a move": RECORD + "oops",
    "version 1, not '2'": RECORD.replace("record 1", "record 2"),
    "line 2: 'canfield' is not a rule set": RECORD.replace("classic", "canfield"),
    "line 3: '0' is not a deal number": RECORD.replace("deal: 1", "deal: 0"),
    "line 2: 'rule: classic' is no part of a record": RECORD.replace("rules", "rule"),
    "line 6: the record gives its deal twice": RECORD + "deal: 2",
    "needs either a deal or one table": RECORD.replace("deal: 1\n", ""),
    "either a deal or one table": f"{RECORD}table:\n{DEAL_1}",
    "moves belong in a record": RECORD.replace("Gaps record 1", ""),
    "too long a record": RECORD + "redeal " * 1001,
    "nothing to read": " \n# only a comment",
    "'1,000' is not a deal number": "1,000",
    "line 1: '<b>hello</b>' is not a record, a table or a deal number": "<b>hello</b>",
    "this is not text": b"PK\x03\x04\x14\x00\x06\x00\x08",
    "over 50,000 lines": "x\n" * 50_001,
    "over 1 MB": "♥" * (MOST_BYTES // 2),
}


@pytest.mark.parametrize("message", FAULTS)
def test_bad_input_gets_the_cause_and_the_place(message):
    with pytest.raises(GapsError, match=re.escape(message)):
        read_games(FAULTS[message], CLASSIC)


@pytest.mark.parametrize("name", ["missing.txt", ".", "nul\0", "new\nline"])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(GapsError, match=re.escape(str(tmp_path))) as refusal:
        read_file(tmp_path / name, CLASSIC)
    assert str(refusal.value).isprintable()


def test_a_huge_file_is_refused(tmp_path):
    path = tmp_path / "film.mkv"
    path.touch()
    os.truncate(path, 100 * MOST_BYTES)
    with pytest.raises(GapsError, match=r"film\.mkv: the input is over 1 MB"):
        read_file(path, CLASSIC)


def spliced(text, start, length, insertion):
    start %= len(text)
    return text[:start] + insertion + text[start + length :]


spoiled_samples = st.builds(
    spliced,
    st.sampled_from(SAMPLES),
    st.integers(0, 250),
    st.integers(0, 45),
    st.text(max_size=3) | st.text('\n\t ,|"[]{}:#-12AH\ud800', max_size=6),
)


@settings(max_examples=400)
@given(spoiled_samples | st.text() | st.binary())
def test_the_reader_gives_games_or_one_printable_line(data):
    try:
        assert read_games(data, CLASSIC)
    except GapsError as error:
        assert str(error).isprintable()
