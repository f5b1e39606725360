"""What counts as help. Nothing else decides it, and nothing is counted that the player did not ask for."""

from collections.abc import Mapping
from datetime import date

from gaps.core.attempt import Attempt
from gaps.core.medals import Medal
from gaps.core.position import Position
from gaps.solver.advice import Advice, Verdict


def hint_is_help(advice: Advice, position: Position, only_a_win_counts: bool) -> bool:
    """Return whether advice gives anything away. "This is lost" and a forced "redeal" do not."""
    if only_a_win_counts and advice.verdict is Verdict.UNWINNABLE:
        return False
    return bool(advice.step and not position.is_at_a_standstill)


def review_is_help(attempt: Attempt) -> bool:
    """Return whether a review would help with this try, as it does until the game is over."""
    return not attempt.is_over


def review_costs_gold(daily: Attempt, medals: Mapping[date, Medal]) -> bool:
    """Return whether another try at a daily could still win gold, and could not after a review."""
    has_gold = medals.get(date.fromisoformat(str(daily.game.start))) is Medal.GOLD
    return not (has_gold or daily.help.aided or daily.help.reviewed)


def note_review(attempt: Attempt) -> None:
    """Note a review. It shows how to win, so any play after it is helped; a result that stands is not."""
    attempt.help.reviewed = True
    attempt.help.coach |= review_is_help(attempt)


def note_play(attempt: Attempt) -> None:
    """Note a step or an undo, which is helped if the game has been reviewed."""
    attempt.help.coach |= attempt.help.reviewed


def carry_over(attempt: Attempt, helped_today: bool) -> bool:
    """Count today's help with the same cards against this try. Return whether that is news."""
    is_news = helped_today and not (attempt.is_over or attempt.help.aided)
    attempt.help.earlier_help |= is_news
    return is_news


def coach_starts_unasked(attempt: Attempt) -> bool:
    """Whether a coach left on in another game joins at this one's next move. It never risks a medal."""
    return not attempt.daily
