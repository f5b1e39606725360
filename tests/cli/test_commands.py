import shlex
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from gaps import __version__
from gaps.core.game import Game
from gaps.core.rules import TWO_WAY, GapPlacement, Rules
from gaps.notation.record import write_record
from gaps.store.store import Store
from tests.core.examples import DEAL_1, FIXTURES, STUCK, TWO_MOVES_FROM_WON, WON
from tests.store.support import files_in, saved, sql, store_path


@pytest.fixture
def opened(monkeypatch):
    """The games that the window was asked to open."""
    games = []
    monkeypatch.setitem(
        sys.modules, "gaps.ui.launch", SimpleNamespace(run=lambda game: games.append(game) or 0)
    )
    return games


def test_no_arguments_open_the_title(gaps, opened):
    assert (gaps(), opened) == ((0, "", ""), [None])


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
        }
    ]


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
    for command in ("show", "solve", "autoplay", "add-to-menu"):
        assert f"gaps {command}" in gaps("--help").out
        assert gaps(command, "--help").out.startswith(f"usage: gaps {command}")


RECORD = shlex.quote(str(FIXTURES / "record-1-deal.txt"))
BAD_INPUT = {
    "show": "name a game",
    "--rules two-way": "name a game",
    "show --deal 1 table.txt": "either --deal or FILE",
    "show --deal 1 --saved": "either --deal or --saved",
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
    "add-to-menu now": "unrecognized arguments",
}


@pytest.mark.parametrize(("command", "cause"), BAD_INPUT.items(), ids=BAD_INPUT.values())
def test_bad_input_gets_one_line_and_status_2(gaps, opened, command, cause):
    Path("table.txt").write_text(DEAL_1)
    status, out, err = gaps(*shlex.split(command))
    assert (status, out, err.count("\n"), opened) == (2, "", 1, [])
    assert cause in err
