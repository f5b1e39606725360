"""What the coach and the review say of a round. Neither says more than is known."""

from gaps.core.moves import Move
from gaps.language import tr, trn
from gaps.play.wording import mistakes
from gaps.solver.advice import Verdict
from gaps.solver.client.review import Review, RoundReport


def round_at(review: Review, place: int) -> RoundReport:
    return next(report for report in review.rounds if place <= report.last)


def move_number(report: RoundReport, place: int) -> int:
    """Of the move played from a place, as the header counts: without the redeals."""
    return place + 2 - report.number


def standing(review: Review, place: int) -> str:
    report = round_at(review, place)
    verdict = review.verdict_at(place)
    if verdict is Verdict.WINNABLE:
        return tr("winnable")
    if verdict is Verdict.UNKNOWN:
        return tr("not known") if report.is_settled or review.failed else tr("looking…")
    if report.lost_at_deal:
        return tr("lost at the deal") if report.number == 1 else tr("lost at the redeal")
    if not report.mistake:
        return tr("this round is lost")
    number = move_number(report, report.mistake.place)
    return (
        tr("lost at move {n}", n=number)
        if report.mistake.proved
        else tr("lost at move {n} or later", n=number)
    )


def of_round(report: RoundReport) -> str:
    if report.won:
        return tr("This round was won.")
    if report.lost_at_deal:
        opening = tr("This round was lost as it was dealt.")
    elif report.mistake and not isinstance(report.mistake.move, Move):
        opening = mistakes.before(report.mistake)
    elif report.mistake and report.mistake.proved:
        opening = tr("This round was lost at move {n}.", n=move_number(report, report.mistake.place))
    elif report.last_winnable is not None:
        opening = tr("This round could have been won.")
    else:
        opening = tr("No win was found in this round.") if report.is_settled else tr("Looking for a win…")
    if report.last_winnable is not None or report.could_home is None:
        return opening
    if report.could_home <= report.home:
        return " ".join([opening, tr("No line was found that brings more cards home.")])
    count = trn(
        "{n} card could have come home; you brought {home}.",
        "{n} cards could have come home; you brought {home}.",
        report.could_home,
        home=report.home,
    )
    return f"{opening} {count}"


def of_try(verdict: Verdict, is_judging: bool) -> str:
    if verdict is Verdict.WINNABLE:
        return tr("Yes! The round can be won from here.")
    if verdict is Verdict.UNWINNABLE:
        return tr("No: the round cannot be won from here. Go back and try another.")
    return (
        tr("Thinking…") if is_judging else tr("Not known: no win was found from here, and none is ruled out.")
    )
