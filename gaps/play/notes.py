"""What a player marks to think with. None of it gives an answer, so none of it counts as help."""

from typing import NamedTuple

from gaps.core.blockers import Chain, blockers
from gaps.core.cards import SUITS, Card
from gaps.core.position import Position
from gaps.play.playthrough import GamePlaythrough


class Marks(NamedTuple):
    """What shows on a table with no words."""

    pinned: Card | None = None
    suit: str | None = None
    coach: bool = False


class Notes:
    def __init__(self, playthrough: GamePlaythrough) -> None:
        self.pinned: Card | None = None
        self.is_pinning = False  # the next card chosen is pinned, not played
        self.suit: str | None = None
        self._playthrough = playthrough
        self._bookmark: tuple[int, Position] | None = None

    @property
    def chain(self) -> Chain | None:
        return self.pinned and blockers(self._playthrough.position, self.pinned)

    @property
    def bookmark(self) -> int | None:
        """Its place, unless the game has since gone another way from before it."""
        if self._bookmark:
            (place, position), game = self._bookmark, self._playthrough.game
            if place <= len(game.steps) and game.position_at(place) is position:
                return place
        return None

    def pin(self, card: Card | None) -> None:
        """The same card again takes the pin out. With no card and no pin, the next one chosen gets it."""
        self.is_pinning = not (card or self.pinned or self.is_pinning)
        self.pinned = None if card == self.pinned else card

    def light_suit(self, card: Card | None) -> None:
        """That card's, or else each in turn and then none."""
        if card:
            self.suit = None if card.suit == self.suit else card.suit
        else:
            turns = [None, *SUITS, None]
            self.suit = turns[turns.index(self.suit) + 1]

    def use_bookmark(self) -> None:
        """Set it, go back to it, or take it out when already there."""
        game, place = self._playthrough.game, self.bookmark
        if place is None:
            self._bookmark = game.place, game.position
        elif place == game.place:
            self._bookmark = None
        else:
            self._playthrough.rewind(place)
