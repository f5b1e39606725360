"""These start real worker processes."""

import multiprocessing.connection
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.solver.advice import WIN_WORTH, Advice, Ending, Hint, Plan, Verdict
from gaps.solver.client import jobs
from gaps.solver.client.hints import Hints, Job
from tests.solver.positions import FOUR_KINGS, HARD, SHUTTLE, late_position, played

PROJECT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def open_hints():
    opened = []

    def open_one(position, seconds=600.0):
        opened.append(Hints(seconds))
        opened[-1].look_at(position)
        return opened[-1]

    yield open_one
    for hints in opened:
        hints.close()


def wait(hints, condition):
    give_up = time.perf_counter() + 60
    while not condition():
        assert time.perf_counter() < give_up
        time.sleep(0.005)
        hints.poll()


def answer(hints):
    hints.ask()
    wait(hints, lambda: hints.advice or hints.failed)
    return hints.advice


def started_worker(hints):
    others = set(multiprocessing.active_children())
    hints.ask()
    (worker,) = set(multiprocessing.active_children()) - others
    return worker


def test_following_hints_finishes_a_game_and_the_line_is_kept_from_move_to_move(open_hints):
    game = Game(late_position((12, 12, 9, 5), 3).board)
    hints = open_hints(game.position)
    hints.think()
    wait(hints, lambda: not hints.thinking)
    while step := answer(hints).step:
        verdict = hints.advice.verdict
        game.play(step)
        hints.look_at(game.position)
        assert step is REDEAL or hints.verdict(game.position) is verdict
    assert game.board.is_won or game.position.redeals_left == 0
    assert hints.verdict(game.position_at(0)) is not Verdict.UNKNOWN


def test_an_answer_comes_while_thinking_goes_on_and_is_never_shown_for_another_position(open_hints):
    hints = open_hints(HARD)
    played(HARD, answer(hints).line)
    assert hints.thinking
    hints.look_at(FOUR_KINGS)
    assert (hints.advice, hints.thinking) == (None, False)
    assert played(FOUR_KINGS, answer(hints).line).board.is_won
    hints.look_at(None)
    hints.poll()
    assert hints.advice is None


def test_a_flurry_of_positions_ends_with_advice_for_the_last(open_hints):
    hints = open_hints(None)
    for deal in range(1001, 1011):
        hints.look_at(Game(deal).position)
        hints.think()
    hints.look_at(FOUR_KINGS)
    assert set(answer(hints).line) == set(FOUR_KINGS.legal_moves)


def test_a_spent_budget_is_not_spent_again(open_hints):
    hints = open_hints(HARD, seconds=0.05)
    hints.think()
    wait(hints, lambda: not hints.thinking)
    hints.think()
    assert (hints.advice.verdict, hints.thinking) == (Verdict.UNKNOWN, False)


class ScriptedWorker:
    """Notes what it is asked, and answers what a test tells it to."""

    def __init__(self):
        self.requests, self.replies = [], []

    def send(self, request):
        self.requests.append(request)

    def receive(self):
        return self.replies.pop(0) if self.replies else None

    def finish(self, request, plan):
        self.replies += [(request[0], Hint(plan, {})), (request[0], None)]

    @property
    def budgets(self):
        return [job.args[1] for _, job in self.requests]


NO_WIN = Plan(Advice(Verdict.UNKNOWN, FOUR_KINGS.legal_moves[:1], Ending.REDEAL), 0.5)
WIN = Plan(Advice(Verdict.WINNABLE, FOUR_KINGS.legal_moves, Ending.WIN), WIN_WORTH)


@pytest.fixture
def scripted():
    worker = ScriptedWorker()
    hints = Hints(1, lambda: worker)
    hints.look_at(FOUR_KINGS)
    hints.ask()
    return hints, worker


def test_a_hint_that_does_not_win_is_thought_about_ever_longer_until_a_win_replaces_it(scripted):
    hints, worker = scripted
    for plan in NO_WIN, NO_WIN, WIN:
        assert hints.thinking
        worker.finish(worker.requests[-1], plan)
        hints.poll()
        assert (hints.advice, hints.verdict(FOUR_KINGS)) == (plan.advice, plan.advice.verdict)
    assert (worker.budgets, hints.thinking) == ([1, 3, 9], False)


def test_thinking_stops_in_the_end_though_the_hint_stays(scripted):
    hints, worker = scripted
    for _ in range(5):
        worker.finish(worker.requests[-1], NO_WIN)
        hints.poll()
    assert worker.budgets == [1, 3, 9, 27, 81]
    assert (hints.advice, hints.thinking) == (NO_WIN.advice, False)


def test_a_withdrawn_hint_is_left_alone_until_it_is_asked_for_again(scripted):
    hints, worker = scripted
    worker.finish(worker.requests[-1], NO_WIN)
    hints.poll()
    hints.withdraw()
    hints.think()
    assert (hints.advice, hints.thinking, worker.requests[-1]) == (NO_WIN.advice, False, None)
    hints.ask()
    assert hints.thinking


def test_the_answer_to_a_dropped_request_is_not_taken_for_the_next(scripted):
    hints, worker = scripted
    hints.look_at(HARD)
    hints.ask()
    worker.finish(worker.requests[0], WIN)
    hints.poll()
    assert (hints.advice, hints.thinking) == (None, True)


def test_moves_that_only_go_round_are_not_advised(open_hints):
    for position, ending in (SHUTTLE, Ending.REDEAL), (replace(SHUTTLE, redeals_left=0), Ending.STOP):
        hints = open_hints(position)
        hints.ask()
        assert (hints.advice, hints.thinking) == (Advice(Verdict.UNWINNABLE, (), ending), False)


def test_a_job_waits_for_a_hint_that_was_asked_for_and_then_starts_again(open_hints):
    hints, job = open_hints(FOUR_KINGS), Job(partial(jobs.solve, SHUTTLE, 1))
    hints.work_on(job)
    hints.ask()
    wait(hints, lambda: hints.work_on(job) or hints.advice)
    assert played(FOUR_KINGS, hints.advice.line).board.is_won
    wait(hints, lambda: hints.work_on(job) or job.is_done)
    assert job.result.advice.verdict is Verdict.UNWINNABLE


def test_a_job_that_starts_again_does_not_go_back_on_what_it_has_shown():
    worker = ScriptedWorker()
    hints, job, other = Hints(1, lambda: worker), Job(print), Job(print)
    for results, shown in (
        (["rough", "fair"], "fair"),
        (["rough"], "fair"),
        (["rough", "fair", "fine"], "fine"),
    ):
        hints.work_on(other)
        hints.work_on(job)
        worker.replies += [(worker.requests[-1][0], result) for result in results]
        hints.poll()
        assert job.result == shown


def test_a_worker_that_dies_is_replaced(open_hints):
    hints = open_hints(FOUR_KINGS)
    started_worker(hints).kill()
    wait(hints, lambda: hints.advice)
    assert (hints.advice.verdict, hints.failed) == (Verdict.WINNABLE, False)


@posix_only
def test_a_death_is_noticed_even_if_the_pipe_stays_open_as_it_does_on_windows(open_hints, monkeypatch):
    held, open_pipe = [], multiprocessing.connection.Pipe

    def pipe_held_open(duplex):
        near_end, far_end = open_pipe(duplex)
        held.append(multiprocessing.connection.Connection(os.dup(far_end.fileno())))
        return near_end, far_end

    monkeypatch.setattr(multiprocessing.connection, "Pipe", pipe_held_open)
    hints = open_hints(FOUR_KINGS)
    started_worker(hints).kill()
    wait(hints, lambda: hints.advice)
    assert (hints.advice.verdict, len(held)) == (Verdict.WINNABLE, 2)


def test_a_worker_that_cannot_start_is_tried_a_few_times_and_again_when_asked(open_hints, monkeypatch):
    attempts = []

    def refuse(process):
        attempts.append(process)
        raise OSError("too many processes")

    hints = open_hints(FOUR_KINGS)
    with monkeypatch.context() as patch:
        patch.setattr(multiprocessing.context.SpawnProcess, "start", refuse)
        assert (answer(hints), hints.failed, hints.thinking) == (None, True, False)
        for _ in range(50):
            hints.think()
            hints.poll()
    assert len(attempts) == 3
    assert answer(hints).verdict is Verdict.WINNABLE


@posix_only
def test_the_worker_ignores_ctrl_c_from_its_first_moment_and_is_gone_after_close(open_hints):
    hints = open_hints(FOUR_KINGS)
    worker = started_worker(hints)
    wait(hints, lambda: os.kill(worker.pid, signal.SIGINT) or hints.advice)
    assert worker.is_alive()
    assert os.getpriority(os.PRIO_PROCESS, worker.pid) > min(os.getpriority(os.PRIO_PROCESS, 0), 18)
    hints.close()
    assert not worker.is_alive()


def test_a_busy_worker_ends_with_a_killed_window_which_never_imported_numpy():
    script = """if True:
        import sys, time
        from gaps.solver.client.hints import Hints
        from tests.solver.positions import HARD
        hints = Hints(600)
        hints.look_at(HARD)
        hints.ask()
        while not hints.advice:
            time.sleep(0.01)
            hints.poll()
        print(hints.thinking, "numpy" in sys.modules, flush=True)
        time.sleep(600)
    """
    window = subprocess.Popen([sys.executable, "-c", script], cwd=PROJECT, stdout=subprocess.PIPE, text=True)
    try:
        assert window.stdout.readline().split() == ["True", "False"]
    finally:
        window.kill()
    # The worker inherited this pipe, so it reaches its end only when the worker is gone too.
    assert window.communicate(timeout=30)[0] == ""
