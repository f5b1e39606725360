"""What is said of a finished game."""

from gaps.core.attempt import Attempt, Help, Result
from gaps.core.board import Board
from gaps.core.moves import ROWS
from gaps.core.rules import Rules
from gaps.core.score import CARD_POINTS, ROW_POINTS
from gaps.core.shape import Shape
from gaps.language import number, tr, translatable, trn
from gaps.play.wording.names import deal_name, game_name
from gaps.solver.client.winnable import Difficulty, grade_of
from gaps.store.statistics import DealBest

_NEARLY = 3 / 4  # of the cards
_GRADES = {
    Difficulty.EASY: translatable("Easy"),
    Difficulty.MEDIUM: translatable("Medium"),
    Difficulty.HARD: translatable("Hard"),
}


def headline(result: Result, shape: Shape, taken: Help) -> str:
    if result.won:
        return tr("Solved!") if taken.shown_moves else tr("You win!")
    return tr("So close!") if result.home >= len(shape.cards) * _NEARLY else tr("Not this time")


def winning_score(score: int, shape: Shape) -> str:
    """Say how the score of a win adds up."""
    cards, rows = len(shape.cards) * CARD_POINTS, ROWS * ROW_POINTS
    parts = {"cards": number(cards), "rows": number(rows), "spare": number(score - cards - rows)}
    if score > cards + rows:
        return tr("{cards} for cards + {rows} for rows + {spare} for unused redeals", **parts)
    return tr("{cards} for cards + {rows} for rows", **parts)


def help_taken(taken: Help) -> str:
    """List the help that was taken, or say that there was none."""
    kinds = [
        taken.hints and trn("{n} hint", "{n} hints", taken.hints),
        taken.coach and tr("the coach"),
        taken.undone_redeals and trn("{n} undone redeal", "{n} undone redeals", taken.undone_redeals),
        taken.extra_redeals and trn("{n} extra redeal", "{n} extra redeals", taken.extra_redeals),
        taken.shown_moves and trn("{n} step played for you", "{n} steps played for you", taken.shown_moves),
    ]
    listed = ", ".join(kind for kind in kinds if isinstance(kind, str))
    sentences = [tr("Help taken: {kinds}", kinds=listed)] if listed else []
    if taken.earlier_help:
        sentences.append(tr("You had help with these cards earlier today"))
    if taken.pasted_steps:
        sentences.append(
            trn(
                "Opened with {n} step already made, so it sets no record",
                "Opened with {n} steps already made, so it sets no record",
                taken.pasted_steps,
            )
        )
    return " · ".join(sentences) or tr("No help taken")


def cards_home(board: Board) -> str:
    return tr("{home} of {cards} home", home=board.home, cards=len(board.shape.cards))


def summary(attempt: Attempt) -> str:
    """Describe the state of a game in play."""
    game, left = attempt.game, attempt.game.position.redeals_left
    parts = [game_name(attempt), cards_home(game.board), tr("Round {n}", n=game.round)]
    if left is not None:
        parts.append(trn("{n} redeal left", "{n} redeals left", left))
    return ". ".join([*parts, trn("{n} move", "{n} moves", game.moves)])


def against_best(result: Result, best: DealBest) -> str:
    """Say how a result compares with the player's other goes at the deal."""
    if result.score > best.score:
        return tr("Your best on this deal")
    return tr("Your best on this deal: {score}", score=number(best.score))


def graded_name(start: object, daily: bool, rules: Rules) -> str:
    """Return the deal's name, and its grade if it has one."""
    grade = grade_of(start, rules) if isinstance(start, int) else None
    return " · ".join([deal_name(start, daily), *([tr(_GRADES[grade])] if grade else [])])
