"""The player's powers: those that can be used, the one being aimed, and the use that a hint suggests."""

from functools import cache, partial

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.power_hints import best_use
from gaps.core.arcade.steps import HINT, Use
from gaps.core.arcade.tuning import Tuning
from gaps.core.moves import Move
from gaps.language import tr
from gaps.play.aim import AimedPower
from gaps.play.events import Event, Updated
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.wording import arcade as words
from gaps.play.wording import perks
from gaps.play.wording.table import Message, Tone
from gaps.solver.advice import Ending
from gaps.ui.arcade.rack import Rack
from gaps.ui.modes.parts.hinting import Hinting
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode, Part
from gaps.ui.style.layout import Grid, Point
from gaps.ui.style.theme import GOLD, LIT
from gaps.ui.table import aids
from gaps.ui.widgets.badge import badge
from gaps.ui.widgets.commands import CANCELLING, CONFIRMING, TABS, Action, Command

_MOST_LIT = 8  # with more to pick from, light on them all would say nothing


class Powers(Part):
    """While a power is aimed, it takes the table's input."""

    def __init__(self, mode: Mode, playthrough: RunPlaythrough, hinting: Hinting, rack: Rack) -> None:
        self.aim: AimedPower | None = None
        self.usable = playthrough.run.usable_powers  # too slow to list on every frame
        self._mode, self._playthrough, self._hinting, self._rack = mode, playthrough, hinting, rack
        self._run, self._hand = playthrough.run, mode.table.hand
        self._best_use = cache(partial(best_use, self._run))  # at this position

    @property
    def hinted_use(self) -> Use | None:
        """The adviser knows no powers. Where it has no move to give, a power may do better than a redeal."""
        hint = self._hinting.assistant.hint
        return self._best_use() if self.usable and hint and not hint.line else None

    def hint_button(self) -> Command | None:
        use = self.hinted_use
        return Action.PLAY_HINT.does(partial(self._playthrough.take, use), primary=True) if use else None

    def button(self) -> list[Command]:
        """Return one button for them all: each press takes up the next power, and the last puts them away."""
        if not any(perk.power for perk in self._run.perks):
            return []
        is_needed = bool(self.usable) and not (self.aim or self._run.game.position.legal_moves)
        return [Action.POWER.does(self._take_up_next, bool(self.usable), is_needed, tr("Power"))]

    def react(self, event: Event) -> None:
        if not isinstance(event, Updated):
            self.aim = self._rack.armed = None
            self.usable = self._run.usable_powers
            self._best_use.cache_clear()

    def update(self, seconds: float, motion: float) -> None:
        if self.aim and self._hinting.moving:
            self._take_up(None)

    def pay_for_hint(self) -> None:
        """Charge for a hinted use, once."""
        if self.hinted_use and self._run.steps[-1].step is not HINT:
            self._playthrough.take_hint()  # with no move left, the adviser's own answer was free

    def suggestion(self) -> Move | None:
        use = self.hinted_use
        return use.move if use else None

    def message(self, remark: Message) -> Message | None:
        hint = self._hinting.assistant.hint
        if hint and self.usable and hint.ending is not Ending.WIN:
            return Message(words.hint_with_powers(hint, self.hinted_use), Tone.HELP)
        return None

    def click(self, at: Point) -> bool:
        perk, cell, aim = self._rack.at(at), self._mode.grid.cell_at(at), self.aim
        if isinstance(perk, Perk) and perk.power:
            self._take_up(None if perk is self._rack.armed else perk)
            return True
        if aim and cell is not None:
            self._pick(aim, cell)
        elif aim:
            self.cancel()
        return bool(aim and not perk)

    def drop(self, start: Point, at: Point) -> bool:
        aim, source, cell = self.aim, self._mode.grid.cell_at(start), self._mode.grid.cell_at(at)
        if not aim or source is None:
            return bool(self._rack.at(start) and self._rack.at(at)) and self.click(at)
        self._mode.table.put_down()
        if source != cell:
            aim.start_again()
        self._pick(aim, source)
        if self.aim and aim.first == source and cell in aim.cells:
            self._pick(aim, cell)
        return True

    def act(self, action: Action) -> bool:
        hand, in_the_dark = self._hand, not self._run.tuning.aids and self._hand.selected is None
        if action in TABS and (self.aim or in_the_dark):
            self._jump(TABS[action])
        elif self.aim and action in CANCELLING:
            self.cancel()
        elif self.aim and action in CONFIRMING:
            if hand.shows_cursor:
                self._pick(self.aim, hand.cursor)
            if self.aim and not (hand.refusal or (hand.shows_cursor and hand.cursor in self.aim.cells)):
                self._jump(1)
        else:
            return False
        return True

    def cancel(self) -> None:
        """Put down the card that was picked, or else the power."""
        if self.aim and self.aim.first is not None:
            self.aim.start_again()
        elif self.aim:
            self._take_up(None)

    def is_clickable(self, at: Point) -> bool | None:
        cell = self._mode.grid.cell_at(at)
        return cell in self.aim.cells if self.aim and cell is not None else None

    def draw_aim(self, canvas: Canvas, grid: Grid, aim: AimedPower) -> None:
        """Draw the table with what cannot be picked in shade, and the power's badge where it is aimed."""
        table, board, px = self._mode.table, self._run.game.board, canvas.layout.px
        lit = aim.cells if len(aim.cells) <= _MOST_LIT else set()
        borders = {
            card: GOLD if cell == aim.first else LIT
            for cell, card in board.placed()
            if cell in (*lit, aim.first)
        }
        canvas.box(grid.area.inflate(px(8), px(2)), None, 14, LIT, 3)
        table.view.draw(canvas, grid, [gap for gap in board.gaps if gap in lit or gap == aim.first], borders)
        unusable = (card for cell, card in board.placed() if cell not in aim.cells and cell != aim.first)
        aids.draw_shade(canvas, grid, table.view.cards, unusable, 0.55)
        if table.hand.shows_cursor:
            aids.draw_cursor(canvas, grid.cell_rect(table.hand.cursor))
        for held in () if table.held else (aim.first, table.pointed if table.pointed in aim.cells else None):
            if held is not None:
                canvas.image(badge(aim.perk, px(62)), grid.cell_rect(held).move(0, -px(36)).midbottom)

    def _take_up(self, perk: Perk | None) -> None:
        mode = self._mode
        mode.table.let_go()
        if perk and perk not in self.usable:
            self._refuse(perk)
            return
        self.aim, self._rack.armed = AimedPower(self._run, perk) if perk else None, perk
        mode.shell.sound("charge" if perk else "select")
        if perk:
            self._hinting.assistant.dismiss()
        else:
            mode.shell.announce(tr("The power is put away."))
        if self.aim and self._hand.shows_cursor and self._hand.cursor not in self.aim.cells:
            self._jump(1)

    def _pick(self, aim: AimedPower, cell: int) -> None:
        self._hand.cursor, self._hand.refusal = cell, None
        if not aim.can_pick(cell):
            self._mode.refuse(words.explained(aim.perk, self._run.rank(aim.perk)))
        elif use := aim.pick(cell):
            self._playthrough.take(use)
        else:
            self._mode.shell.sound("select")

    def _jump(self, direction: int) -> None:
        """Go to the next cell that can be picked; with no power in hand, to the next gap."""
        self._hand.jump(direction, self.aim.cells if self.aim else self._run.game.board.gaps)

    def prompt(self) -> Message | None:
        if not self.aim:
            return None
        if refusal := self._hand.refusal:
            return Message(refusal.reason, Tone.WARNING)
        prompt = perks.prompt(self.aim.perk, self.aim.has_card)
        rule = perks.sentence(self.aim.perk, self._run.rank(self.aim.perk))
        if self._run.twist and self._run.tuning.power_uses != Tuning.power_uses:  # the rule counts uses
            rule = f"{rule} {perks.sentence(self._run.twist)}"
        return Message(f"{prompt} {rule}" if self.aim.first is None else prompt, Tone.HELP)

    def _take_up_next(self) -> None:
        if not self.usable:
            self._refuse(max((perk for perk in self._run.perks if perk.power), key=self._run.table.uses_left))
        else:
            later = self.usable[self.usable.index(self.aim.perk) + 1 :] if self.aim else self.usable
            self._take_up(later[0] if later else None)

    def _refuse(self, perk: Perk) -> None:
        """Say why this power cannot be used."""
        if self._run.powers_are_locked:
            self._mode.refuse(tr("Powers are locked until you meet the table’s target."))
        elif self._run.table.uses_left(perk):
            self._mode.refuse(tr("{perk} has no card to take just now.", perk=perks.name(perk)))
        else:
            self._mode.refuse(tr("{perk} is used up until the next table.", perk=perks.name(perk)))
