"""What How to play shows: six pictures of any rules, and six of the arcade."""

from typing import NamedTuple

from gaps.core.arcade.edition import NEWEST
from gaps.core.cards import JACK, KING, TWO, Card
from gaps.core.rules import GapPlacement, Rules
from gaps.language import tr, translatable
from gaps.play.wording import names

_GAPS_AFTER_A_REDEAL = {
    GapPlacement.AFTER_RUNS: translatable(
        "Home cards stay, with a gap after them in each row, and the rest are shuffled."
    ),
    GapPlacement.RANDOM: translatable("Home cards stay, and the rest are shuffled, gaps and all."),
    GapPlacement.ROW_ENDS: translatable(
        "Home cards stay, the rest are shuffled, and the gaps go to the rows’ ends."
    ),
}


class RulePicture(NamedTuple):
    """One rule, as a few cards and a sentence."""

    title: str
    strip: str  # for `draw_strip`
    caption: str
    figure: str = ""  # large, beside the cards


def rule_pictures(rules: Rules) -> list[RulePicture]:
    """Return six pictures of these rules, with only cards that they deal."""
    top = rules.shape.top
    low, high = min(6, top - 1), min(JACK, top)
    fill = RulePicture(
        tr("Fill a gap"),
        f"{Card(low, 'S')} [{Card(low + 1, 'S')}] {Card(TWO if rules.two_way else high, 'D')}",
        tr("A gap takes the next card up, in suit, from the card on its left."),
    )
    from_the_right = RulePicture(
        tr("Or from the right"),
        f"{Card(low, 'H')} [{Card(low + 1, 'H')},{Card(high - 1, 'C')}] {Card(high, 'C')}",
        tr("It also takes the next card down from the card on its right, so most gaps offer two."),
    )
    tip = RulePicture(
        tr("A tip"),
        f"{Card(top - 1, 'D')} [{Card(top, 'D')}] 2C",
        tr("Look at the gap that a move will leave, and keep your gaps alive as long as you can."),
    )
    rest = [_start(rules), _dead_gaps(rules), _redeal(rules)]
    return [_goal(rules), fill, from_the_right, *rest] if rules.two_way else [_goal(rules), fill, *rest, tip]


def arcade_pictures() -> list[RulePicture]:
    """Return six pictures of the arcade's newest edition."""
    tuning = NEWEST.tuning
    return [
        RulePicture(
            tr("A run of tables"),
            f"*2H *3H … *{Card(tuning.columns[0], 'H')}",
            tr("Clear every table to win the run and open the next level."),
        ),
        RulePicture(
            tr("One clock"),
            "*2S *3S",
            tr(
                "A card home adds {seconds} seconds or more. A hint costs {hint} seconds and an undo {undo}.",
                seconds=tuning.card_seconds[0],
                hint=tuning.hint_seconds,
                undo=tuning.undo_seconds,
            ),
            names.clock(tuning.start_seconds),
        ),
        RulePicture(
            tr("Combos multiply"),
            "*4D *5D *6D",
            tr(
                "Every {links} cards home raise the multiplier. Other moves lower it, and help resets it.",
                links=tuning.links_per_step,
            ),
            f"×{tuning.most_multiplier}",
        ),
        RulePicture(
            tr("Redeals run out"),
            " ".join("#" for _ in range(tuning.start_redeals)),
            tr(
                "You start with {redeals}. A cleared table wins one back, or all if you met its target.",
                redeals=tuning.start_redeals,
            ),
        ),
        RulePicture(
            tr("Perks"),
            "@perk-hearts @perk-rows @perk-haste @perk-phoenix",
            tr("Take one after each table, and keep it for the run. Their effects multiply."),
        ),
        RulePicture(
            tr("Powers"),
            "@perk-swap @perk-wild @perk-magnet @perk-hop",
            tr("These perks break the rules. Take one up, then choose a card and where it goes."),
        ),
    ]


def _goal(rules: Rules) -> RulePicture:
    top = rules.shape.top
    run = [f"*{Card(rank, 'H')}" for rank in range(TWO - rules.shape.fixed_heads, top + 1)]
    caption = (
        tr("Build each row from its Ace to the King. Cards in order from the Ace are home.")
        if rules.moon
        else tr(
            "Build each row from 2 to {top} in one suit. Cards in order from the left edge are home.",
            top=names.rank_name(top),
        )
    )
    return RulePicture(tr("Win"), " ".join(run if len(run) <= 4 else [*run[:3], "…", run[-1]]), caption)


def _start(rules: Rules) -> RulePicture:
    if rules.moon:
        caption = tr("An Ace heads each row and never moves. The gap beside it takes the 2 of its suit.")
        return RulePicture(tr("Start a row"), "*AD [2D] 4S", caption)
    return RulePicture(tr("Start a row"), "[2] 4S 3D", tr("A gap at the start of a row takes any 2."))


def _dead_gaps(rules: Rules) -> RulePicture:
    top = Card(rules.shape.top, "S")
    if top.rank < KING:
        above = tr("The pack stops at {top}, so nothing follows that card.", top=names.rank_name(top.rank))
    else:
        above = tr("Nothing follows a King.")
    if rules.two_way:
        return RulePicture(
            tr("Dead gaps"), f"{top} [] 2C", " ".join([above, tr("Nothing comes before a 2.")])
        )
    return RulePicture(
        tr("Dead gaps"), f"{top} [] [] 3C", " ".join([above, tr("Nothing follows another gap.")])
    )


def _redeal(rules: Rules) -> RulePicture:
    home = "*AC *2C" if rules.moon else "*2C *3C"
    if rules.redeals == 0:
        return RulePicture(tr("No redeals"), f"{home} 4H", tr("The game ends when no card can move."))
    how_many = names.rules_summary(rules).splitlines()[-1]
    return RulePicture(
        tr("Redeal"),
        f"{home} /" + " #" * (rules.redeals or 5),
        f"{how_many} {tr(_GAPS_AFTER_A_REDEAL[rules.gaps])}",
    )
