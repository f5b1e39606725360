"""What the review and the coach say: how a game went, what a move cost, and what to do next time."""

from gaps.core.cards import TWO
from gaps.core.lessons import Trap
from gaps.core.moves import Move, Step, row_and_column
from gaps.core.puzzles.puzzle import Idea
from gaps.language import tr, trn
from gaps.play.wording import puzzles, spoken
from gaps.play.wording.names import card_name
from gaps.play.wording.reasons import row_letter
from gaps.solver.analysis import GOOD_SHARE, Analysis, Explanation, Judgement, Luck, Summary
from gaps.solver.rounds import RoundReport

_SOME_LUCK = 0.02
_SOME_SHARE = 0.2  # of a cost: a try that wins back less is no better


def percent(chance: float) -> str:
    """Playouts prove nothing, so a chance is never rounded to none or to all."""
    if 0.01 <= chance <= 0.99:
        return tr("{n}%", n=round(100 * chance))
    return tr("under 1%") if chance < 0.01 else tr("over 99%")


def summary(analysis: Analysis) -> str:
    """The game in a sentence. Nothing until the analysis is settled."""
    return {
        None: "",
        Summary.WELL_PLAYED: tr("Well played."),
        Summary.UNLUCKY: tr("Well played, and unlucky: the redeals went against you."),
        Summary.LUCKY: tr("A win, with luck on your side: the redeals were kind."),
        Summary.COSTLY: trn(
            "{n} move cost you the most.", "{n} moves cost you the most.", len(analysis.costly)
        ),
        Summary.WON_ANYWAY: trn(
            "A win, though {n} move put it at risk.",
            "A win, though {n} moves put it at risk.",
            len(analysis.costly),
        ),
        Summary.PLAIN: tr("No move cost much."),
    }[analysis.summary]


def luck(redeal: Luck) -> str:
    if abs(redeal.change) < _SOME_LUCK:
        return tr("An ordinary redeal.")
    before, after = percent(redeal.expected), percent(redeal.dealt)
    if redeal.change > 0:
        return tr("A lucky redeal: your chance rose from {before} to {after}.", before=before, after=after)
    return tr("An unlucky redeal: your chance fell from {before} to {after}.", before=before, after=after)


def luck_label(redeal: Luck) -> str:
    """Name a redeal on the graph."""
    if abs(redeal.change) < _SOME_LUCK:
        return tr("Redeal")
    return tr("Lucky redeal") if redeal.change > 0 else tr("Unlucky redeal")


def proof(report: RoundReport) -> str:
    """The quiet second layer: what a player who never errs could have done. Nothing if that is not known."""
    if report.lost_at_deal:
        return tr("Nobody could have won this round as it was dealt.")
    if report.won or report.last_winnable is None:
        return ""
    move = report.last_winnable + 2 - report.number  # as the header counts: without the redeals
    if not report.doubt and report.mistake:
        return tr("With perfect play, this round could be won until move {n}.", n=move)
    return tr("With perfect play, this round could still be won at move {n}.", n=move)


def cost(mistake: Judgement) -> str:
    """What a costly move gave away."""
    if mistake.is_proved and isinstance(mistake.move, Move):
        return tr("Moving the {card} lost the puzzle.", card=card_name(mistake.move.card))
    after, better = percent(mistake.chance), percent(mistake.better_chance)
    if isinstance(mistake.move, Move):
        return tr(
            "Your chance after this move: {after}. After the best one: {better}.", after=after, better=better
        )
    return tr("Your chance with a redeal: {after}. With the best move: {better}.", after=after, better=better)


def warning(mistake: Judgement) -> str:
    """What the coach says. It does not give the better move away."""
    if mistake.is_proved:
        return cost(mistake)
    after, better = percent(mistake.chance), percent(mistake.better_chance)
    if not isinstance(mistake.move, Move):
        return tr(
            "That redeal came too soon: your chance is {after}, and playing on gives {better}.",
            after=after,
            better=better,
        )
    card = card_name(mistake.move.card)
    return tr(
        "Moving the {card} leaves you a chance of {after}. Another move gives {better}.",
        card=card,
        after=after,
        better=better,
    )


def better(mistake: Judgement) -> str:
    card, cell = card_name(mistake.better.card), spoken.place(mistake.better.cell)
    if len(mistake.position.moves_of(mistake.better.card)) > 1:
        return tr("Better: move the {card} to {cell}.", card=card, cell=cell)
    return tr("Better: move the {card}.", card=card)


def maxim(mistake: Judgement) -> str:
    """The one thing to remember of a costly move. It names no card, so it leaves the better move to find."""
    found = mistake.explanation
    return (
        f"{puzzles.title(found.idea)}." if found and found.idea is Idea.HOME_CAN_WAIT else _advice(mistake)[0]
    )


def takeaway(mistake: Judgement) -> str:
    """The maxim, and what it comes to on this table."""
    return f"{maxim(mistake)} {_advice(mistake)[1]}"


def _advice(mistake: Judgement) -> tuple[str, str]:
    """Return a rule for any game, and the same with this table's cards."""
    played, found = mistake.move, mistake.explanation
    if not isinstance(played, Move):
        return tr("Play on before you redeal."), tr("Every card that you bring home stays there.")
    first, missed = card_name(mistake.better.card), found and found.missed
    if found and found.trap and missed:
        return _avoiding(found.trap, played, missed, mistake.better)
    if missed and missed.card != mistake.better.card:
        here = tr("The {first} clears the way for the {card}.", first=first, card=card_name(missed.card))
        return tr("Look for a move that frees another card."), here
    if found and played in found.better.line:
        here = tr("Move the {first} before the {card}.", first=first, card=card_name(played.card))
        return tr("Before you move, see what else should go first."), here
    return tr("Follow each gap a few moves ahead."), tr("Here, start with the {first}.", first=first)


def _avoiding(trap: Trap, played: Move, missed: Move, better: Move) -> tuple[str, str]:
    card, other = card_name(played.card), card_name(missed.card)
    if trap is Trap.LEFT_EARLY and missed == better:
        here = tr("Move the {first} before the {card}.", first=other, card=card)
        return tr("Fill the gap beside a card before you move it."), here
    if trap is Trap.LEFT_EARLY:
        here = tr("Leave the {card} until the {other} has moved in beside it.", card=card, other=other)
        return tr("A card can be useful where it is."), here
    if missed.card.rank == TWO and row_and_column(missed.cell)[1] == 0:
        here = tr("Row {row} is the place for the {other}.", row=row_letter(missed.cell), other=other)
        return tr("See what can follow a 2 before you choose."), here
    if trap is Trap.TOOK_THE_GAP:
        return tr("Keep a gap open for a more useful card."), tr("The {other} needs this gap.", other=other)
    here = tr("The {card} does more good at {cell}.", card=card, cell=spoken.place(missed.cell))
    return tr("Do not take the first place on offer."), here


def harm(mistake: Judgement) -> str:
    """The gap that died or the card that got stuck, as the table shows just after the move."""
    found = mistake.explanation
    if not (found and found.missed):
        dead = found and found.dead_gap
        return "" if dead is None else tr("Your move left the gap at {cell} dead.", cell=spoken.place(dead))
    card, cell = card_name(found.missed.card), spoken.place(found.missed.cell)
    if mistake.is_proved:
        return tr("The {card} can now never reach {cell}.", card=card, cell=cell)
    if found.dead_gap == found.missed.cell:
        return tr(
            "Your move left the gap at {cell} dead, and it was the place for the {card}.",
            card=card,
            cell=cell,
        )
    row, column = row_and_column(found.missed.cell)
    if not column and (longer := found.better.runs[row]) > (shorter := found.played.runs[row]) > 0:
        return tr(
            "Row {row} typically grows to {longer} cards after the better move, {shorter} after yours.",
            row=row_letter(found.missed.cell),
            longer=longer,
            shorter=shorter,
        )
    if found.trap is Trap.TOOK_THE_GAP:
        return tr("Your move filled {cell}, which the {card} needed.", card=card, cell=cell)
    stuck = tr("After your move, the {card} usually does not reach {cell}.", card=card, cell=cell)
    if not found.blocker:
        return stuck
    blocker = card_name(found.blocker)
    if found.trap is Trap.LEFT_EARLY:
        return tr(
            "The {card} lost its place at {cell}, and now the {blocker} holds it up.",
            card=card,
            cell=cell,
            blocker=blocker,
        )
    return " ".join([stuck, tr("The {blocker} is in its way.", blocker=blocker)])


def gain(found: Explanation) -> str:
    """The cards that the better move brings home."""
    more = round(found.better.home - found.played.home)
    if found.cards:
        card = card_name(
            found.missed.card if found.missed and found.missed.card in found.cards else min(found.cards)
        )
        # Other cards come home only after the played move, so a long list can overstate the gain.
        if not 1 < len(found.cards) <= min(2 * more, found.better.home):
            return tr("The {card} usually comes home after the better move, and not after yours.", card=card)
        return trn(
            "The {card} and {n} more card usually come home after the better move, and not after yours.",
            "The {card} and {n} more cards usually come home after the better move, and not after yours.",
            len(found.cards) - 1,
            card=card,
        )
    if more > 0:
        return trn(
            "On average, the better move brings {n} more card home in this round.",
            "On average, the better move brings {n} more cards home in this round.",
            more,
        )
    return ""


def retry(mistake: Judgement, move: Step) -> str:
    """The answer to another move from where a costly one was played."""
    share, chance = mistake.won_back(move), percent(mistake.chances.get(move, 0))
    if move == mistake.move:
        return tr("That is the move you played. Try another.")
    if share >= GOOD_SHARE:
        return tr(
            "Yes! That lifts your chance from {before} to {chance}.",
            before=percent(mistake.chance),
            chance=chance,
        )
    if share >= _SOME_SHARE:
        return tr("Better, at {chance}, but there is more to be had.", chance=chance)
    return tr("No better: your chance would be {chance}. Try another.", chance=chance)


def of_move(judgement: Judgement) -> str:
    """The answer to any other move that is tried."""
    if judgement.is_costly:
        return cost(judgement)
    return tr("A sound move. Your chance: {chance}.", chance=percent(judgement.chance))
