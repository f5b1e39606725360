import re

import pytest

from gaps.core.errors import GapsError
from gaps.core.reading import read_all
from gaps.core.rule_text import write_rules
from gaps.core.rules import CLASSIC
from tests.core.examples import DEAL_1, FIXTURES

RUN = "Gaps run 1\nrun: 20261225\nsteps:\n0.75 4D-d4\n1.5 3H-a2\n2.25 2C-c1"
RECORD = "Gaps record 1\nrules: classic\ndeal: 1\nmoves:\n6S-a13 QS-b9\nKS-b10"
GAMES = {
    "run": RUN,
    "record": RECORD,
    "record with no moves": "Gaps record 1\nrules: two-way\ndeal: 1\nmoves:",
    "record of a table": f"Gaps record 1\nrules: two-way\ntable:\n{DEAL_1}\nmoves:\n6S-a13",
    "record that ends in its table": f"Gaps record 1\nmoves: 6S-a13\ntable:\n{DEAL_1}",
    "table": DEAL_1,
}
SIGNATURE = "See you at 8,\nA. Player\n\n-- \n221B Baker Street\n020 7946 0000\nSent from my phone"


def before_each_line(start):
    return lambda game: "".join(f"{start}{line}\n" for line in game.splitlines())


MESSAGES = {
    "a mail": f"Subject: 3 moves\n\nBeat this!\n\n{{}}\n\n{SIGNATURE}".format,
    "a mail with no blank lines": "Beat this!\n{}\nGood luck\nAnn".format,
    "a double-spaced mail": lambda game: f"Hi\n{game}\nthanks".replace("\n", "\n\n"),
    "a reply": lambda game: f"Nice!\n\nOn Sunday, Ann wrote:\n{before_each_line('> ')(game)}\nBob",
    "a question below": "{}\n\nWas 6S-a13 the mistake, or should I have waited?".format,
    "a chat": "[25/12/2026, 10:02] Ann: {}\n[25/12/2026, 10:03] Bob: lol\n[25/12/2026, 10:03] Ann: :)".format,
    "another chat": "25/12/2026, 18:51 - Ann: {}\n25/12/2026, 18:52 - Bob: 4000 points is a lot".format,
    "a chat with times above": "Ann  10:02 AM\n{}\nBob  10:03 AM\nwow".format,
    "a chat with names alone": "Ann: {}\nBob: well played".format,
    "a message a line": before_each_line("[10:02:59 PM] Ann Lee: "),
    "a name on every line": before_each_line("Ann: "),
    "small letters below": "{}\ngood luck".format,
    "a smile below": "{}\n🙂 have fun".format,
    "fences on its own lines": "```{}```".format,
}


def essence(text):
    [read] = read_all(text, CLASSIC)
    game = getattr(read, "game", read)
    return game.board, game.history, game.rules, getattr(read, "steps", None)


@pytest.mark.parametrize("message", MESSAGES)
def test_every_kind_of_game_is_read_in_every_kind_of_message(message):
    for game in GAMES.values():
        assert essence(MESSAGES[message](game)) == essence(game), game


@pytest.mark.parametrize(
    "message", ["{}", "Beat this! {} See you at 8, Ann", '[10:02] Ann: try "{}".', "`{}`", "{} good luck"]
)
def test_a_record_or_a_run_is_read_from_one_line(message):
    for game in [GAMES[name] for name in ("run", "record", "record with no moves", "record of a table")]:
        assert essence(message.format(game.replace("\n", " "))) == essence(game), game


def test_the_samples():
    def read(name):
        return read_all((FIXTURES / f"{name}.txt").read_bytes(), CLASSIC)[0]

    assert [read("run-in-a-mail").score, read("run-in-a-chat").score] == [40, 40]
    assert read("record-on-one-line").moves == 3


@pytest.mark.parametrize("message", MESSAGES)
@pytest.mark.parametrize(
    "slip",
    ["KS-b", "KSb10", "KS b10", "KS to b10", "KS→b10", "KS", "K♠-b10", "XS-b10", "redael", "then KS-b10"],
)
def test_a_slip_in_the_last_move_is_never_taken_for_the_message(message, slip):
    for game in (RECORD.replace("KS-b10", slip), RUN.replace("2C-c1", slip)):
        for text in (game, game.replace("\n", " ")):
            with pytest.raises(GapsError, match=r"is not a (move|step)"):
                read_all(MESSAGES[message](text), CLASSIC)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{RUN}\n\n3.0\n\nBye", "line 8: the time '3.0' has no step"),
        (f"{RUN}\nhint\n\nBye", "line 7: 'hint' is not a time"),
        (f"{RUN}\n3.0 two of clubs", "line 7: 'two' is not a step"),
        (f"{RUN}\nClok: off", "line 7: 'Clok: off' is no part of a run"),
        (RUN.replace("1.5", "Wait for it\n\n1.5"), "line 5: 'Wait' is not a time"),
        (RECORD.replace("KS", "\nAnd the best one:\n\nKS"), "move 3: 'And' is not a move"),
        (f"{RECORD} and then I gave up", "move 4: 'and' is not a move"),
        (f"{RECORD}\n\nredeals: 0", "asks for 'classic redeals=0', but the record has 'classic'"),
        ("Ann: Gaps record 7 deal: 1", "version 1, not '7'"),
    ],
)
def test_nothing_that_may_be_play_is_dropped(text, cause):
    with pytest.raises(GapsError, match=re.escape(cause)):
        read_all(text, CLASSIC)


@pytest.mark.parametrize(
    "below", ["\nTwo-way rules.", "rules:\n\nTwo-way\nBye!", "rules: two-way\nBye!", "# two-way"]
)
def test_rules_below_a_record_are_honoured(below):
    [game] = read_all(f"Gaps record 1\ndeal: 1\n{below}", CLASSIC)
    assert write_rules(game.rules) == "two-way"


@pytest.mark.parametrize(
    "boast",
    [
        "Gaps run 20261225\nI scored 12,340 at stage 5\nPerks: Two-way, Wild 2s, No redeals, Blue Moon",
        "Gaps-Arcade: 12.340 Punkte, Stufe 5 · Beidseitig, Tausch",
        "Mon Gaps run 5\nScore : 12 340 · niveau 5 · Double sens",
        "¡12.340 puntos en Gaps! Nivel 5. Ventajas: Doble sentido",
    ],
)
def test_a_boast_above_each_of_several_runs_changes_nothing(boast):
    runs = read_all(f"{boast}\n{RUN}\n{boast}\n{RUN}\n\n{boast}", CLASSIC)
    assert [run.score for run in runs] == [40, 40]


def test_a_deal_number_is_read_in_a_chat():
    assert read_all("[25/12/2026, 10:02] Ann: Deal 617", CLASSIC)[0].start == 617


@pytest.mark.parametrize(
    "below", ["\nJD", "\n2 tries!", "\nThe end", "gg", "lol", "al_42 — 10:03\nnice", "\n25.12.2026"]
)
def test_talk_with_no_time_is_no_part_of_a_run(below):
    assert essence(f"{RUN}\n{below}") == essence(RUN)


@pytest.mark.parametrize("slip", ["3.0 perk swap", "3,5 foo bar"])
def test_a_timed_slip_is_named_though_a_blank_line_comes_first(slip):
    with pytest.raises(GapsError, match="line 8"):
        read_all(f"{RUN}\n\n{slip}", CLASSIC)
