"""Finds the ideas that a puzzle cannot be won without."""

from contextlib import suppress

from gaps.core.board import Board
from gaps.core.puzzles.puzzle import Idea, rules_of
from tools.training.puzzles.proofs import needs
from tools.training.puzzles.quick_search import QuickSearch
from tools.training.puzzles.search import Search, TooLargeError

_OF_ENDINGS = tuple(idea for idea in Idea if idea not in (Idea.TWO_WAY, Idea.LOOK_AHEAD))


def ending_ideas(board: Board) -> list[Idea]:
    search = QuickSearch(rules_of(None, board))
    return [idea for idea in _OF_ENDINGS if _surely_needs(idea, search, board)]


def is_tag_proved(idea: Idea, board: Board) -> bool:
    """A whole round has its tag for being one, which takes no proof."""
    one_way = QuickSearch(rules_of(None, board))
    if idea is not Idea.TWO_WAY:
        return idea is Idea.LOOK_AHEAD or _surely_needs(idea, one_way, board)
    with suppress(TooLargeError):
        return one_way.win(board) is None
    return False


def _surely_needs(idea: Idea, search: Search, board: Board) -> bool:
    with suppress(TooLargeError):
        return needs(idea, search, board)
    return False
