"""What counts as help. Nothing else decides it, and nothing is counted that the player did not ask for."""

from collections.abc import Mapping
from datetime import date

from gaps.core.attempt import Attempt
from gaps.core.medals import Medal
from gaps.core.position import Position
from gaps.solver.advice import Advice, Verdict


def hint_is_help(advice: Advice, position: Position, only_a_win_counts: bool) -> bool:
    """One that only says "this is lost", or "redeal" when nothing else is possible, gives nothing away."""
    if only_a_win_counts and advice.verdict is Verdict.UNWINNABLE:
        return False
    return bool(advice.step and position.legal_moves and not position.goes_round)


def review_is_help(attempt: Attempt) -> bool:
    return not attempt.is_over


def review_costs_gold(daily: Attempt, medals: Mapping[date, Medal]) -> bool:
    """Whether another try could still win it, and could not after a review."""
    has_gold = medals.get(date.fromisoformat(str(daily.game.start))) is Medal.GOLD
    return not (has_gold or daily.help.aided or daily.help.reviewed)


def note_review(attempt: Attempt) -> None:
    """A finished game keeps its result. But a review shows how to win, so any play after it is helped."""
    attempt.help.reviewed = True
    attempt.help.coach |= review_is_help(attempt)


def note_play(attempt: Attempt) -> None:
    """The game has changed, by a step or an undo."""
    attempt.help.coach |= attempt.help.reviewed


def carry_over(attempt: Attempt, helped_today: bool) -> bool:
    """From another try at the same cards. Returns whether that is news to the player."""
    is_news = helped_today and not (attempt.is_over or attempt.help.aided)
    attempt.help.earlier_help |= is_news
    return is_news


def coach_starts_unasked(attempt: Attempt) -> bool:
    """Whether a coach left on in another game joins at this one's next move. It never risks a medal."""
    return not attempt.daily
