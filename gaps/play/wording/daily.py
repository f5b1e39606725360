"""What is said of the daily deal."""

from datetime import date

from gaps.core.attempt import Attempt
from gaps.core.medals import MEDAL_RULES, Medal, medal_of
from gaps.core.par import par
from gaps.language import day_name, number, tr, translatable, trn
from gaps.play.wording import names, results

_MEDALS = {
    Medal.NONE: translatable("Finished"),
    Medal.BRONZE: translatable("Bronze: half the cards home"),
    Medal.SILVER: translatable("Silver: a win"),
    Medal.GOLD: translatable("Gold: a win without help"),
}
_EMBLEMS = {Medal.NONE: "", Medal.BRONZE: "🥉 ", Medal.SILVER: "🥈 ", Medal.GOLD: "🥇 "}


def medal_name(medal: Medal) -> str:
    return tr(_MEDALS[medal])


def par_to_beat(points: int) -> str:
    return tr("Par: {score} points", score=number(points))


def against_par(attempt: Attempt) -> str:
    """Say how a daily deal's score compares with its par. Empty for a game that has no par."""
    game = attempt.game
    if not (attempt.daily and isinstance(game.start, int) and game.rules in MEDAL_RULES):
        return ""
    lead = attempt.outcome().score - par(game.start, game.rules)
    if lead > 0:
        return tr("You beat par by {score} points", score=number(lead))
    return tr("{score} points short of par", score=number(-lead)) if lead else tr("You matched par")


def shared_result(attempt: Attempt, day: date, days: int) -> str:
    """Return a few lines for a chat. They show how far each row got, and give nothing of the deal away."""
    board, result = attempt.game.board, attempt.outcome()
    medal = medal_of(result, attempt.game.rules)
    effort = [
        results.cards_home(board),
        tr("Round {n}", n=result.rounds),
        trn("{n} move", "{n} moves", result.moves),
        names.clock(result.seconds),
    ]
    standing = _EMBLEMS[medal] + medal_name(medal)
    lines = [
        f"Gaps · {day_name(day)} · {names.rules_name(attempt.game.rules)}",
        *("🟨" * run + "⬛" * (board.shape.full_run - run) for run in board.runs),
        " · ".join(effort),
        f"{standing} · {names.streak(days)}" if days > 1 else standing,
    ]
    return "\n".join(lines)
