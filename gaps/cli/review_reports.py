"""A review, as text for a person and as one line of JSON."""

import json

from gaps.cli.reports import written
from gaps.core.errors import counted
from gaps.core.game import Game
from gaps.core.moves import Move
from gaps.core.obstacles import Frozen, Obstacle
from gaps.solver.analysis import Analysis, Judgement
from gaps.solver.client.review import Review
from gaps.solver.rounds import Mistake, RoundReport


def review_text(game: Game, review: Review) -> str:
    rounds = (f"round {each.number}: {_outcome(each, game)}" for each in review.rounds)
    assert review.analysis
    return "\n".join([*rounds, *_chances_text(review.analysis)])


def review_json(game: Game, review: Review) -> str:
    mistakes = [
        {
            "step": mistake.place + 1,
            "move": str(mistake.move),
            "line": written(mistake.line),
            "proved": mistake.proved,
            "why": _why_json(mistake.why),
        }
        for each in review.rounds
        if (mistake := each.mistake)
    ]
    assert review.analysis
    return json.dumps(
        {
            "verdicts": [review.verdict_at(place) for place in range(game.place + 1)],
            "mistakes": mistakes,
            "chances": [round(chance, 4) for chance in review.analysis.chances],
            "costly": [
                {
                    "step": each.place + 1,
                    "move": str(each.move),
                    "better": str(each.better),
                    "cost": round(each.cost, 4),
                }
                for each in review.analysis.costly
            ],
        }
    )


def _chances_text(analysis: Analysis) -> list[str]:
    chances = analysis.chances
    return [
        f"a person's chance: {chances[0]:.0%} at first, {max(chances):.0%} at best, {chances[-1]:.0%} now",
        *(
            f"luck of the redeal at step {each.place}: from {each.expected:.0%} to {each.dealt:.0%}"
            for each in analysis.luck
        ),
        *([*map(_costly_text, analysis.costly)] or ["no costly move"]),
        *([] if analysis.quality is None else [f"quality of play: {analysis.quality} of 100"]),
    ]


def _costly_text(mistake: Judgement) -> str:
    cards = " ".join(map(str, mistake.explanation.cards if mistake.explanation else ()))
    return (
        f"costly: step {mistake.place + 1}, {mistake.move}, leaves {mistake.chance:.0%}; "
        f"{mistake.better} leaves {mistake.better_chance:.0%}"
        f"{cards and f', and usually brings home {cards} as well'}"
    )


def _blame(mistake: Mistake) -> str:
    """Say at which step a round was lost, and how surely."""
    step = mistake.place + 1
    if not isinstance(mistake.move, Move):
        return f"still winnable when it was redealt, at step {step}"
    lost = "lost at" if mistake.proved else "no win found after"
    return f"{lost} step {step}, {mistake.move}{_why_text(mistake.why)}"


def _why_text(why: Obstacle | None) -> str:
    if isinstance(why, Frozen):
        return f"; {why.card} can now never move"
    return f"; {why.move} can now never be played" if why else ""


def _why_json(why: Obstacle | None) -> dict[str, str] | None:
    if isinstance(why, Frozen):
        return {"frozen": str(why.card)}
    return {"barred": str(why.move)} if why else None


def _outcome(report: RoundReport, game: Game) -> str:
    """Say what is known of a round."""
    if report.won:
        return "won"
    if mistake := report.mistake:
        win = f"{counted(len(mistake.line), 'move')} would win: {' '.join(written(mistake.line))}"
        return f"{_blame(mistake)}; instead, {win}"
    if report.lost_at_deal:
        return "unwinnable as dealt"
    if report.last_winnable == game.place:
        return "still winnable"
    if report.first_lost is not None:
        return f"no win found, and unwinnable from step {report.first_lost} on"
    return "no win found, and none ruled out"
