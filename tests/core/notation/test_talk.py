"""Talk changes nothing and is never an error, wherever it stands."""

import json
import re

import pytest

from gaps.core.arcade.record import write_run
from gaps.core.arcade.run import Run
from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.reading import read_all, read_each, read_file
from gaps.core.record import write_record
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY, Rules
from tests.core.examples import DEAL_1, FIXTURES

TALK = (FIXTURES / "talk.txt").read_text(encoding="utf-8").splitlines()
# Right below the moves, in the same message, these could be more of them.
SUGGESTIONS = ["5H-c4", "5H-c4 JC-d10", "redeal", "try 5H-c4", "5H-c4 is better", "KS-b", "9.5 undo"]
RECORD = "Gaps record 1\nrules: classic\ndeal: 1\nmoves:\n6S-a13 QS-b9"
RUN = "Gaps run 1\nrun: 20261225\nsteps:\n0.75 4D-d4\n1.5 3H-a2"
GAMES = {
    "table": DEAL_1,
    "short table": str(Game(3, Rules(columns=6)).board),
    "record": RECORD,
    "record with no rules": RECORD.replace("rules: classic\n", ""),
    "record of a table": f"Gaps record 1\ntable:\n{DEAL_1}",
    "run": RUN,
    "run with a level": "Gaps run 3\nrun: 20261225\nlevel: 2\nsteps:\n1.5 hint",
}
LATER_MESSAGES = {
    "WhatsApp": "[25/12/2026, 10:02:11] Ann: {game}\n[25/12/2026, 10:03:40] Bob: {talk}",
    "WhatsApp on Android": "12/25/26, 6:51 PM - Ann: {game}\n12/25/26, 6:52 PM - Bob: {talk}",
    "WhatsApp on the web": "[10:02, 25/12/2026] Ann Lee: {game}\n[10:03, 25/12/2026] Bob: {talk}",
    "the same sender again": "[10:02] Ann: {game}\n[10:03] Ann: {talk}",
    "Telegram": "Ann, [25.12.2026 10:02]\n{game}\n\nBob, [25.12.2026 10:03]\n{talk}",
    "Discord": "Ann — Today at 10:02 AM\n{game}\nbob_42 — Today at 10:03 AM\n{talk}",
    "IRC": "10:02 <ann> {game}\n10:03 <bob> {talk}",
    "names alone": "Ann: {game}\nbob: {talk}",
    "names in brackets": "[Ann] {game}\n[Bob] {talk}",
    "names in bold": "**Ann**: {game}\n**Bob**: {talk}",
    "a reply below": "On Sunday, Ann wrote:\n{quoted}\n{talk}",
    "an earlier mail": "{game}\n\nOn Sunday, Bob wrote:\n{talk}",
    "a signature": "{game}\n-- \n{talk}",
}
ONE_MESSAGE = ["{talk}\n{game}", "{game}\n{talk}", "{game}\n\n{talk}", "{game}\n{talk}\n{game}"]


def essence(text, rules=CLASSIC):
    return [
        write_run(read) if isinstance(read, Run) else write_record(read) for read in read_all(text, rules)
    ]


def misread(shape, lines, game):
    """The lines that change what is read, or are refused."""
    wanted = essence(game, TWO_WAY) * max(shape.count("{game}"), 1)
    quoted = "\n".join(f"> {line}" for line in game.splitlines())

    def outcome(talk):
        try:
            return essence(shape.format(game=game, quoted=quoted, talk=talk), TWO_WAY)
        except GapsError as error:
            return error

    return {talk: read for talk in lines if (read := outcome(talk)) != wanted}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("shape", ONE_MESSAGE)
def test_talk_before_after_and_between_games_changes_nothing(shape, game):
    assert misread(shape, TALK, GAMES[game]) == {}


@pytest.mark.parametrize("shape", LATER_MESSAGES)
def test_a_later_message_is_talk_even_if_it_holds_a_move(shape):
    for turn, game in enumerate(GAMES.values()):
        lines = [*SUGGESTIONS, *TALK[turn :: len(GAMES)]]
        assert misread(LATER_MESSAGES[shape], lines, game) == {}, game


def test_a_deal_number_is_read_among_talk():
    assert misread("{talk}\n{game}\n{talk}", TALK, "Deal 617") == {}


def test_a_whole_conversation_around_several_games():
    talk = "\n".join(TALK)
    assert essence(talk.join(f"\n{game}\n" for game in ("", *GAMES.values(), ""))) == [
        read for game in GAMES.values() for read in essence(game)
    ]


def test_talk_around_json_is_passed_over():
    assert (
        misread("{talk}\n{game}\n{talk}\n{game}", TALK, json.dumps({"board": DEAL_1.split("\n")}, indent=1))
        == {}
    )


@pytest.mark.parametrize("moves", ["6S a13 QS b9", "6S to a13", "6S→a13", "1. 6S-a13", "6S-a13 was best"])
def test_moves_in_another_notation_are_a_slip_and_not_talk(moves):
    with pytest.raises(GapsError, match="is not a move"):
        read_all(RECORD.replace("6S-a13 QS-b9", moves), CLASSIC)


@pytest.mark.parametrize(
    "text",
    [
        *(f"{RECORD} {time}" for time in ("(took 3:20)", "10:32")),
        *(f"{RECORD}\n{more}" for more in ("KS:b10 5H-c4", "Then KS-b10", "Then: KS-b10", "R1: KS-b10")),
        RECORD.replace("moves:\n", "moevs: "),
        RECORD.replace("moves:", "mves:"),
        RUN.replace("steps:\n", "stpes: "),
        f"{RUN} 10:32",
    ],
)
def test_steps_are_never_dropped_for_what_looks_like_a_name_or_a_time(text):
    with pytest.raises(GapsError, match=r"is not a (move|time)|is no part of"):
        read_all(text, CLASSIC)


@pytest.mark.parametrize(
    "text",
    [
        RECORD.replace("moves:", "moves:\n") + ".",
        *(RECORD.replace("\n", f"{end}\n") + end for end in (",", ";;")),
    ],
)
def test_a_record_keeps_its_moves_after_a_blank_line_and_in_a_spreadsheet(text):
    assert essence(text) == essence(RECORD)


@pytest.mark.parametrize(
    "text",
    [
        "Deal 617 is a beast!\n\nAnn\n5551234",
        "Hello\n-- \nAnn\n5551234",
        "[10:32] Ann: try deal 617\n[10:33] Bob: 100",
    ],
)
def test_a_stray_number_opens_no_deal(text):
    with pytest.raises(GapsError, match="may not be the deal that is meant"):
        read_all(text, CLASSIC)
    assert read_all("Deal 617 is a beast!\n617\n-- \nAnn", CLASSIC)[0].start == 617


@pytest.mark.parametrize(
    "line",
    [
        *(f"{sender} redeals: 0" for sender in ("Jean-Luc:", "O'Brien:", "<ann>", "[Ann]")),
        *(
            "redeals: 0 - any ideas?",
            "redeals: 0. Can it be won?",
            "Redeals,0,,Player,Ann",
            "redeals: 0 left",
        ),
    ],
)
def test_a_labelled_rule_holds_whatever_stands_round_it(line):
    assert read_all(f"{line}\n{DEAL_1}", CLASSIC)[0].position.redeals_left == 0


def test_a_slip_in_a_spreadsheets_rules_is_named():
    with pytest.raises(GapsError, match="'tow-way' is not a rule set"):
        read_all(f"Rules,tow-way\n{DEAL_1}", CLASSIC)


@pytest.mark.parametrize("moves", ["6S-a13", "\n6S-a13 QS-b9", "moves:\n6S-a13", "Hi\nmoves: 6S-a13"])
@pytest.mark.parametrize("start", [DEAL_1, "Deal 1"])
def test_moves_outside_a_record_are_refused(start, moves):
    with pytest.raises(GapsError, match="moves belong in a record"):
        read_all(f"{start}\n{moves}", CLASSIC)


def test_talk_between_the_rows_of_a_table_is_passed_over():
    assert essence(DEAL_1.replace("\nTS", "\nBob: go on\nTS")) == essence(DEAL_1)


def test_moves_that_a_mail_wrapped_out_of_its_quotation_are_kept():
    game = Game(1, TWO_WAY)
    while game.moves < 10:
        game.play(game.position.legal_moves[0])
    *line, last = map(str, game.history)
    text = f"> Gaps record 1\n> deal: 1\n> moves: {' '.join(line)}\n{last}"
    assert read_all(text, TWO_WAY)[0].history == game.history


@pytest.mark.parametrize("name", ["complaint", "greeting", "legend", "question"])
@pytest.mark.parametrize("rules", [CLASSIC, TWO_WAY])
def test_a_table_among_talk_has_the_current_rules_and_all_their_redeals(name, rules):
    [game] = read_file(FIXTURES / f"table-with-a-{name}.txt", rules)
    assert (str(game.board), game.rules, game.position.redeals_left) == (DEAL_1, rules, rules.redeals)


@pytest.mark.parametrize("name", ["reply", "suggestion"])
def test_a_reply_adds_no_move_to_a_record(name):
    [game] = read_file(FIXTURES / f"record-with-a-{name}.txt", CLASSIC)
    assert list(map(str, game.history)) == ["6S-a13", "QS-b9"]


@pytest.mark.parametrize(
    ("text", "mentioned"),
    [
        (f"Sunday's two way game\n{DEAL_1}", "two-way"),
        (f"{DEAL_1}\n[10:32] Ann: is that Blue Moon?", "blue-moon"),
        (f"Not classic but Montana\n{RECORD}", "montana"),
        (f"A classic mistake\n{DEAL_1}", None),
        (f"I love two-way\nrules: two-way redeals=0\n{DEAL_1}", None),
        (f"Perks: Two-way\n{RUN}", None),
    ],
)
def test_another_rule_set_that_talk_names_is_reported(text, mentioned):
    assert next(read_each(text, CLASSIC)).mentioned == mentioned


SHORT = (FIXTURES / "short-table-with-aces.txt").read_text()
UNEVEN = SHORT.replace("5D    2S", "5D 3D 2S").replace("4D    3D", "4D      ")
MOON = str(Game(1, PRESETS["blue-moon"]).board)


@pytest.mark.parametrize(
    "text",
    [
        SHORT,
        UNEVEN,
        *(re.sub(" +", " ", table) for table in (SHORT, UNEVEN)),
        SHORT.replace("    ", "  ").replace(" ", ","),
        *(table.replace("\n", " ") for table in (SHORT, UNEVEN)),
        *(" ".join(table.split()) for table in (SHORT, UNEVEN)),
        SHORT.replace("    ", " -- "),
        SHORT.replace("    ", " -- ").replace("\n", " "),
    ],
)
def test_a_short_table_headed_by_aces_is_refused_by_its_cause(text):
    with pytest.raises(
        GapsError, match="an Ace heads each row, as in the Moons, but those need a whole pack"
    ):
        read_all(text, CLASSIC)


def test_a_moon_with_blank_gaps_is_read_if_they_line_up_and_else_refused():
    blank = MOON.replace("--", "  ")
    assert str(read_all(blank, CLASSIC)[0].board) == MOON
    squeezed = re.sub(" +", " ", blank)
    even = str(Game(1, PRESETS["red-moon"]).board).replace("--", "  ")
    tables = (squeezed, re.sub(" +", " ", even))
    on_one_line = [table.replace("\n", end) for table in (*tables, blank, even) for end in (" ", " | ")]
    for text in (*tables, *on_one_line):
        with pytest.raises(GapsError, match="as in the Moons, but its gaps are not shown"):
            read_all(text, CLASSIC)


@pytest.mark.parametrize(("columns", "between"), [(6, ","), (6, "\t"), (13, ",")])
def test_aces_down_the_first_column_of_a_full_grid_are_its_gaps(columns, between):
    rows = [between.join(rank + suit for rank in "A23456789TJQK"[:columns]) for suit in "CDHS"]
    assert read_all("\n".join(rows), CLASSIC)[0].board.gaps == (0, 13, 26, 39)


@pytest.mark.parametrize("columns", [6, 13])
@pytest.mark.parametrize(("within", "remark"), [(" ", ""), ("", ",looks hard to me")])
def test_a_space_inside_a_cell_is_not_a_blank_between_cells(columns, within, remark):
    rows = [",".join(rank + within + suit for rank in "A23456789TJQK"[:columns]) + remark for suit in "♣♦♥♠"]
    assert read_all("\n".join(rows), CLASSIC)[0].board.gaps == (0, 13, 26, 39)
