"""What the assistant says."""

from gaps.core.chains import chain_of
from gaps.core.moves import Move, row_and_column
from gaps.language import tr, trn
from gaps.play.assistant import Assistant, Detail
from gaps.play.wording import reasons
from gaps.play.wording.names import card_name
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Advice, Ending, Verdict

_NEAR = 3  # moves, which anyone can follow


def status(assistant: Assistant) -> Message | None:
    if assistant.is_waiting:
        return Message(tr("Thinking…"), Tone.HELP)
    if assistant.is_playing:
        return Message(tr("Playing for you. Any key or click takes over."), Tone.HELP)
    if assistant.failed:
        return Message(tr("The hint could not be worked out just now. Try again in a moment."), Tone.WARNING)
    return None


def hint(advice: Advice, assistant: Assistant) -> Message:
    """The hint, or as much of it as a nudge gives away."""
    if not advice.line:
        sentences = [_with_no_move(advice, assistant)]
    elif assistant.detail is Detail.MOVE:
        move = advice.line[0]
        sentences = [
            tr("Move the {card}.", card=card_name(move.card)),
            _why(move, assistant),
            _outlook(advice, assistant),
        ]
    else:
        gap, goal = advice.line[0].cell, reasons.goal(assistant.reason)
        row, column = reasons.row_letter(gap), row_and_column(gap)[1] + 1
        where = tr("Start at the gap in row {row}, column {column}.", row=row, column=column)
        more = tr("Nudge again for the gap.") if goal and assistant.detail is Detail.GOAL else where
        sentences = [goal, more, "" if advice.ending is Ending.WIN else _outlook(advice, assistant)]
    return Message(" ".join(filter(None, sentences)), Tone.HELP)


def _why(move: Move, assistant: Assistant) -> str:
    """One reason that a person can check: a goal, the cards that come home, the order, or a long chain."""
    position, because, homes = assistant.position, reasons.because(assistant.reason), assistant.cards_home
    if len(position.legal_moves) == 1:
        return tr("It is the only move.")
    if because and assistant.reason.moves <= _NEAR:
        return because
    lead = homes.get(move, 0) - max((home for other, home in homes.items() if other != move), default=0)
    if lead >= 1:
        return trn(
            "On average, it brings {n} more card home than any other.",
            "On average, it brings {n} more cards home than any other.",
            round(lead),
        )
    left = position.board.left_of(move.cell)
    if left and left == position.board.shape.below(move.card) and position.moves_of(left):
        return tr("It must go before the {card} moves away.", card=card_name(left))
    chain = chain_of(position, move.cell).moves
    if because or chain[:1] != (move,) or len(chain) < _NEAR:
        return because
    return tr("It starts a chain of {n} moves.", n=len(chain))


def _outlook(advice: Advice, assistant: Assistant) -> str:
    if advice.ending is Ending.WIN:
        return tr("This round can be won.")
    if assistant.is_still_looking:
        return tr("Still looking for a win…")
    return (
        tr("This round cannot be won.") if advice.verdict is Verdict.UNWINNABLE else tr("No win is in sight.")
    )


def _with_no_move(advice: Advice, assistant: Assistant) -> str:
    if advice.ending is Ending.REDEAL:
        return " ".join([tr("Time to redeal."), _outlook(advice, assistant)])
    if advice.verdict is Verdict.UNWINNABLE:
        return tr("No move brings more cards home. Undo to try another way, or end the game.")
    return tr("No move seems to bring more cards home. Undo to try another way, or end the game.")
