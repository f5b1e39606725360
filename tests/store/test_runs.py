from datetime import date

import pytest

from gaps.core.arcade.edition import FIRST, SECOND, THIRD
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.stages import LAST_RUN
from gaps.core.arcade.steps import END, HINT, UNDO
from gaps.core.moves import REDEAL
from gaps.store.faults import FileProblem
from tests.store.support import lines_from, notices, saved_run, score_in, sql, start_process


def take(store, attempt, *steps):
    for step in steps:
        attempt.run.take(attempt.run.time + 0.125, step)
        store.runs.save(attempt)
    store.flush()


def ranking(store):
    return [run.id for run in store.runs.top_ten()]


@pytest.mark.parametrize(("number", "timed", "edition"), [(1, True, FIRST), (LAST_RUN, False, SECOND)])
def test_a_run_resumes_with_its_clock_where_it_stood(store, open_store, number, timed, edition):
    attempt = RunAttempt(Run(number, timed, edition), time=9.25)
    take(store, attempt, attempt.run.game.position.legal_moves[0], UNDO, HINT, REDEAL)
    later = open_store()
    summary = later.runs.unfinished()
    assert (summary.number, summary.stage, summary.score, summary.timed) == (
        number,
        1,
        attempt.run.score,
        timed,
    )
    resumed = later.runs.load(summary.id)
    assert (resumed.id, resumed.time) == (attempt.id, 9.25)
    for name in ("steps", "score", "clock", "redeals_left", "timed", "edition"):
        assert getattr(resumed.run, name) == getattr(attempt.run, name)


def test_a_run_survives_a_kill(open_store):
    script = """
        from gaps.core.arcade.run import RunAttempt
        from gaps.core.arcade.run import Run
        store, attempt = Store(), RunAttempt(Run(7))
        attempt.run.take(1.5, REDEAL)
        store.runs.save(attempt)
        store.flush()
        os._exit(0)
    """
    lines_from(start_process(script))
    store = open_store()
    assert store.runs.load(store.runs.unfinished().id).time == 1.5


def test_a_run_with_no_step_is_not_kept_and_ends_no_other(store):
    left, looked_at = saved_run(store, ended=False), RunAttempt(Run(2))
    store.runs.save(looked_at)
    assert (store.runs.load(looked_at.id), store.runs.unfinished().id, store.runs.top_ten()) == (
        None,
        left.id,
        [],
    )


def test_several_runs_wait_at_once_and_each_kind_can_be_found(store):
    ordinary, daily, practice = (RunAttempt(run) for run in (Run(1), Run(20261225), Run(1, timed=False)))
    for attempt in (ordinary, daily, practice):
        take(store, attempt, HINT)
    assert (store.runs.count(unfinished=True), store.runs.unfinished().id) == (3, practice.id)
    assert (
        store.runs.unfinished_ordinary().id == store.runs.unfinished_numbered(1, timed=True).id == ordinary.id
    )
    assert store.runs.unfinished_numbered(20261225, timed=True).id == daily.id
    assert store.runs.unfinished_numbered(20261225, timed=False) is None


def test_each_level_has_its_own_top_ten_and_the_highest_won_is_known(store):
    runs = [ended(store, scored(Run(1, True, THIRD, level), level)) for level in (1, 2, 3)]
    scores = [[run.score for run in store.runs.top_ten(3, level)] for level in (1, 2, 3, 4)]
    assert scores == [*([go.run.score] for go in runs), []]
    assert [store.runs.load(go.id).run.level for go in runs] == [1, 2, 3]
    assert (store.runs.highest_level_won(), store.runs.most_tables_cleared(3)) == (0, 0)
    sql("UPDATE runs SET ending = 'finished', stage = 4 WHERE level < 3")
    assert (store.runs.highest_level_won(), *map(store.runs.most_tables_cleared, (2, 3))) == (2, 0, 4)


def test_a_pasted_run_does_not_end_the_players_own(store):
    own = saved_run(store, ended=False)
    saved_run(store, pasted=True)
    assert store.runs.unfinished().id == own.id


def scored(run, moves=1):
    for _ in range(moves):
        score_in(run)
    return run


def ended(store, run, initials=""):
    attempt = RunAttempt(run, initials=initials)
    take(store, attempt, END)
    return attempt


def test_the_top_ten_are_the_best_with_the_earlier_of_equals_first(store):
    runs = [ended(store, scored(Run(1), 1 + n % 4), f"P{n}") for n in range(12)]
    saved_run(store, scoring_moves=5, timed=False)
    saved_run(store, scoring_moves=5, pasted=True)
    runs.sort(key=lambda attempt: -attempt.run.score)
    assert ranking(store) == [attempt.id for attempt in runs[:10]]


def test_a_number_is_ranked_once_for_each_player(store):
    goes = [ended(store, scored(Run(1), moves), name) for moves, name in ((2, "AL"), (3, "AL"), (1, "BO"))]
    other = ended(store, scored(Run(2)), "AL")
    assert set(ranking(store)) == {goes[1].id, goes[2].id, other.id}


def test_each_edition_has_its_own_top_ten(store):
    old = ended(store, scored(Run(1, edition=FIRST), 4))
    assert (ranking(store), store.runs.top_ten(2)) == ([old.id], [])
    new = ended(store, scored(Run(1, edition=SECOND)))
    assert (ranking(store), [run.id for run in store.runs.top_ten(1)]) == ([new.id], [old.id])


def test_the_rival_is_the_best_other_go_on_the_same_terms(store):
    low, high = ended(store, scored(Run(1))), ended(store, scored(Run(1), 2))
    for unlike in (Run(1, timed=False), Run(1, edition=SECOND), Run(2)):
        ended(store, scored(unlike, 5))
    assert store.runs.rival_for(RunAttempt(Run(1))).steps == high.run.steps
    assert store.runs.rival_for(high).steps == low.run.steps
    assert store.runs.rival_for(RunAttempt(Run(3))) is None


def test_a_friends_run_is_kept_once_and_only_as_a_rival(store):
    friends = scored(Run(20261225), 3)
    store.runs.keep_rival(friends)
    store.runs.keep_rival(friends)
    assert store.runs.rival_for(RunAttempt(Run(20261225))).steps == friends.steps
    assert sql("SELECT count(*) FROM runs") == [(1,)]
    assert not (store.runs.count() or store.runs.unfinished() or ranking(store) or store.runs.daily_scores())


def test_once_a_friend_is_beaten_the_rival_is_the_players_own_best(store):
    best, friends = ended(store, scored(Run(1), 4)), scored(Run(1))
    store.runs.keep_rival(friends)
    assert store.runs.rival_for(RunAttempt(Run(1))).steps == friends.steps
    ended(store, scored(Run(1), 2))
    assert store.runs.rival_for(RunAttempt(Run(1))).steps == best.run.steps


def test_each_days_run_has_its_best_timed_score(store):
    best = ended(store, scored(Run(20261225), 2))
    off_level = scored(Run(20261223, True, THIRD, THIRD.daily_level + 1))
    for other in (
        scored(Run(20261225)),
        scored(Run(20261224, timed=False)),
        scored(Run(99999999)),
        off_level,
    ):
        ended(store, other)
    assert store.runs.daily_scores() == {date(2026, 12, 25): best.run.score}


def test_initials_can_be_rubbed_out(store):
    attempt = ended(store, scored(Run(1)), "ABC")
    store.runs.sign(attempt, "")
    store.runs.save(attempt)
    assert store.runs.top_ten()[0].initials == ""


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("ÅЖ龍", "ÅЖ龍"), ("');", "');"), ("007", "007"), ("{0}", "{0}"), ("\x1b\0\ud800", "???")],
)
def test_initials_stay_text(store, typed, kept):
    attempt = saved_run(store)
    attempt.initials = typed
    store.runs.save(attempt)
    assert (store.runs.top_ten()[0].initials, store.runs.load(attempt.id).initials, notices(store)) == (
        kept,
        kept,
        [],
    )


def test_a_run_taken_two_ways_is_kept_both_ways_and_ranked_once(store, open_store):
    left, other = saved_run(store, ended=False), open_store()
    right = other.runs.load(left.id)
    take(store, left, HINT)
    score_in(right.run)
    take(other, right, END)
    take(store, left, END)
    rows = store.runs.row_of(left), other.runs.row_of(right)
    assert left.id == right.id and rows[0] != rows[1]
    assert [store.runs.load(row).run.steps for row in rows] == [left.run.steps, right.run.steps]
    assert (ranking(store), other.runs.rival_for(right)) == ([rows[1]], None)


def test_a_window_left_idle_puts_back_neither_steps_nor_clock_nor_initials(store, open_store):
    attempt, other = saved_run(store, ended=False), open_store()
    behind = other.runs.load(attempt.id)
    take(store, attempt, HINT)
    level = other.runs.load(attempt.id)
    attempt.time, attempt.initials = 20.0, "ABC"
    store.runs.save(attempt)
    store.flush()
    other.runs.save(behind)
    other.runs.save(level)
    kept = other.runs.load(attempt.id)
    assert (kept.run.steps, kept.time, kept.initials) == (attempt.run.steps, 20.0, "ABC")
    assert sql("SELECT count(*) FROM runs") == [(1,)]


def test_a_run_goes_on_though_another_window_begins_one(store, open_store):
    attempt = saved_run(store, ended=False)
    saved_run(open_store())
    take(store, attempt, HINT)
    assert store.runs.unfinished().id == attempt.id
    assert attempt.id not in ranking(store)


@pytest.mark.parametrize(
    "spoiling", ["steps = '1 KS-a1'", "steps = '1'", "number = 'x'", "time = 'soon'", "edition = 9"]
)
def test_a_bad_row_spoils_only_its_own_run(store, spoiling):
    good, bad = saved_run(store), saved_run(store)
    sql(f"UPDATE runs SET {spoiling} WHERE id = ?", bad.id)
    assert (store.runs.load(bad.id), ranking(store)[0]) == (None, good.id)
    assert notices(store) == [FileProblem.GAME_DAMAGED]
