"""What the assistant says."""

from gaps.core.moves import row_and_column
from gaps.language import tr, trn
from gaps.play.assistant import Assistant, Detail
from gaps.play.wording import reasons
from gaps.play.wording.names import card_name
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Advice, Ending, Verdict


def errand(assistant: Assistant) -> Message | None:
    if assistant.is_waiting:
        return Message(tr("Thinking…"), Tone.HELP)
    if assistant.is_playing:
        return Message(tr("Playing for you. Any key or click takes over."), Tone.HELP)
    if assistant.failed:
        return Message(tr("The hint could not be worked out just now. Try again in a moment."), Tone.WARNING)
    return None


def hint(advice: Advice, assistant: Assistant) -> Message:
    because = reasons.because(assistant.reason)
    if not advice.line:
        sentences = [_outlook(advice)]
    elif assistant.detail is Detail.MOVE:
        move = tr("Move the {card}.", card=card_name(advice.line[0].card))
        sentences = [move, because, _brief_outlook(advice) if because else _outlook(advice)]
    else:
        gap = advice.line[0].cell
        row, column = reasons.row_letter(gap), row_and_column(gap)[1] + 1
        where = tr("Start at the gap in row {row}, column {column}.", row=row, column=column)
        more = where if assistant.detail is Detail.GAP else tr("Nudge again for the gap.")
        sentences = [
            reasons.goal(assistant.reason),
            more,
            "" if advice.ending is Ending.WIN else _brief_outlook(advice),
        ]
    sentences.append(tr("Still looking…") if assistant.is_still_looking else "")
    return Message(" ".join(filter(None, sentences)), Tone.HELP)


def _brief_outlook(advice: Advice) -> str:
    if advice.ending is Ending.WIN:
        return _outlook(advice)
    return tr("This round cannot be won.") if advice.verdict is Verdict.UNWINNABLE else tr("No win found.")


def _why_redeal(proved: bool) -> str:
    if proved:
        return tr("This round cannot be won, and no way to a better redeal was found.")
    return tr("No win was found, nor a way to a better redeal.")


def _outlook(advice: Advice) -> str:
    if advice.ending is Ending.WIN:
        return trn("This wins the game in {n} move.", "This wins the game in {n} moves.", len(advice.line))
    proved = advice.verdict is Verdict.UNWINNABLE
    if advice.ending is Ending.REDEAL:
        if not advice.line:
            return " ".join([tr("Time to redeal."), _why_redeal(proved)])
        if proved:
            return tr("This round cannot be won; this sets up the best redeal.")
        return tr("No win found; this sets up the best redeal.")
    if advice.line:
        if proved:
            return tr("This round cannot be won; this gets the most cards home.")
        return tr("No win found; this gets the most cards home.")
    if proved:
        return tr("No move brings more cards home. Undo to try another way, or end the game.")
    return tr("I find no way to bring more cards home. Undo to try another way, or end the game.")
