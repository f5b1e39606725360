"""Progress exported here and imported there."""

import hashlib
import io
import json
import re
import shutil
from contextlib import closing
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.core.arcade.run import Run
from gaps.core.attempt import Attempt, Help
from gaps.core.game import Game
from gaps.core.medals import Medal
from gaps.core.rules import Rules
from gaps.core.stars import Stars
from gaps.store import progress_file, schema, transfer
from gaps.store.faults import FileProblem, ProgressError
from gaps.store.files import usual_folder
from gaps.store.merging import merge
from gaps.store.progress_file import encode
from gaps.store.rows import read_progress
from gaps.store.store import Store
from tests.clocks import SetClock
from tests.core.examples import FIXTURES, ONE_MOVE_FROM_WON
from tests.store.support import continued, saved, saved_run, score_in, sql
from tests.store.test_statistics import TODAY, play_daily

SAMPLE = FIXTURES / "progress-1.json"


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Store(tmp_path / "elsewhere")) as store:
        yield store


def decode(data):
    return progress_file.decode(io.BytesIO(data))


def carry(source, target):
    return transfer.add_to(target, decode(encode(source.read(read_progress)).encode()))


def go_on(store, attempt, choice=0):
    attempt.game.play(attempt.game.position.legal_moves[choice])
    store.save(attempt)


def lines(store):
    return sorted(store.load(game.id).game.steps for game in store.games(0, 99))


@pytest.mark.parametrize("name", ["store-1-played", "store-2", "store-3"])
def test_everything_arrives_and_a_second_import_changes_nothing(store, tmp_path, name):
    def contents(store):
        figures = [store.statistics(*kind) for kind in store.tallies()]
        games = store.games(0, 99), store.unfinished(), store.daily_medals(), store.streak_days()
        others = store.runs.top_ten(), store.runs.unfinished(), store.puzzles.stars(), store.puzzles.tries()
        return figures, games, others, store.settings.theme

    shutil.copy(FIXTURES / f"{name}.sqlite3", tmp_path / "gaps.sqlite3")
    with closing(Store(tmp_path)) as source:
        assert carry(source, store)
        assert contents(store) == contents(source)
        once = store.read(read_progress)
        assert not carry(source, store) and not carry(store, source)
        assert store.read(read_progress) == once


def test_the_sample_of_version_1_still_imports(store):
    transfer.add_to(store, transfer.load(SAMPLE))
    assert all(store.load(game.id) for game in store.games(0, 99))
    assert (store.count(), store.daily_medals()[date(2026, 12, 23)]) == (14, Medal.GOLD)
    assert store.runs.load("ended").initials == "ÅBC"


def test_a_later_schema_migrates_the_file(monkeypatch):
    later = (*schema.MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT NOT NULL DEFAULT 'new'",))
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    monkeypatch.setattr(schema, "VERSION", len(later))
    assert {row["note"] for row in transfer.load(SAMPLE)["games"]} == {"new"}


def test_the_better_medal_and_every_star_are_kept_and_streaks_join(store, elsewhere):
    for side, (gold, silver), star in ((store, (0, 1), Stars.NO_HINT), (elsewhere, (1, 0), Stars.NO_UNDO)):
        play_daily(side, gold)
        play_daily(side, silver, aided=True)
        side.puzzles.add_stars("room-1", Stars.SOLVED | star)
    play_daily(elsewhere, 2, won=False)
    carry(elsewhere, store)
    assert sorted(store.daily_medals().values()) == [Medal.BRONZE, Medal.GOLD, Medal.GOLD]
    assert (store.daily_streak(TODAY), store.puzzles.stars()) == (3, {"room-1": ~Stars.NONE})


def test_the_further_line_of_a_game_wins_and_help_stays_taken(store, elsewhere):
    here = saved(store, 1, "6S-a13")
    carry(store, elsewhere)
    there = continued(elsewhere)
    go_on(elsewhere, there)
    here.help.hints = 2
    store.save(here)
    carry(store, elsewhere)
    carry(elsewhere, store)
    for side in (store, elsewhere):
        assert (lines(side), continued(side).help.hints) == ([there.game.steps], 2)


def test_lines_that_went_different_ways_are_both_kept(store, elsewhere):
    here = saved(store, 1, "6S-a13")
    carry(store, elsewhere)
    there = continued(elsewhere)
    go_on(store, here, 0)
    go_on(elsewhere, there, 1)
    carry(elsewhere, store)
    go_on(store, here)
    assert not carry(elsewhere, store)
    assert lines(store) == sorted([here.game.steps, there.game.steps])


def test_a_win_elsewhere_replaces_a_loss_here_and_counts_once(store, elsewhere):
    lost = Attempt(Game(ONE_MOVE_FROM_WON), given_up=True)
    lost.conclude()
    store.save(lost)
    carry(store, elsewhere)
    won = elsewhere.load(lost.id)
    won.rewind(0)
    won.game.play_all(["KS-d12"])
    won.conclude()
    elsewhere.save(won)
    carry(store, elsewhere)
    carry(elsewhere, store)
    assert list(store.tallies().values()) == list(elsewhere.tallies().values()) == [(1, 1)]


def test_a_run_goes_on_from_where_it_got_to_elsewhere(store, elsewhere):
    run = saved_run(store, ended=False)
    carry(store, elsewhere)
    there = elsewhere.runs.load(run.id)
    score_in(there.run)
    there.initials = "'); --"
    elsewhere.runs.save(there)
    carry(elsewhere, store)
    assert (store.runs.unfinished().score, store.runs.load(run.id).initials) == (there.run.score, "'); --")


def test_the_games_of_both_sides_are_listed_in_the_order_played(store, elsewhere):
    for deal, side in enumerate((elsewhere, store, elsewhere, store), 1):
        side.clock = SetClock(1e9 + deal)
        saved(side, deal)
    carry(elsewhere, store)
    assert [game.deal for game in store.games(0, 9)] == [4, 3, 2, 1]


def test_only_settings_never_chosen_here_are_taken(store, elsewhere, open_store):
    vars(elsewhere.settings).update(theme="plum", rules=Rules(columns=5), coach=True, full_screen=True)
    elsewhere.save_settings()
    store.settings.theme = "contrast"
    carry(elsewhere, store)
    for chosen in (store.settings, open_store().settings):
        assert (chosen.theme, chosen.rules.columns, chosen.coach, chosen.full_screen) == ("contrast", 5, 0, 0)


_LINE = st.tuples(st.text("ab", max_size=3), st.integers(0, 2), st.integers(0, 2))
_SIDE = st.dictionaries(st.sampled_from("xyz"), _LINE)


@settings(max_examples=40)
@given(_SIDE, _SIDE)
def test_no_line_of_a_game_is_lost_and_merging_again_adds_nothing(ours, theirs):
    def progress(side):
        rows = [
            {
                **_GAME,
                "id": id,
                "steps": " ".join(steps),
                "played": float(played),
                "hints": hints,
                "versions": "",
            }
            for id, (steps, played, hints) in side.items()
        ]
        return {"games": rows, "results": []}

    with closing(schema.empty_store(schema.VERSION)) as db:
        merge(db, progress(ours))
        merge(db, progress(theirs))
        once = db.execute("SELECT * FROM games").fetchall()
        assert not merge(db, progress(theirs))
        assert db.execute("SELECT * FROM games").fetchall() == once
        kept = db.execute("SELECT replace(steps, ' ', ''), hints FROM games").fetchall()
    for steps, _, hints in (*ours.values(), *theirs.values()):
        assert any(line.startswith(steps) and taken >= hints for line, taken in kept)


_GAME = transfer.load(SAMPLE)["games"][0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    text = json.dumps(json.loads(SAMPLE.read_bytes()), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert decode(text.encode(encoding)) == transfer.load(SAMPLE)


@settings(max_examples=40)
@given(st.integers(0, SAMPLE.stat().st_size - 2), st.binary(max_size=1))
def test_a_changed_or_lost_byte_is_refused_or_changes_nothing(place, byte):
    data = SAMPLE.read_bytes()
    try:
        progress = decode(data[:place] + byte + data[place + 1 :])
    except ProgressError:
        return
    assert progress == decode(data)


@pytest.mark.parametrize(
    "tables",
    [
        {"dailies": [{"deal": "20261225", "medal": 9, "on_time": 1}]},
        {"dailies": [{"deal": "20261225", "medal": "gold", "on_time": 1}]},
        {"dailies": [{"deal": "20261225"}]},
        {"puzzles": [{"id": "\ud800", "stars": 1}]},
        {"tries": [{"puzzle": "a", "time": float("inf"), "solved": 1, "rating": None}]},
        {"tries": [{"puzzle": "a", "time": 1.0, "solved": 2**70, "rating": None}]},
        {"sqlite_master": []},
        {"games": [[]]},
        {"games": 3},
    ],
)
def test_rows_that_make_no_sense_are_refused_even_with_a_true_checksum(tables):
    digest = hashlib.sha256(json.dumps(tables, sort_keys=True).encode()).hexdigest()
    contents = {"gaps progress": 1, "schema": 3, "sha256": digest, "tables": tables}
    with pytest.raises(ProgressError) as refusal:
        decode(json.dumps(contents).encode())
    assert refusal.value.problem is FileProblem.DAMAGED


def test_a_garbled_row_here_spoils_neither_an_export_nor_an_import(store, elsewhere):
    saved(store, 1)
    saved(store, 2)
    carry(store, elsewhere)
    sql("UPDATE games SET played = x'00', hints = 'many' WHERE deal = '1'")
    assert len(store.read(read_progress)["games"]) == 1
    carry(elsewhere, store)
    assert [game.deal for game in store.games(0, 9)] == [2, 1]


def test_racing_a_friend_again_does_not_stop_the_next_export(store, tmp_path):
    friends, file = Run(7), tmp_path / "progress.json"
    score_in(friends)
    for _ in range(2):
        store.runs.keep_rival(friends)
        transfer.save(store.read(read_progress), file)
    assert len(transfer.load(file)["runs"]) == 1


def as_javascript_writes_it(text):
    return re.sub(r"(?<=\d)\.0(?=[,}\n])", "", json.dumps(json.loads(text), indent=2))


def test_a_file_whose_whole_numbers_have_lost_their_points_reads_the_same(store):
    transfer.add_to(store, transfer.load(SAMPLE))
    for text in (SAMPLE.read_text(), encode(store.read(read_progress))):
        resaved = as_javascript_writes_it(text)
        assert '"time": 0,' in resaved or '"seconds": 400,' in resaved
        assert decode(resaved.encode()) == decode(text.encode())
        with pytest.raises(ProgressError, match="DAMAGED"):
            decode(resaved.replace('"seconds": 400,', '"seconds": 40,').encode())


@pytest.mark.parametrize("more", ["a star", "a move", "a medal", "a game", "a rated try"])
def test_an_export_does_not_replace_a_file_that_is_further_on(store, elsewhere, tmp_path, more):
    saved(store, 1, "6S-a13")
    play_daily(store, 0, aided=True)
    store.puzzles.add_stars("room-1", Stars.SOLVED)
    carry(store, elsewhere)
    {
        "a star": lambda: elsewhere.puzzles.add_stars("room-1", Stars.NO_HINT),
        "a move": lambda: go_on(elsewhere, continued(elsewhere)),
        "a medal": lambda: elsewhere.write(lambda db: db.execute("UPDATE dailies SET medal = 3")),
        "a game": lambda: saved(elsewhere, 2),
        "a rated try": lambda: elsewhere.save(
            Attempt(Game(5), puzzle="rated-1", rated=True, help=Help(hints=1))
        ),
    }[more]()
    transfer.save(elsewhere.read(read_progress), file := tmp_path / "progress.json")
    with pytest.raises(ProgressError, match="HOLDS_MORE"):
        transfer.save(store.read(read_progress), file)
    carry(elsewhere, store)
    go_on(store, continued(store))
    transfer.save(store.read(read_progress), file)
    assert transfer.load(file) == store.read(read_progress)


def test_progress_files_are_found_by_what_they_hold(tmp_path):
    for name in ("Gaps backup.json", "laptop.json", "no ending"):
        shutil.copy(SAMPLE, tmp_path / name)
    (tmp_path / "gaps-notes.json").write_text("{}")
    found = transfer.progress_files_in([tmp_path, tmp_path / "missing"])
    assert {path.name for path, _ in found} == {"Gaps backup.json", "laptop.json", "no ending"}


def test_the_desktop_and_documents_are_where_the_system_says(tmp_path, monkeypatch):
    for kind, name in (("documents", "Dokumente"), ("desktop", "Schreibtisch")):
        (tmp_path / name).mkdir()
        monkeypatch.setattr(transfer.platformdirs, f"user_{kind}_path", lambda name=name: tmp_path / name)
    places = transfer.usual_places(usual_folder())
    assert places[0] == tmp_path / "Dokumente" and tmp_path / "Schreibtisch" in places


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_with_its_keys_in_any_order_is_listed_and_imports(tmp_path, encoding):
    contents, path = json.loads(SAMPLE.read_bytes()), tmp_path / "laptop.json"
    for keys in ((3, 2, 1, 0), (1, 2, 3, 0), (2, 0, 3, 1)):
        items = [list(contents.items())[index] for index in keys]
        path.write_text(json.dumps(dict(items), indent=8), encoding)
        assert transfer.progress_files_in([tmp_path]) and transfer.load(path) == transfer.load(SAMPLE)


def test_another_programs_tables_are_neither_imported_nor_written_over(store, tmp_path):
    (path := tmp_path / "other.json").write_text('{"tables": {"games": []}}')
    with pytest.raises(ProgressError, match="FOREIGN"):
        transfer.load(path)
    with pytest.raises(ProgressError):
        transfer.save(store.read(read_progress), path)
