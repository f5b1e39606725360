"""A run's points and its chain, under the edition as the perks have changed it."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise

from gaps.core.arcade.earnings import PaidCard, Share
from gaps.core.arcade.edition import Edition, Homecoming
from gaps.core.arcade.perks import Perk


class Purse:
    def __init__(self, edition: Edition) -> None:
        self.perks: tuple[Perk, ...] = ()
        self.chain = 0
        self.best_chain = 0  # the most cards brought home before the chain fell to nothing
        self.best_card: PaidCard | None = None
        self.by_perk: Counter[Perk] = Counter()
        self._cards_in_chain = 0
        self._terms = [edition]  # with none of the perks, with the first, with the first two…

    @property
    def terms(self) -> Edition:
        return self._terms[-1]

    def add(self, perk: Perk) -> None:
        self.perks += (perk,)
        self._terms.append(perk.applied_to(self.terms))

    def changing(self, field: str) -> tuple[Perk, ...]:
        return tuple(perk for perk in self.perks if field in perk.changes)

    def link(self, links: int) -> int:
        """Lengthen or shorten the chain, and say how long it is."""
        self.chain = min(max(self.chain + links, 0), self.terms.most_chain)
        if not self.chain:
            self._cards_in_chain = 0
        return self.chain

    def pay(self, home: Homecoming) -> PaidCard:
        points = [terms.points_for(home) for terms in self._terms]
        shares = tuple(
            Share(perk, after - before)
            for perk, (before, after) in zip(self.perks, pairwise(points), strict=True)
            if after != before
        )
        paid = PaidCard(home.card, points[-1], self.terms.multiplier(home.chain), shares)
        self.by_perk.update(dict(shares))
        self._cards_in_chain += 1
        self.best_chain = max(self.best_chain, self._cards_in_chain)
        if not self.best_card or paid.points > self.best_card.points:
            self.best_card = paid
        return paid
