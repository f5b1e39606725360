"""Finding a card by name, typed as in the table editor."""

from gaps.core.cards import Card
from gaps.language import index_letter, tr
from gaps.play.editor.card_keys import after_key
from gaps.play.wording import spoken
from gaps.play.wording.names import card_name
from gaps.ui.table.table import Table


class Finder:
    def __init__(self, table: Table) -> None:
        self.is_done = False
        self._table = table
        self._rank = ""

    def question(self) -> str:
        if self._rank:
            return tr("Which suit? C clubs, D diamonds, H hearts, S spades.")
        letters = {"jack": index_letter("J"), "queen": index_letter("Q"), "king": index_letter("K")}
        return tr("Which rank? A number, {jack}, {queen} or {king}.", **letters)

    def answer(self, key: str) -> str:
        """What to say next. The cursor goes to the card, once that is known."""
        typed = after_key(self._rank, key) if key else None
        if isinstance(typed, str):
            self._rank = typed
            return self.question()
        self.is_done = True
        return self._go_to(typed) if typed else tr("Search cancelled.")

    def _go_to(self, card: Card) -> str:
        position, hand = self._table.playthrough.position, self._table.hand
        if card not in position.board:
            return tr("The {card} is not on this table.", card=card_name(card))
        hand.go_to(position.board.cell_of(card))
        return spoken.cell(position, hand.cursor)
