"""Starts puzzles: a chapter's, the next rated one, and those that come back."""

from gaps.core.attempt import Attempt
from gaps.core.puzzles.puzzle import Puzzle
from gaps.core.puzzles.standing import Standing
from gaps.language import tr
from gaps.play.puzzle_playthrough import PuzzlePlaythrough, due, waiting
from gaps.play.session.games import carry_help_over
from gaps.play.session.session import Session


def waiting_rated(session: Session) -> Puzzle | None:
    """Return the rated puzzle that the player has seen and not decided. It cannot be dodged."""
    store, begun = session.store, session.store.unfinished_rated_puzzle()
    seen = begun.puzzle if begun else session.settings.offered_puzzle
    is_open = seen and all(one.puzzle != seen for one in store.puzzles.tries())
    return store.puzzles.find(seen) if is_open else None


def rated(session: Session) -> None:
    """Open the rated puzzle that is waiting, or the next for the player's rating and choice of difficulty."""
    if puzzle := waiting_rated(session):
        start(session, puzzle)
    elif listing := Standing(session.store.puzzles.tries()).next_puzzle(session.settings.puzzle_difficulty):
        session.settings.offered_puzzle = listing.id
        start(session, listing.puzzle())
    else:
        session.front.tell(tr("You have tried every rated puzzle"))


def come_back(session: Session) -> None:
    """Open the missed puzzle that has been due for longest; if none is, a rated one."""
    if puzzles := due(session.store.puzzles, session.store.clock.now()):
        start(session, puzzles[0], is_catching_up=True)
    else:
        rated(session)


def start(session: Session, puzzle: Puzzle, is_catching_up: bool = False) -> None:
    """Open a puzzle where it was left half played. One that has come back since starts afresh."""
    store, now = session.store, session.store.clock.now()
    attempt, comeback = store.unfinished_puzzle(puzzle.id), waiting(store.puzzles).get(puzzle.id)
    if attempt and is_catching_up and comeback and attempt.started < comeback.due <= now:
        store.delete(store.row_of(attempt))
        attempt = None
    play(session, puzzle, attempt or Attempt(puzzle.game(), started=now, puzzle=puzzle.id), is_catching_up)


def play(session: Session, puzzle: Puzzle, attempt: Attempt, is_catching_up: bool = False) -> None:
    session.open("puzzle", PuzzlePlaythrough(puzzle, attempt, session.store, is_catching_up))
    carry_help_over(session, attempt)


def start_again(session: Session, playthrough: PuzzlePlaythrough) -> None:
    playthrough.abandon()
    start(session, playthrough.puzzle, playthrough.is_catching_up)


def go_on(session: Session, playthrough: PuzzlePlaythrough) -> None:
    """Leave a puzzle that is no chapter's for the next of its kind."""
    playthrough.abandon()
    (come_back if playthrough.is_catching_up else rated)(session)
