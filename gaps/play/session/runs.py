"""Starts arcade runs: new, resumed, raced, watched and reviewed."""

from collections.abc import Callable
from datetime import date

from gaps.core.arcade.edition import NEWEST, SECOND
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import RunEnding
from gaps.core.arcade.tuning import Modifier
from gaps.core.attempt import Attempt
from gaps.core.deals import daily_deal
from gaps.language import tr
from gaps.play.events import Updated
from gaps.play.run_playthrough import RunPlaythrough, WatchedRun, last_game
from gaps.play.session.games import Reviewed
from gaps.play.session.session import Session
from gaps.play.wording import arcade as words


def open_level(session: Session) -> int:
    """Return the player's own level: the highest that is open."""
    stored = session.store.runs
    return NEWEST.open_level(stored.highest_level_won(), stored.most_tables_cleared(SECOND.number))


def level_after(session: Session, run: Run) -> int:
    """Return the level to play next: one up from a run that was won, or else the same, if that is open."""
    highest = open_level(session)
    return min((run.level or highest) + (run.ending is RunEnding.FINISHED), highest)


def hardship(level: int) -> Modifier:
    """Return what a level adds to those below it."""
    return NEWEST.levels[level - 1]


def new_run(session: Session, number: int | None = None, level: int | None = None) -> None:
    """Start a run: by default any number, at the player's own level."""
    number, level = number or session.any_number(), level or open_level(session)
    _begin(session, Run(number, not session.settings.practice, NEWEST, level))


def daily_run(session: Session, day: date | None = None) -> None:
    """Start a day's run, by default that of the day that it is now. Its level is the same for everyone."""
    new_run(session, daily_deal(day or session.store.clock.today()), NEWEST.daily_level)


def again(session: Session, run: Run) -> None:
    """Start over on the same tables, which only the same edition and level have."""
    _begin(session, Run(run.number, run.timed, run.edition, run.level))


def race(session: Session, recorded: Run) -> None:
    """Play against a recording, under its own edition, or the scores could not be compared."""
    session.store.runs.keep_rival(recorded)
    timed = recorded.timed and not session.settings.practice
    _begin(session, Run(recorded.number, timed, recorded.edition, recorded.level))


def resume(session: Session, run_id: str) -> None:
    if attempt := _load(session, run_id):
        attempt.initials = attempt.initials or session.settings.initials
        play(session, attempt, is_paused=True)


def open_record(session: Session, run: Run) -> None:
    """Open a pasted run. One that has steps is someone's record, and is watched."""
    if not run.steps:
        race(session, run)
        return
    own = _unfinished_go(session, run)
    if own and own.run.timed and own.run.steps[: len(run.steps)] == run.steps:
        resume(session, own.id)  # watching it would show its cards with no clock
        session.front.tell(tr("That is your own run, which is still to be finished"))
    else:
        watch(session, run)


def watch(session: Session, recorded: Run) -> None:
    session.open("watched_run", playthrough := WatchedRun(recorded))
    playthrough.deal()


def review(session: Session, run: Run) -> None:
    """Show the review of a run's last table, which is not kept as a game of its own."""
    if game := last_game(run):
        name = " · ".join(
            [words.run_name(run.number, run.timed, run.level), words.stage_name(run.stage, run.last_stage)]
        )
        session.front.show("review", Reviewed(Attempt(game, given_up=not game.board.is_won), name), True)
    else:
        session.front.tell(tr("No card was moved on the last table"))


def with_stored(session: Session, run_id: str, use: Callable[[Session, Run], None]) -> None:
    """Do one of these with a run from the store."""
    if attempt := _load(session, run_id):
        use(session, attempt.run)


def end_first(session: Session, playthrough: RunPlaythrough, verb: str, go_on: Callable[[], object]) -> None:
    """Go on to another run once the player has agreed to end this one, so that its score counts."""

    def end() -> None:
        playthrough.give_up()
        go_on()

    if playthrough.run.steps:
        session.front.ask(tr("End this run?"), tr("The score you have will stand."), verb, end)
    else:
        go_on()


def leave_guide(session: Session, attempt: RunAttempt) -> None:
    """Give a guided run to the player alone."""
    session.settings.lesson_offered = True
    play(session, attempt)


def play(session: Session, attempt: RunAttempt, is_paused: bool = False) -> RunPlaythrough:
    """Open an attempt, with a guide for a newcomer, and save it at every step."""
    playthrough = RunPlaythrough(attempt, session.store.runs.rival_for(attempt), is_paused)
    # Each step is noted once. A second save would have to wait for the disk.
    playthrough.listen(lambda event: session.store.runs.save(attempt) if isinstance(event, Updated) else None)
    session.open("guided_run" if session.is_newcomer and attempt.run.target else "run", playthrough)
    return playthrough


def _begin(session: Session, run: Run) -> None:
    """Start a run, or resume the go at it that is paused: a second would show the first its cards."""
    session.leave()
    if paused := _unfinished_go(session, run):
        resume(session, paused.id)
    else:
        play(session, RunAttempt(run, initials=session.settings.initials)).deal()


def _unfinished_go(session: Session, run: Run) -> RunAttempt | None:
    paused = session.store.runs.unfinished_numbered(run.number, run.timed)
    is_same = paused and (paused.edition, paused.level) == (run.edition.number, run.level)
    return session.store.runs.load(paused.id) if paused and is_same else None


def _load(session: Session, run_id: str) -> RunAttempt | None:
    if not (attempt := session.store.runs.load(run_id)):
        session.front.tell(tr("That game could not be read"))
    return attempt
