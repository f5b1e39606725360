import os
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.core import record
from gaps.core.arcade.record import write_run
from gaps.core.arcade.run import Run
from gaps.core.board import Board
from gaps.core.deals import parse_deal
from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.moves import EXTRA_REDEAL, REDEAL
from gaps.core.notation.text import MOST_BYTES
from gaps.core.reading import read_each, read_file, read_games
from gaps.core.record import MOST_REDEALS, MOST_STEPS, write_record
from gaps.core.rules import CLASSIC, TWO_WAY, GapPlacement, Rules
from tests.core.examples import DEAL_1, ENDLESS, FIXTURES, any_game, essence, play_randomly
from tests.core.notation.shapes import any_shape_rules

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


@given(any_shape_rules, st.integers(1, 99_999), st.booleans())
def test_a_record_of_any_shape_round_trips_with_any_redeals_left(rules, number, is_typed):
    game = Game(Game(number, rules).board if is_typed else number, rules)
    play_randomly(game, 20)
    if game.position.redeals_left == 0 and not game.board.is_won:
        game.play(EXTRA_REDEAL)
    [copy] = read_games(write_record(game), TWO_WAY)
    assert essence(copy) == essence(game)


def test_the_longest_record_fits_in_the_largest_text():
    assert MOST_STEPS * len("KS-a13 ") + MOST_REDEALS * len(str(EXTRA_REDEAL)) + 1000 < MOST_BYTES


def test_a_record_of_over_20_000_moves_is_read_back():
    moves = "JS-c9 5C-c13 8D-d6 9C-d10 2D-b1 KD-a12 QH-a9 7H-b9 7S-d3 6H-b8 9D-d7 JS-b13"
    text = f"Gaps record 1\nrules: two-way\ndeal: 10\nmoves: {moves}\n" + "JS-c9 JS-b13\n" * 10_014
    assert read_games(text, CLASSIC)[0].moves == 20_040


@pytest.mark.parametrize("limit", ["MOST_STEPS", "MOST_REDEALS"])
def test_the_writer_refuses_just_what_the_reader_would(monkeypatch, limit):
    monkeypatch.setattr(record, limit, 3)
    game = Game(1, ENDLESS)
    game.play_all(["redeal"] * 3)
    text = write_record(game)
    assert read_games(text, CLASSIC)[0].round == 4
    game.play(REDEAL)
    for refused in (lambda: write_record(game), lambda: read_games(text + "redeal", CLASSIC)):
        with pytest.raises(GapsError, match="too long a record"):
            refused()


def test_only_the_first_of_many_is_read_and_the_rest_are_counted():
    faulty = DEAL_1.replace("7D", "7H")
    text = f"{DEAL_1}\n\n" + f"{faulty}\n\n" * 5_997 + RECORD + "KS-b\n" + write_run(Run(5))
    first, _, others = next(read_each(text, CLASSIC))
    assert (str(first.board), others) == (DEAL_1, 5_999)


def test_a_run_opens_but_is_no_game(tmp_path):
    run = Run(20261225)
    run.take(1.5, run.game.position.legal_moves[0])
    (path := tmp_path / "run.txt").write_text(f"Beat this!\n{write_run(run)}\n{RECORD}")
    first, _, others = next(read_each(path.read_bytes(), CLASSIC))
    assert (first.number, first.steps, others) == (20261225, run.steps, 1)
    with pytest.raises(GapsError, match="an arcade run, not a game"):
        read_file(path, CLASSIC)


@pytest.mark.parametrize(
    "shown",
    [
        "# 00617",
        "#617",
        "ms617",
        "Deal 617",
        "Daily deal 617",
        "Game number: # 00617",
        "Spiel Nr. 617",
        "Donne du jour n° 617",
    ],
)
def test_a_deal_number_as_screens_show_it_stands_wherever_a_number_may(shown):
    texts = [shown, f"{shown}  # a hard one", f"# Ann's\n{shown}", f"Gaps record 1\ndeal: {shown}\nmoves:"]
    assert {parse_deal(shown), *(read_games(text, CLASSIC)[0].start for text in texts)} == {617}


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
        "Ann wrote:\n" + "".join(f"> {line}\n" for line in RECORD.splitlines()),
        "".join(f"- {line}\n" for line in RECORD.splitlines()),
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
    "move 2: 'oops' is not a move": RECORD.replace("QS-b9", "oops QS-b9"),
    "version 1, not '2'": RECORD.replace("record 1", "record 2"),
    "line 2: 'canfield' is not a rule set": RECORD.replace("classic", "canfield"),
    "line 3: '0' is not a deal number": RECORD.replace("deal: 1", "deal: 0"),
    "line 2: 'rule: classic' is no part of a record": RECORD.replace("rules", "rule"),
    "line 6: the record gives its deal twice": RECORD + "deal: 2",
    "needs either a deal or one table": RECORD.replace("deal: 1\n", ""),
    "either a deal or one table": f"{RECORD}table:\n{DEAL_1}",
    "moves belong in a record": RECORD.replace("Gaps record 1", ""),
    "too long a record": RECORD + "redeal " * 1001,
    "ms numbers match ours only below 32000": "ms32000",
    "'Deal 7' is one of several deal numbers": "Deal 7\nDeal 8",
    "twos-first does not go with blue-moon": RECORD.replace("classic", "blue-moon twos-first"),
    "columns does not go with red-moon": RECORD.replace("classic", "red-moon columns=13"),
    "gaps=random does not go with red-moon": RECORD.replace("classic", "red-moon gaps=random"),
    "13 columns, but columns=7": f"Gaps record 1\nrules: classic columns=7\ntable:\n{DEAL_1}",
    "an ordinary redeal is left": RECORD + "extra-redeal",
    "nothing to read": " \n# only a comment",
    "'1,000' is not a deal number": "1,000",
    "line 1: '<b>hello</b>' is not a record, a table or a deal number": "<b>hello</b>",
    "this is not text": b"PK\x03\x04\x14\x00\x06\x00\x08",
    "over 50,000 lines": "x\n" * 50_001,
    "line 1: over 2,000 characters": "2C " * 300_000,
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
