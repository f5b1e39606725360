"""The player's powers: those that can be used, the one being aimed, and the use that a hint suggests."""

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.power_hints import best_use
from gaps.core.arcade.steps import Use
from gaps.language import tr
from gaps.play.aim import AimedPower
from gaps.play.events import Event, Updated
from gaps.play.wording import arcade as words
from gaps.play.wording import perks
from gaps.play.wording.table import Message, Tone
from gaps.ui.arcade.in_cabinet import InCabinet
from gaps.ui.widgets.commands import Action, Command


class Powers:
    def __init__(self, mode: InCabinet) -> None:
        self.aim: AimedPower | None = None
        self.suggested: Use | None = None
        self.usable = mode.run.usable_powers  # too slow to list on every frame
        self._mode, self._run, self._hand = mode, mode.run, mode.table.hand
        self._has_looked = False  # for a use to suggest, at this position
        mode.playthrough.listen(self._hear)

    def commands(self) -> list[Command]:
        """One button for them all: each press takes up the next power, and the last puts them away."""
        if not any(perk.power for perk in self._run.perks):
            return []
        is_needed = bool(self.usable) and not (self.aim or self._run.game.position.legal_moves)
        return [Action.POWER.does(self._take_up_next, bool(self.usable), is_needed, tr("Power"))]

    def take_up(self, perk: Perk | None) -> None:
        mode = self._mode
        mode.table.let_go()
        if perk and perk not in self.usable:
            self._refuse(perk)
            return
        self.aim, mode.cabinet.rack.armed = AimedPower(self._run, perk) if perk else None, perk
        mode.shell.sound("charge" if perk else "select")
        if not perk:
            mode.shell.announce(tr("The power is put away."))
        mode.hand_moved()
        if self.aim and self._hand.shows_cursor and self._hand.cursor not in self.aim.cells:
            self.jump(1)

    def pick(self, cell: int) -> None:
        aim, mode = self.aim, self._mode
        assert aim
        self._hand.cursor, self._hand.refusal = cell, None
        if not aim.can_pick(cell):
            mode.refuse(words.explained(aim.perk))
        elif use := aim.pick(cell):
            mode.playthrough.take(use)
        else:
            mode.shell.sound("select")

    def back(self) -> None:
        if self.aim and self.aim.first is not None:
            self.aim.start_again()
        else:
            self.take_up(None)

    def jump(self, direction: int) -> None:
        """To the next cell that can be picked; with no power in hand, to the next gap."""
        self._hand.jump(direction, self.aim.cells if self.aim else self._run.game.board.gaps)

    def suggest(self) -> Use | None:
        if not self._has_looked:
            self.suggested, self._has_looked = best_use(self._run) if self.usable else None, True
        return self.suggested

    def prompt(self) -> Message | None:
        if not self.aim:
            return None
        if refusal := self._hand.refusal:
            return Message(refusal.reason, Tone.WARNING)
        prompt = perks.prompt(self.aim.perk, self.aim.has_card)
        return Message(
            f"{prompt} {perks.sentence(self.aim.perk)}" if self.aim.first is None else prompt, Tone.HELP
        )

    def _take_up_next(self) -> None:
        if not self.usable:
            self._refuse(max((perk for perk in self._run.perks if perk.power), key=self._run.table.uses_left))
        else:
            later = self.usable[self.usable.index(self.aim.perk) + 1 :] if self.aim else self.usable
            self.take_up(later[0] if later else None)

    def _refuse(self, perk: Perk) -> None:
        if self._run.table.uses_left(perk):
            self._mode.refuse(tr("{perk} has no card to take just now.", perk=perks.name(perk)))
        else:
            self._mode.refuse(tr("{perk} is used up until the next table.", perk=perks.name(perk)))

    def _hear(self, event: Event) -> None:
        if not isinstance(event, Updated):
            self.aim = self.suggested = self._mode.cabinet.rack.armed = None
            self.usable, self._has_looked = self._run.usable_powers, False
