import shlex
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from gaps import __version__
from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.record import write_run
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import Choice
from gaps.core.game import Game
from gaps.core.puzzles.catalogue import chapters
from gaps.core.reading import read_games
from gaps.core.record import write_record
from gaps.core.rule_text import parse_rules
from gaps.core.rules import TWO_WAY, GapPlacement, Rules
from gaps.play.session import opening
from gaps.play.session.opening import NewRun
from gaps.play.session.session import Session
from gaps.solver.client.hints import Hints
from gaps.solver.client.winnable import Difficulty, graded_deals
from gaps.store.store import Store
from tests.core.arcade.support import clear
from tests.core.examples import DEAL_1, FIXTURES, STUCK, TWO_MOVES_FROM_WON, WON
from tests.store.support import files_in, saved, sql, store_path


@pytest.fixture
def opened(monkeypatch):
    """The games that the window was asked to open."""
    games = []
    monkeypatch.setitem(
        sys.modules, "gaps.ui.launch", SimpleNamespace(run=lambda game, speech=False: games.append(game) or 0)
    )
    return games


def test_no_arguments_open_the_title(gaps, opened):
    assert (gaps(), opened) == ((0, "", ""), [None])


def test_speech_goes_with_the_title_a_game_or_a_run(gaps, monkeypatch):
    calls = []
    monkeypatch.setitem(
        sys.modules, "gaps.ui.launch", SimpleNamespace(run=lambda *given: calls.append(given))
    )
    for command in ("--speech", "--speech 7", "arcade --speech", "7"):
        gaps(*command.split())
    assert [(type(opening), speech) for opening, speech in calls] == [
        (type(None), True),
        (Game, True),
        (NewRun, True),
        (Game, False),
    ]


def test_the_window_opens_a_run_from_a_file(gaps, opened):
    gaps("-", stdin="Gaps run 1\nrun: 8\nsteps:\n1 hint")
    assert [(run.number, len(run.steps)) for run in opened] == [(8, 1)]


def test_a_run_opens_at_the_level_asked_for_and_a_random_one_at_the_players_own(gaps, opened, gaps_home):
    for flags in ("--run 7 --level 9", "--run 20261225", "", ""):
        gaps("arcade", *flags.split())
    with closing(Store(gaps_home)) as store:
        won = Run(1, edition=NEWEST)
        while not won.is_over:
            won.take(won.time, Choice(None)) if won.offer else clear(won)
        store.runs.save(RunAttempt(won))
        session, runs = Session(store, Hints(), Mock()), []
        for each in opened:
            opening.start(session, each)
            runs.append(session.playthrough.run)
    assert [(run.edition.number, run.level) for run in runs] == [(3, 9), (3, 1), (3, 2), (3, 2)]
    assert [run.number for run in runs[:2]] == [7, 20261225] and runs[2].number != runs[3].number


def test_show_prints_a_run_as_it_stands(gaps):
    run = Run(20261225)
    run.take(1.5, run.game.position.legal_moves[0])
    Path("run.txt").write_text(write_run(run))
    [table] = gaps(
        "show",
        "-",
        "--json",
        "--redeals",
        run.redeals_left,
        stdin=write_record(Game(run.game.start, replace(run.game.rules, redeals=run.redeals_left)))
        + str(run.game.last_step),
    ).objects
    shown, over = gaps("show", "run.txt", "-", "--json", stdin=write_run(run) + "9999 hint").objects
    edition = {"edition": 1, "ending": None, "offer": [], "perks": []}
    wanted = table | edition | {"stage": 1, "score": run.score, "clock": pytest.approx(run.clock)}
    assert {key: shown[key] for key in wanted} == wanted
    assert (shown["status"], over["status"], over["clock"]) == ("playing", "lost", 0)
    assert "# run 20261225, stage 1, " in (text := gaps("show", "run.txt").out)
    assert gaps("show", "-", "--json", stdin=text).objects[0]["board"] == shown["board"]


def test_each_listed_puzzle_reads_back_and_its_line_wins(gaps, opened):
    listed = gaps("puzzles", "--json")
    assert [list(puzzle) for puzzle in listed.objects[:1]] == [["id", "chapter", "rules", "board", "line"]]
    for puzzle, game in zip(listed.objects, read_games(listed.out, Rules()), strict=True):
        game.play_all(puzzle["line"])
        assert (game.board.is_won, game.rules) == (True, parse_rules(puzzle["rules"]))
    last = listed.objects[-1]
    gaps("--puzzle", last["id"])
    assert (opened[0].id, opened[0].chapter) == (last["id"], len(chapters()))
    assert last["id"] in gaps("puzzles").out


def test_review_names_the_move_that_lost(gaps):
    chapter = next(chapter for chapter in chapters() if chapter.example.bad)
    board, bad = chapter.example.board, str(chapter.example.bad)
    text = write_record(Game(board, chapter.puzzles[0].rules.fitted_to(board.shape)))
    [review] = gaps("review", "-", "--moves", bad, "--json", stdin=text).objects
    [mistake] = review["mistakes"]
    line = mistake.pop("line")
    [(kind, what)] = mistake.pop("why").items()
    assert what in {"frozen": [move[:2] for move in line], "barred": line}[kind]
    assert (review["verdicts"], mistake) == (
        ["winnable", "unwinnable"],
        {"step": 1, "move": bad, "proved": True},
    )
    assert gaps("review", "-", "--moves", bad, stdin=text).out.startswith(f"round 1: lost at step 1, {bad};")
    [won] = gaps("review", "-", "--moves", " ".join(line), "--json", stdin=text).objects
    assert (won["verdicts"], won["mistakes"]) == (["winnable"] * (len(line) + 1), [])
    assert (len(won["chances"]), won["chances"][-1], won["costly"]) == (len(line) + 1, 1, [])
    [costly] = review["costly"]
    assert (costly.pop("cost") > 0.5, costly) == (True, {"step": 1, "move": bad, "better": line[0]})


def test_review_words_a_round_with_no_mistake(gaps):
    said = gaps("review", "-", stdin=f"{WON}\n{STUCK}\n{TWO_MOVES_FROM_WON}").out
    rounds = [game.splitlines()[0] for game in said.split("\n\n")]
    assert rounds == ["round 1: won", "round 1: unwinnable as dealt", "round 1: still winnable"]


def test_deals_lists_a_grade_for_the_rules_given(gaps):
    listed = gaps("deals", "--grade", "hard", "--rules", "two-way", "--json").objects
    assert listed == [{"deal": deal} for deal in graded_deals(TWO_WAY, Difficulty.HARD)]
    assert gaps("deals", "--grade", "Easy").out.split() == list(
        map(str, graded_deals(Rules(), Difficulty.EASY))
    )


@pytest.mark.parametrize("arguments", [["--deal", "# 00617"], ["Daily deal 617"], ["#617"]])
def test_a_deal_number_may_be_given_as_a_screen_shows_it(gaps, arguments):
    assert gaps("show", *arguments) == gaps("show", "--deal", 617)


@pytest.mark.parametrize("shape", ["--columns 5", "--rules house-of-commons", "--rules red-moon"])
def test_a_table_of_any_shape_is_dealt_and_read_back(gaps, shape):
    text = gaps("show", "--deal", 3, *shape.split()).out
    for flags in ([], shape.split()):
        assert gaps("show", "-", *flags, stdin=text).out == text.replace("deal 3", "typed table")


@pytest.mark.parametrize(
    ("written_as", "flags", "rules"),
    [
        ("", "", "two-way redeals=2"),
        ("", "--redeals 0", "two-way redeals=0"),
        ("", "--rules spaces", "spaces"),
        ("--json", "--rules two-way", "two-way redeals=2"),
        ("--json", "--redeals 1", "two-way redeals=1"),
        ("--json", "--rules spaces", "spaces"),
    ],
)
def test_what_show_prints_keeps_its_rules_unless_flags_change_them(gaps, opened, written_as, flags, rules):
    text = gaps("show", "--deal", 1, "--rules", "two-way", "--moves", "redeal", *written_as.split()).out
    gaps("-", *flags.split(), stdin=text)
    assert opened[0].rules == parse_rules(rules)


def test_the_window_opens_the_first_game_after_the_moves(gaps, opened):
    Path("tables.txt").write_text(f"{DEAL_1}\n\n{DEAL_1.replace('JD 2D', '2D JD')}")
    gaps("tables.txt", "--rules", "two-way", "--moves", "6S-a13")
    [game] = opened
    assert (str(game.start), game.rules, game.place) == (DEAL_1, TWO_WAY, 1)


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        (
            "--rules spaces --twos-first",
            Rules(redeal_any_time=True, gaps=GapPlacement.RANDOM, twos_first=True),
        ),
        ("--direction two-way --redeals 3 --redeal-when any-time", TWO_WAY),
        ("--redeals 0 --rules two-way --redeal-when stuck", Rules(two_way=True, redeals=0)),
        ("--redeals unlimited --gaps ends", Rules(redeals=None, gaps=GapPlacement.ROW_ENDS)),
    ],
)
def test_flags_change_the_preset(gaps, opened, flags, rules):
    gaps("--deal", 5, *flags.split())
    assert opened[0].rules == rules


def test_show_json(gaps):
    assert gaps("show", "--deal", 1, "--moves", "6S-a13", "--json").objects == [
        {
            "board": DEAL_1.replace("6S", "--").replace("5S --", "5S 6S").splitlines(),
            "legal": ["QS-b9", "5H-c4", "JC-d10"],
            "history": ["6S-a13"],
            "redeals_left": 2,
            "home": 0,
            "status": "playing",
            "rules": "classic",
        }
    ]


def test_show_says_which_rules_it_used_and_how_to_ask_for_those_in_the_talk(gaps):
    greeting = FIXTURES / "table-with-a-greeting.txt"
    text = gaps("show", greeting).out
    assert "# typed table, classic, " in text
    assert "only mentions montana; to play by it, write 'rules: montana'" in text
    [shown] = gaps("show", greeting, "--json").objects
    assert (shown["rules"], shown["rules_mentioned"]) == ("classic", "montana")
    assert gaps("show", "-", "--json", stdin=text).objects[0]["rules"] == "classic"
    for asked in (["--rules", "montana"], []):
        label = "" if asked else "rules: montana\n"
        [shown] = gaps("show", "-", "--json", *asked, stdin=label + greeting.read_text()).objects
        assert (shown["rules"], "rules_mentioned" in shown) == ("montana", False)


def test_what_show_prints_reads_back(gaps):
    text = gaps("show", "--deal", 1).out
    assert text.startswith(DEAL_1)
    assert "6S-a13 QS-b9 5H-c4" in text
    assert gaps("show", "-", "--json", stdin=text).objects[0]["board"] == DEAL_1.splitlines()


def test_each_table_of_each_file_is_a_game_in_order(gaps):
    Path("two.txt").write_text(f"{WON}\n\n{STUCK}")
    shown = gaps("show", "two.txt", "--json", "-", "1", "--redeals", "0", stdin=str(STUCK)).objects
    assert [game["status"] for game in shown] == ["won", "lost", "lost", "playing"]


def test_unlimited_redeals_are_null(gaps):
    assert gaps("show", "--deal", 1, "--redeals", "unlimited", "--json").objects[0]["redeals_left"] is None


def test_a_record_brings_its_own_rules_and_flags_may_agree(gaps):
    record = write_record(Game(1, TWO_WAY))
    for flags in ([], ["--rules", "two-way"], ["--redeals", "3"]):
        assert gaps("show", "-", "--json", *flags, stdin=record).objects[0]["redeals_left"] == 3


def test_show_saved_prints_the_last_game_and_alters_nothing(gaps, gaps_home):
    with closing(Store()) as store:
        saved(store, 2)
        saved(store, 1, "6S-a13")
        assert gaps("show", "--saved", "--json").objects[0]["history"] == ["6S-a13"]
    before = files_in(gaps_home)
    assert gaps("show", "--saved", "--json", "--moves", "QS-b9").objects[0]["history"] == ["6S-a13", "QS-b9"]
    assert files_in(gaps_home) == before


def test_show_saved_makes_no_store(gaps, gaps_home):
    assert gaps("show", "--saved") == (2, "", f"gaps: there is no saved game in {gaps_home}\n")
    assert not gaps_home.exists()


def test_show_saved_leaves_a_newer_or_damaged_store_where_it_is(gaps, gaps_home):
    Store().close()
    sql("PRAGMA user_version = 99")
    assert "newer version" in gaps("show", "--saved").err
    store_path().write_bytes(b"junk" * 99)
    assert "cannot be read" in gaps("show", "--saved").err
    assert list(files_in(gaps_home).values()) == [b"junk" * 99]


def test_solve_gives_a_line_only_for_a_win(gaps):
    winnable, lost = gaps("solve", "-", "--json", stdin=f"{TWO_MOVES_FROM_WON}\n{STUCK}").objects
    assert (winnable["verdict"], winnable["line"]) == ("winnable", ["QS-d11", "KS-d12"])
    assert (lost["verdict"], lost["line"], set(lost)) == ("unwinnable", [], {"verdict", "line", "seconds"})
    text = gaps("solve", "-", stdin=str(TWO_MOVES_FROM_WON)).out
    assert text.startswith("winnable in 2 moves")
    assert text.endswith(": QS-d11 KS-d12\n")


def test_autoplay_lines_replay_to_what_they_claim(gaps):
    results = gaps("autoplay", "--deal", "7-8", "--rules", "two-way", "--seconds", 0.02, "--json").objects
    assert [result["deal"] for result in results] == [7, 8]
    for result in results:
        game = Game(result["deal"], TWO_WAY)
        game.play_all(result["line"])
        assert game.board.is_won == result["won"]


def test_autoplay_ends_with_the_win_rate(gaps):
    game, rate = gaps("autoplay", "--deal", 7, "--seconds", 0.02).out.splitlines()
    assert rate == ("won 1 of 1 (100.0%)" if game.startswith("deal 7: won") else "won 0 of 1 (0.0%)")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this menu")
def test_add_to_menu_prints_the_entry(gaps, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert Path(gaps("add-to-menu").out.strip()).is_file()


def test_version_and_help(gaps):
    assert gaps("--version") == (0, f"gaps {__version__}\n", "")
    for command in ("arcade", "show", "solve", "review", "autoplay", "puzzles", "deals", "add-to-menu"):
        assert f"gaps {command}" in gaps("--help").out
        assert gaps(command, "--help").out.startswith(f"usage: gaps {command}")


RECORD = shlex.quote(str(FIXTURES / "record-1-deal.txt"))
BAD_INPUT = {
    "show": "name a game",
    "--rules two-way": "name a game",
    "show --deal 1 table.txt": "either --deal or FILE",
    "show --deal 1 --saved": "either --deal or --saved",
    "arcade --level 10": "'10' is not a level; edition 3 has levels 1 to 9",
    "show --deal 0": "'0' is not a deal number",
    "show --deal 1-3": "'1-3' is not a deal number",
    "show --deal": "expected one argument",
    "show --deal 1 --rules canfield": "invalid choice: 'canfield'",
    "show --deal 1 --redeals 4": "invalid choice: '4'",
    "show --deal 1 '--odd\nflag'": "unrecognized arguments",
    "show --deal 1 --moves '6S-a13 KS-b9'": "--moves: move 2: KS-b9 is not legal",
    "show table.txt missing.txt": "missing.txt: cannot be read",
    "show -": "standard input: there is nothing to read",
    "show table.txt --twos-first": "this table is already dealt",
    f"show {RECORD} --rules two-way": "has the rules 'classic', but the flags ask for 'two-way'",
    f"show {RECORD} --redeals 1": "the flags ask for 'classic redeals=1'",
    f"show {RECORD} --twos-first": "the flags ask for 'classic twos-first'",
    "--deal 1 show": "the command comes first",
    "solve --deal 1 --seconds nan": "'nan' is not a number above 0",
    "solve --deal 1 --seconds inf": "'inf' is not a number above 0",
    "solve --deal 1 --seconds -1": "'-1' is not a number above 0",
    "solve --deal 1 --seconds soon": "'soon' is not a number above 0",
    "autoplay": "required: --deal",
    "autoplay --deal 9-2": "runs backwards",
    "autoplay --deal 1-": "'1-' is not a deal number",
    f"autoplay --deal 1-{'9' * 20}": "the most is 1,000,000",
    "show table.txt --columns 7": "13 columns, but columns=7",
    "show table.txt --rules red-moon": "13 columns, but red-moon has 14",
    "show stated.txt --rules classic": "has the rules 'two-way', but the flags ask for 'classic",
    "show --deal 1 --columns 14": "invalid choice: '14'",
    "show --deal 1 --rules blue-moon --columns 13": "columns does not go with blue-moon",
    "show --deal 1 --rules blue-moon --twos-first": "twos-first does not go with blue-moon",
    "autoplay --deal 1 --rules red-moon --gaps random": "gaps=random does not go with red-moon",
    "show game1": "game1: cannot be read",
    "show run.txt --redeals 1": "--redeals does not go with an arcade run",
    "show run.txt --moves redeal": "--moves does not go with an arcade run",
    "solve run.txt": "an arcade run is none",
    "review run.txt": "an arcade run is none",
    "review": "name a game",
    "--puzzle nothing": "'nothing' is not a puzzle",
    f"--puzzle {chapters()[0].puzzles[0].id} --deal 1": "--deal does not go with --puzzle",
    "arcade --run 0": "'0' is not a run number",
    "deals": "required: --grade",
    "deals --grade easy --columns 7": "columns=7 has no graded deals",
    "add-to-menu now": "unrecognized arguments",
}


@pytest.mark.parametrize(("command", "cause"), BAD_INPUT.items(), ids=BAD_INPUT.values())
def test_bad_input_gets_one_line_and_status_2(gaps, opened, command, cause):
    Path("table.txt").write_text(DEAL_1)
    Path("stated.txt").write_text(f"rules: two-way\n{DEAL_1}")
    Path("run.txt").write_text(write_run(Run(1)))
    status, out, err = gaps(*shlex.split(command))
    assert (status, out, err.count("\n"), opened) == (2, "", 1, [])
    assert cause in err
