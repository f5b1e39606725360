"""What cards, rules, deals and times are called."""

from collections.abc import Sequence

from gaps.core.attempt import Attempt
from gaps.core.cards import ACE, JACK, KING, QUEEN, TWO, TWOS, Card
from gaps.core.rules import HOUSE, GapPlacement, Rules, kind_of
from gaps.language import tr, translatable, trc, trn

_RANKS = {
    ACE: translatable("Ace"),
    JACK: translatable("Jack"),
    QUEEN: translatable("Queen"),
    KING: translatable("King"),
}
_OF_SUIT = {
    "C": translatable("{rank} of clubs"),
    "D": translatable("{rank} of diamonds"),
    "H": translatable("{rank} of hearts"),
    "S": translatable("{rank} of spades"),
}
_RULE_SETS = {
    "classic": translatable("Classic"),
    "two-way": translatable("Two-way"),
    "montana": translatable("Montana"),
    "addiction": translatable("Addiction"),
    "spaces": translatable("Spaces"),
    "station": translatable("Station"),
    "house-of-commons": translatable("House of Commons"),
    "blue-moon": translatable("Blue Moon"),
    "red-moon": translatable("Red Moon"),
    HOUSE: translatable("House rules"),
}
GAP_PLACEMENTS = {
    GapPlacement.AFTER_RUNS: translatable("After the home cards"),
    GapPlacement.RANDOM: translatable("At random"),
    GapPlacement.ROW_ENDS: translatable("At the rows’ ends"),
}


def rank_name(rank: int) -> str:
    return tr(_RANKS[rank]) if rank in _RANKS else str(rank)


def card_title(card: Card) -> str:
    """Return a card's name as it stands alone, or in a list."""
    return tr(_OF_SUIT[card.suit], rank=rank_name(card.rank))


def card_name(card: Card) -> str:
    """Return a card's name as it stands after "the".

    Where that word depends on the card, it is translated as part of the name.
    """
    title = card_title(card)
    if card.rank == ACE:
        return trc("an Ace in a sentence", "{card}", card=title)
    if card.rank == JACK:
        return trc("a Jack in a sentence", "{card}", card=title)
    if card.rank == QUEEN:
        return trc("a Queen in a sentence", "{card}", card=title)
    return trc("a King or a number in a sentence", "{card}", card=title)


def either(choices: Sequence[str]) -> str:
    """Join choices, as in "a, b or c"."""
    if len(choices) == 1:
        return choices[0]
    return tr("{one} or {other}", one=", ".join(choices[:-1]), other=choices[-1])


def any_of(cards: Sequence[Card]) -> str:
    """Name the cards that a gap takes."""
    any_two = set(TWOS) <= set(cards)
    names = [tr("the {card}", card=card_name(card)) for card in cards if not (any_two and card.rank == TWO)]
    return either([tr("any 2"), *names] if any_two else names)


def clock(seconds: float) -> str:
    """Write a time, as in 4:05."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def streak(days: int) -> str:
    return trn("{n}-day streak", "{n}-day streak", days)


def rules_title(name: str) -> str:
    """Return what a preset is called."""
    return tr(_RULE_SETS[name])


def rules_name(rules: Rules) -> str:
    """Return what rules are called, with their width and twos first where those are unusual."""
    kind = kind_of(rules)
    title = rules_title(kind.name)
    if kind.name != rules.name:
        title = tr("{rules}, {n} columns", rules=title, n=kind.columns)
    return tr("{rules}, twos first", rules=title) if rules.twos_first else title


def rules_summary(rules: Rules) -> str:
    """Describe rules in two lines."""
    moves = tr("Build from either side.") if rules.two_way else tr("Build up from the left.")
    if rules.redeals == 0:
        redeals = tr("No redeals.")
    elif rules.redeals is None:
        at_will = rules.redeal_any_time
        redeals = tr("Unlimited redeals, at any time.") if at_will else tr("Unlimited redeals, when stuck.")
    elif rules.redeal_any_time:
        redeals = trn("{n} redeal, at any time.", "{n} redeals, at any time.", rules.redeals)
    else:
        redeals = trn("{n} redeal, when stuck.", "{n} redeals, when stuck.", rules.redeals)
    return f"{moves}\n{redeals}"


def deal_name(start: object, daily: bool) -> str:
    if not isinstance(start, int):
        return tr("Your own table")
    return tr("Daily deal {number}", number=start) if daily else tr("Deal {number}", number=start)


def game_name(attempt: Attempt) -> str:
    return f"{rules_name(attempt.game.rules)} · {deal_name(attempt.game.start, attempt.daily)}"
