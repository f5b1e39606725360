"""What the assistant says."""

from gaps.language import tr, trn
from gaps.play.assistant import Assistant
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


def hint(advice: Advice, still_looking: bool) -> Message:
    sentences = [tr("Move the {card}.", card=card_name(advice.line[0].card))] if advice.line else []
    sentences.append(_outlook(advice))
    if still_looking:
        sentences.append(tr("Still looking…"))
    return Message(" ".join(sentences), Tone.HELP)


def _outlook(advice: Advice) -> str:
    if advice.ending is Ending.WIN:
        return trn("This wins the game in {n} move.", "This wins the game in {n} moves.", len(advice.line))
    proved = advice.verdict is Verdict.UNWINNABLE
    if advice.ending is Ending.REDEAL:
        if not advice.line:
            return tr("Time to redeal.")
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
