"""How the game puts things to a player."""

from collections.abc import Sequence

from gaps.core.attempt import Attempt, Help, Result
from gaps.core.cards import TWO, TWOS, Card
from gaps.core.moves import ROWS
from gaps.core.position import Position
from gaps.core.rules import HOUSE, GapPlacement, Rules
from gaps.core.score import CARD_POINTS, ROW_POINTS
from gaps.core.shape import FULL
from gaps.solver.advice import Advice, Ending, Verdict

_NEAR_MISS = 12
GAP_PLACEMENTS = {
    GapPlacement.AFTER_RUNS: "After the runs",
    GapPlacement.RANDOM: "At random",
    GapPlacement.ROW_ENDS: "At the rows’ ends",
}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def rules_title(name: str) -> str:
    return "House rules" if name == HOUSE else name.capitalize()


def rules_name(rules: Rules) -> str:
    return rules_title(rules.name) + (", twos first" if rules.twos_first else "")


def rules_summary(rules: Rules) -> str:
    moves = "Build from either side." if rules.two_way else "Build up from the left."
    if rules.redeals == 0:
        return f"{moves}\nNo redeals."
    redeals = "Unlimited redeals" if rules.redeals is None else count(rules.redeals, "redeal")
    return f"{moves}\n{redeals}, {'at any time' if rules.redeal_any_time else 'when stuck'}."


def deal_name(start: object, daily: bool) -> str:
    if not isinstance(start, int):
        return "Your own table"
    return f"Daily deal {start}" if daily else f"Deal {start}"


def game_name(attempt: Attempt) -> str:
    return f"{rules_name(attempt.game.rules)} · {deal_name(attempt.game.start, attempt.daily)}"


def any_of(cards: Sequence[Card]) -> str:
    any_two = set(TWOS) <= set(cards)
    names = [f"the {card.name}" for card in cards if not (any_two and card.rank == TWO)]
    return " or ".join(["any 2"] * any_two + names)


def why_dead(position: Position, gap: int) -> str:
    board = position.board
    left = "nothing follows a King" if board.left_of(gap) else "it has another gap on its left"
    if not position.rules.two_way:
        return f"This gap is dead: {left}."
    if gap % FULL.columns == FULL.columns - 1:
        return f"This gap is dead: {left}, and the row ends here."
    right = "nothing comes before a 2" if board.right_of(gap) else "there is a gap on its right"
    return f"This gap is dead: {left}, and {right}."


def waiting(position: Position, card: Card) -> str:
    places = [f"right of the {below.name}" if (below := FULL.below(card)) else "at the start of a row"]
    if position.rules.two_way and (above := FULL.above(card)):
        places.append(f"left of the {above.name}")
    return f"The {card.name} needs a gap {', or '.join(places)}."


def already_home(position: Position, card: Card) -> str:
    advice = " To move it anyway, drag it or choose the gap first." if position.moves_of(card) else ""
    return f"The {card.name} is home.{advice}"


def at_rest(position: Position, movable: int) -> str:
    if position.legal_moves and not movable:
        return "Only a home card can move. Click a gap to see which."
    return f"{count(movable, 'card')} can move. Click one to play it, or a gap to see what fits."


def headline(result: Result) -> str:
    short = len(FULL.cards) - result.home
    if result.won:
        return "Solved!" if result.self_played else "You win!"
    return f"So close: {count(short, 'card')} short" if short <= _NEAR_MISS else "Not this time"


def winning_score(score: int) -> str:
    cards, rows = len(FULL.cards) * CARD_POINTS, ROWS * ROW_POINTS
    spare = f" + {score - cards - rows:,} for unused redeals" if score > cards + rows else ""
    return f"{cards:,} for cards + {rows:,} for rows{spare}"


def hint(advice: Advice) -> str:
    move = f"Move the {advice.line[0].card.name}. " if advice.line else ""
    return move + _outlook(advice)


def _outlook(advice: Advice) -> str:
    if advice.ending is Ending.WIN:
        return f"This wins the game in {count(len(advice.line), 'move')}."
    outlook = "This round cannot be won" if advice.verdict is Verdict.UNWINNABLE else "No win found"
    if advice.ending is Ending.REDEAL:
        return f"{outlook}; this sets up the best redeal." if advice.line else "Time to redeal."
    if advice.line:
        return f"{outlook}; this gets the most cards home."
    return f"{outlook}, and I find nothing better than this."


def help_taken(taken: Help) -> str:
    kinds = [
        count(taken.hints, "hint") if taken.hints else "",
        "the coach" if taken.coach else "",
        count(taken.undone_redeals, "undone redeal") if taken.undone_redeals else "",
        f"{count(taken.shown_moves, 'step')} played for you" if taken.shown_moves else "",
    ]
    return f"Help taken: {', '.join(filter(None, kinds))}" if taken.aided else "No help taken"
