"""The choice of a perk, between two tables, under what the next table will ask. No clock runs."""

from abc import ABC, abstractmethod
from functools import partial

from pygame import Rect

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.steps import Choice
from gaps.language import tr
from gaps.play.race import choices_of
from gaps.play.wording import arcade as words
from gaps.play.wording import perks
from gaps.play.wording.names import either
from gaps.play.wording.table import Message, Tone
from gaps.ui.arcade import look
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.arcade.rack import draw_badge
from gaps.ui.render import shapes
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.shell.scene import Scene
from gaps.ui.style.layout import Point
from gaps.ui.style.theme import DARK_TEXT, GOLD, NEIGHBOUR, WHITE, mix
from gaps.ui.style.timing import overshoot, progress
from gaps.ui.table import aids
from gaps.ui.widgets import hud
from gaps.ui.widgets.badge import badge
from gaps.ui.widgets.buttons import Button, draw_button, toolbar
from gaps.ui.widgets.commands import TAKING_A_PERK, Command

_LEFT, _WIDTH, _PITCH, _TOP, _HEIGHT, _PICTURE = 158, 284, 300, 246, 392, 148
_EVERY, _RISE = 0.13, 0.28  # the first is the pace of the sound
_SHOWN = 0.5  # the perk taken, alone


class OfferScene(Scene, ABC):
    """Three perks as cards. One that is held already is offered as a raise."""

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.mode.shell)
        self.theme, self.music, self.table = cabinet.theme, cabinet.music, cabinet.mode.table
        self._cabinet = cabinet
        self._run = run = cabinet.playthrough.run
        self._offer = {perk: run.rank(perk) + 1 for perk in run.offer}  # with the rank that each would have
        self._time, self._taken_at = 0.0, 0.0
        self._taken: Perk | None = None
        self._standing, race = cabinet.summary(), cabinet.playthrough.race
        self._rivals = choices_of(race.rival)[run.stage - 2 : run.stage - 1] if race else []
        self.shell.sound("twist" if run.twist else "offer")

    @property
    def moving(self) -> bool:
        return self._time < 2 * _EVERY + _RISE or bool(self._taken) or self._cabinet.moving

    def update(self, seconds: float, motion: float) -> None:
        self._time += motion if self.moving else 0
        self._cabinet.animate(motion)
        if not self._run.offer and (not self._taken or self._time >= self._taken_at + _SHOWN):
            self.shell.pop()

    def lose_focus(self) -> None:
        if not self._run.offer:  # the next table is about to be dealt
            self._cabinet.mode.lose_focus()

    def read_out(self) -> list[str]:
        names = either([perks.name(*each) for each in self._offer.items()])
        rivals = (f"{perks.name(perk)} · {tr('Your rival took this')}" for perk in self._rivals if perk)
        twist = words.explained(self._run.twist) if self._run.twist else ""
        ahead = [tr("Next table"), twist, words.target_offer(self._run)] if self._run.target else []
        return [*filter(None, ahead), tr("Choose a perk: {perks}", perks=names), *rivals, self._standing]

    def draw(self, canvas: Canvas) -> None:
        layout = canvas.layout
        self._cabinet.draw_scoreboard(canvas)
        self._cabinet.rack.draw_column(canvas, layout.box(18, 98, 130, 540))
        self._draw_next_table(canvas)
        canvas.label(tr("Choose a perk"), 600, 214, 34, 880, GOLD, "center", "Black")
        note = Message(
            "" if self._run.perks else tr("A perk stays with you for the rest of the run."), Tone.QUIET
        )
        hud.draw_status(canvas, self._cabinet.message(note) or note)
        for index, (perk, button) in enumerate(zip(self._offer, self._cards(), strict=True)):
            risen = 1 if self.settings.reduced_motion else progress(self._time, index * _EVERY, _RISE)
            card = button.rect.move(0, layout.px(70) * (1 - overshoot(risen)))
            if risen and self._taken in (None, perk):
                _draw_card(canvas, perk, self._offer[perk], card, *self._marks(perk, button))
                if perk in self._rivals:
                    aids.draw_tag(canvas, card.move(0, layout.px(20)), tr("Your rival took this"), NEIGHBOUR)

    def _cards(self) -> list[Button]:
        return [
            Button(
                perks.name(perk, rank),
                partial(self._choose, perk),
                self.layout.box(_LEFT + index * _PITCH, _TOP, _WIDTH, _HEIGHT),
                TAKING_A_PERK[index],
                detail=". ".join(
                    filter(
                        None, [perks.raise_note(perk, rank) if rank > 1 else "", perks.sentence(perk, rank)]
                    )
                ),
            )
            for index, (perk, rank) in enumerate(self._offer.items())
        ]

    @abstractmethod
    def _marks(self, perk: Perk, card: Button) -> tuple[str, bool]:
        """Return the key that a perk's card shows, and whether the card is lit."""

    def _choose(self, perk: Perk | None) -> None:
        if self._run.offer:
            self._cabinet.playthrough.take(Choice(perk))
            self._taken, self._taken_at = perk, self._time
            self._cabinet.rack.flash(perk)
            self.shell.sound("take" if perk else "slide")

    def _draw_next_table(self, canvas: Canvas) -> None:
        """Announce the next table's twist, if it has one, and its target."""
        run, box, theme, twist = self._run, canvas.layout.box, canvas.theme, self._run.twist
        canvas.box(box(_LEFT, 98, 884, 88), theme.panel, 18, look.TWIST if twist else theme.button, 3)
        title, note = tr("Next table"), words.target_offer(run) or words.goal(run)
        if twist:
            title, note = tr("Next table: {twist}", twist=perks.name(twist)), perks.sentence(twist)
            canvas.image(badge(twist, canvas.layout.px(72)), canvas.layout.at(_LEFT + 52, 142))
            canvas.label(words.target(run), _LEFT + 860, 124, 22, 220, GOLD, "midright", "Bold")
        left = _LEFT + (104 if twist else 28)
        canvas.label(title, left, 124, 27, 530, look.TWIST if twist else theme.soft_text, weight="Black")
        canvas.label(note, left, 160, 23, 756)


class ChoiceScene(OfferScene):
    """An offer that the player takes from."""

    def __init__(self, cabinet: Cabinet, way_out: Command) -> None:
        super().__init__(cabinet)
        self._way_out = way_out

    def buttons(self) -> list[Button]:
        none = Command(tr("Take none"), partial(self._choose, None))
        return [*self._cards(), *toolbar(self.layout, [], [none, self._way_out])]

    def point(self, at: Point) -> None:
        if (pointed := self.button_at(at)) is not None:
            self.focus = pointed

    def draw_buttons(self, canvas: Canvas) -> None:
        pointer = self.shell.pointer
        for index, button in list(enumerate(self.buttons()))[len(self._offer) :]:
            is_focused = index == self.focus and self.shell.front is self
            draw_button(canvas, button, is_focused, False, is_focused and not pointer.is_in_use)

    def _marks(self, perk: Perk, card: Button) -> tuple[str, bool]:
        return card.cap, list(self._offer).index(perk) == self.focus


@reused
def _draw_card(canvas: Canvas, perk: Perk, rank: int, card: Rect, cap: str, is_focused: bool) -> None:
    """Draw a perk on offer. A raise has a band across its top, which says by how much."""
    px, theme, colour = canvas.layout.px, canvas.theme, look.colour_of(perk)
    room, y = card.width - px(24), card.top + px(27)
    picture = Rect(card.centerx - px(_PICTURE / 2), card.top + px(56), px(_PICTURE), px(_PICTURE))
    canvas.box(card, mix(theme.panel, colour, 0.12) if is_focused else theme.panel, 22, colour, 3)
    if is_focused:
        canvas.box(card.inflate(px(12), px(12)), None, 27, WHITE, 3)
        canvas.image(shapes.glow((px(100), px(100)), px(52), colour), picture.center, opacity=0.7)
    if rank > 1:
        canvas.box(Rect(card.left + px(8), card.top + px(8), card.width - px(16), px(38)), colour, 15)
        canvas.text(perks.raise_note(perk, rank), (card.centerx, y), 22, DARK_TEXT, "center", "Black", room)
    else:
        canvas.text(
            perks.family_name(perk.family).upper(), (card.centerx, y), 16, colour, "center", "Bold", room
        )
    if cap:
        canvas.text(cap, (card.left + px(24), card.top + px(70)), 22, theme.soft_text, "center", "Bold")
        canvas.box(Rect(card.left + px(10), card.top + px(55), px(28), px(30)), None, 7, theme.edge, 1.5)
    draw_badge(canvas, perk, picture, rank)
    at = card.centerx, picture.bottom + px(30)
    top = canvas.text(perks.name(perk, rank), at, 34, None, "center", "Black", room).bottom
    below = Rect(card.left + px(12), top, room, card.bottom - top - px(14))
    canvas.paragraph(perks.sentence(perk, rank), below, 22, theme.text, centred=True)
