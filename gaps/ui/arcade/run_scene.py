"""The play scene of a run. It adds the rack, and gives the table's input to a power while one is aimed."""

from gaps.ui.modes.run import Arcade
from gaps.ui.scenes.play import PlayScene
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Point
from gaps.ui.widgets.commands import CANCELLING, CONFIRMING, TABS, Action


class RunScene(PlayScene):
    def __init__(self, shell: Shell, mode: Arcade) -> None:
        super().__init__(shell, mode)
        self._arcade, self._powers, self._rack = mode, mode.powers, mode.cabinet.rack

    def click(self, at: Point, repeat: bool) -> None:
        cell, aim = self.grid.cell_at(at), self._powers.aim
        if perk := self._rack.perk_at(at):
            self._arcade.touch(perk)
        elif aim and cell is not None:
            self._pick(cell)
        elif aim and not super().is_clickable(at):
            self._powers.back()
        else:
            super().click(at, repeat)

    def drop(self, start: Point, at: Point) -> None:
        aim, source, cell = self._powers.aim, self.grid.cell_at(start), self.grid.cell_at(at)
        if self._rack.perk_at(start) and self._rack.perk_at(at):
            self.click(at, repeat=False)
        elif aim and source is not None:
            self.mode.table.put_down()
            if source != cell:
                aim.start_again()
            self._pick(source)
            if self._powers.aim and aim.first == source and cell in aim.cells:
                self._pick(cell)
        else:
            super().drop(start, at)

    def cancel(self) -> None:
        if self._powers.aim:
            self._powers.back()
        super().cancel()

    def act(self, action: Action) -> None:
        powers, hand = self._powers, self.mode.table.hand
        in_the_dark = not self._arcade.run.tuning.aids and hand.selection.cell is None
        if action in TABS and (powers.aim or in_the_dark):
            powers.jump(TABS[action])
        elif powers.aim and action in CANCELLING:
            powers.back()
        elif powers.aim and action in CONFIRMING:
            if hand.shows_cursor:
                self._pick(hand.cursor)
            if powers.aim and not (hand.refusal or (hand.shows_cursor and hand.cursor in powers.aim.cells)):
                powers.jump(1)
        else:
            super().act(action)

    def is_clickable(self, at: Point) -> bool:
        cell = self.grid.cell_at(at)
        if cell is None:
            return bool(self._rack.perk_at(at)) or super().is_clickable(at)
        if aim := self._powers.aim:
            return cell in aim.cells
        return self._arcade.run.tuning.aids and super().is_clickable(at)

    def _pick(self, cell: int) -> None:
        self._powers.pick(cell)
        self.shell.pointer.cancel_press()
