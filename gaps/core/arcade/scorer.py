"""A run's points, combo and seconds, under the edition as the perks have changed it."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise

from gaps.core.arcade.clock import Countdown
from gaps.core.arcade.earnings import Earnings, PaidCard, Share, Tally
from gaps.core.arcade.perks import Perk
from gaps.core.arcade.stages import LAST_STAGE
from gaps.core.arcade.steps import HINT, UNDO, Choice, RunStep, Use
from gaps.core.arcade.table import RunTable
from gaps.core.arcade.tuning import CardHome, Tuning
from gaps.core.board import Board
from gaps.core.moves import REDEAL, Move


class Scorer:
    """Keeps a run's perks, combo and clock, and works out what each step earns."""

    def __init__(self, tuning: Tuning, timed: bool) -> None:
        self.perks: tuple[Perk, ...] = ()
        self.clock = Countdown.starting_at(tuning.start_seconds)
        self.combo = 0
        self.best_combo = 0  # the most cards brought home before the combo fell to nothing
        self.from_cards = 0  # points, the perks' shares included
        self.by_perk: Counter[Perk] = Counter()
        self._timed = timed
        self._cards_in_combo = 0
        self._tunings = [tuning]  # with none of the perks, with the first, with the first two…

    @property
    def tuning(self) -> Tuning:
        return self._tunings[-1]

    def add(self, perk: Perk) -> None:
        self.perks += (perk,)
        self._tunings.append(perk.applied_to(self.tuning))

    def settle(self, step: RunStep, table: RunTable, before: Board) -> Earnings:
        """Pay or charge for a step that has just been played on this table."""
        tuning = self.tuning
        if isinstance(step, Choice):
            return Earnings()
        if isinstance(step, Use):
            return self._bring_home(table, before)._replace(helped=(step.perk,))
        if isinstance(step, Move):
            earnings = self._bring_home(table, before)
            return earnings if earnings.cards else earnings._replace(helped=self._miss(table.follows_on))
        if step is REDEAL and not tuning.redeal_breaks_combo:
            return Earnings(helped=self._changing("redeal_breaks_combo") if self.combo else ())
        self._add_links(-self.combo)
        price = tuning.hint_seconds if step is HINT else tuning.undo_seconds if step is UNDO else 0
        return Earnings(seconds=self._add_seconds(-price, table.stage)[0])

    def _miss(self, follows_on: bool) -> tuple[Perk, ...]:
        """Shorten the combo, or say which perk has saved it."""
        self._add_links(-(self.tuning.follow_links if follows_on else self.tuning.miss_links))
        return self._changing("follow_links") if follows_on and self.combo else ()

    def _bring_home(self, table: RunTable, before: Board) -> Earnings:
        board, cards, seconds = table.game.board, [], 0
        arrivals = sorted(board.home_cards - table.paid)
        for card in arrivals:
            self._add_links(1)
            home = CardHome(
                card=card,
                stage=table.stage,
                combo=self.combo,
                redeals_left=table.redeals_left,
                redeals=table.redeals,
                powers_used=len(table.used),
                finished_rows=before.finished_rows,
                previous=table.last_paid,
                together=len(arrivals),
            )
            cards.append(self._pay(home))
            seconds += self.tuning.seconds_for(home)
            table.mark_paid(card)
        gained, clock_bonus = self._add_seconds(seconds, table.stage)
        return Earnings(
            tuple(cards), gained, self._tally(table, before) if board.is_won else None, clock_bonus
        )

    def _pay(self, home: CardHome) -> PaidCard:
        points = [tuning.points_for(home) for tuning in self._tunings]
        shares = tuple(
            Share(perk, after - before)
            for perk, (before, after) in zip(self.perks, pairwise(points), strict=True)
            if after != before
        )
        paid = PaidCard(home.card, points[-1], self.tuning.multiplier(home.combo), shares)
        self.from_cards += paid.points
        self.by_perk.update(dict(shares))
        self._cards_in_combo += 1
        self.best_combo = max(self.best_combo, self._cards_in_combo)
        return paid

    def _tally(self, table: RunTable, before: Board) -> Tally:
        tuning, stage, redeals = self.tuning, table.stage, table.redeals
        if stage == LAST_STAGE:
            redeals_won, seconds = 0, 0.0
            clock_bonus = int(self.clock.left) * tuning.last_second_points if self._timed else 0
        else:
            redeals_won = min(tuning.clear_redeals, tuning.most_redeals - table.redeals_left)
            seconds, clock_bonus = self._add_seconds(tuning.clear_seconds, stage)
        bonus = tuning.clear_bonus(stage, redeals)
        return Tally(table.game, before, stage, redeals, bonus, seconds, redeals_won, clock_bonus)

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

    def _changing(self, field: str) -> tuple[Perk, ...]:
        """Return the perks that changed that field of the tuning."""
        return tuple(
            perk
            for perk, (before, after) in zip(self.perks, pairwise(self._tunings), strict=True)
            if getattr(before, field) != getattr(after, field)
        )
