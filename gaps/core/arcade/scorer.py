"""A run's points, combo and seconds, under its tuning as the perks have changed it."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from gaps.core.arcade.clock import Countdown
from gaps.core.arcade.earnings import Boost, Earnings, PaidCard, Tally
from gaps.core.arcade.perks import Perk
from gaps.core.arcade.steps import HINT, UNDO, Choice, RunStep, Use
from gaps.core.arcade.table import RunTable
from gaps.core.arcade.tuning import CardHome, Tuning
from gaps.core.board import Board
from gaps.core.moves import REDEAL, Move


class Scorer:
    """Keeps a run's perks, combo and clock, and works out what each step earns."""

    def __init__(self, tuning: Tuning, timed: bool) -> None:
        self.ranks: Counter[Perk] = Counter()  # of the perks held, in the order they were first taken
        self.clock = Countdown.starting_at(tuning.start_seconds)
        self.combo = 0
        self.best_combo = 0  # the most cards brought home before the combo fell to nothing
        self.by_perk: Counter[Perk] = Counter()  # points
        self._timed = timed
        self._cards_in_combo = 0
        self._tunings = [tuning]  # with none of the perks, with the first, with the first two…

    @property
    def tuning(self) -> Tuning:
        return self._tunings[-1]

    def retune(self, tuning: Tuning) -> None:
        """Score by a table's tuning from now on, with the perks on top of it."""
        self._tunings = [tuning]
        for perk, rank in self.ranks.items():
            self._tunings.append(perk.applied_to(self.tuning, rank))

    def settle(self, step: RunStep, table: RunTable, before: Board) -> Earnings:
        """Pay or charge for a step that has just been played on this table."""
        tuning = self.tuning
        if isinstance(step, Use):
            return self._bring_home(table, before)._replace(helped=(step.perk,))
        if isinstance(step, Move):
            earnings = self._bring_home(table, before)
            return earnings if earnings.cards else self._miss(earnings, table)
        is_spared = str(step) in tuning.spares_combo
        if not (is_spared or (isinstance(step, Choice) and tuning.carries_combo)):
            self._add_links(-self.combo)
        prices = {HINT: tuning.hint_seconds, UNDO: tuning.undo_seconds, REDEAL: tuning.redeal_seconds}
        price = sum(seconds for priced, seconds in prices.items() if step is priced)
        savers = self._adding(lambda each: str(step) in each.spares_combo) if self.combo else ()
        return Earnings(seconds=self._add_seconds(-price, table.stage)[0], helped=savers)

    def _miss(self, earnings: Earnings, table: RunTable) -> Earnings:
        """Charge for a move that brought no card home, and say which perk saved the combo."""
        tuning, follows_on = self.tuning, table.follows_on
        self._add_links(-min(tuning.miss_links, tuning.follow_links if follows_on else tuning.miss_links))
        savers = self._adding(lambda each: not each.follow_links) if follows_on and self.combo else ()
        paid, _ = self._add_seconds(0 if earnings.tally else -tuning.miss_seconds, table.stage)
        return earnings._replace(seconds=earnings.seconds + paid, helped=savers)

    def _bring_home(self, table: RunTable, before: Board) -> Earnings:
        """Pay for the cards that are home for the first time, for the target, and for a cleared table."""
        tuning, board, homes = self.tuning, table.game.board, self._new_cards_home(table, before)
        cards = tuple(
            PaidCard(home.card, tuning.points_for(home), tuning.multiplier(home.combo)) for home in homes
        )
        table.card_points += sum(paid.points for paid in cards)
        bonus = tuning.clear_bonus(table.stage, table.redeals) if board.is_won else 0
        met = not table.met_target and 0 < tuning.target(table.stage) <= table.card_points + bonus
        table.met_target |= met
        seconds = sum(map(tuning.seconds_for, homes)) + (tuning.target_seconds if met else 0)
        gained, spare = self._add_seconds(seconds, table.stage)
        table.spare_points += spare
        tally = self._tally(table, before, bonus) if board.is_won else None
        earnings = Earnings(cards, gained, tally, spare, boosts=self._boosts(homes), met_target=met)
        self.by_perk.update(earnings.shares)
        return earnings

    def _new_cards_home(self, table: RunTable, before: Board) -> list[CardHome]:
        """Add each card that has yet to pay to the combo, and mark it as paid."""
        board, homes = table.game.board, []
        arrivals = sorted(board.home_cards - table.paid)
        for card in arrivals:
            self._add_links(1)
            self._cards_in_combo += 1
            self.best_combo = max(self.best_combo, self._cards_in_combo)
            homes.append(
                CardHome(
                    card=card,
                    top=board.shape.top,
                    stage=table.stage,
                    combo=self.combo,
                    redeals_left=table.redeals_left,
                    redeals=table.redeals,
                    powers_used=len(table.used),
                    finished_rows=before.finished_rows,
                    previous=table.last_paid,
                    together=len(arrivals),
                )
            )
            table.mark_paid(card)
        return homes

    def _boosts(self, homes: list[CardHome]) -> tuple[Boost, ...]:
        totals = [sum(map(tuning.points_for, homes)) for tuning in self._tunings]
        return tuple(
            Boost(perk, before, after)
            for perk, (before, after) in zip(self.ranks, pairwise(totals), strict=True)
            if after != before
        )

    def _tally(self, table: RunTable, before: Board, bonus: int) -> Tally:
        tuning, stage = self.tuning, table.stage
        if stage == len(tuning.columns):
            won, seconds = 0, 0.0
            clock_bonus = int(self.clock.left) * tuning.last_second_points if self._timed else 0
        else:
            due = tuning.clear_redeals + (tuning.target_redeals if table.met_target else 0)
            won = min(due, tuning.most_redeals - table.redeals_left)
            seconds, clock_bonus = self._add_seconds(tuning.clear_seconds, stage)
        return Tally(
            game=table.game,
            before=before,
            stage=stage,
            redeals=table.redeals,
            bonus=bonus,
            seconds=seconds,
            redeals_won=won,
            clock_bonus=clock_bonus,
            card_points=table.card_points,
            spare_points=table.spare_points,
            target=tuning.target(stage),
            met_target=table.met_target,
        )

    def _add_links(self, links: int) -> None:
        self.combo = min(max(self.combo + links, 0), self.tuning.most_combo)
        if not self.combo:
            self._cards_in_combo = 0

    def _add_seconds(self, seconds: int, stage: int) -> tuple[float, int]:
        """Change the clock. Return the seconds that it took, and the points for those it had no room for."""
        if not self._timed:
            return 0.0, 0
        self.clock, gained = self.clock.plus(seconds, self.tuning.most_seconds)
        return gained, round(max(seconds - gained, 0) * self.tuning.spare_second_points * stage)

    def _adding(self, quality: Callable[[Tuning], bool]) -> tuple[Perk, ...]:
        """Return the perk that first gave the tuning that quality, if any did."""
        return tuple(
            perk
            for perk, (before, after) in zip(self.ranks, pairwise(self._tunings), strict=True)
            if quality(after) and not quality(before)
        )
