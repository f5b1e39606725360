"""The choice of a perk, between two tables. No clock runs."""

from functools import partial

from pygame import Rect, transform

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.steps import Choice
from gaps.language import tr
from gaps.play.race import choices_of
from gaps.play.wording import arcade as words
from gaps.play.wording import perks
from gaps.play.wording.names import either
from gaps.play.wording.table import Message
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.arcade.look import BADGE, FAMILY_COLOURS
from gaps.ui.render import shapes
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.shell.scene import Scene
from gaps.ui.style.layout import Point
from gaps.ui.style.theme import GOLD, NEIGHBOUR, WHITE, mix
from gaps.ui.style.timing import ease_in_out, lerp, overshoot, progress
from gaps.ui.table import aids
from gaps.ui.widgets import hud
from gaps.ui.widgets.badge import badge
from gaps.ui.widgets.button_art import draw_button
from gaps.ui.widgets.buttons import Button, toolbar
from gaps.ui.widgets.commands import TAKING_A_PERK, Command

_WIDTH, _HEIGHT, _PITCH, _TOP, _PICTURE = 316, 412, 346, 172, 170
_EVERY, _RISE = 0.13, 0.28  # the first is the pace of the sound
_RISEN = 2 * _EVERY + _RISE
_SHOWN, _FLIGHT = 0.35, 0.35  # the perk taken, alone and then on its way to the rack
_WATCHED_THOUGHT = 1.6


class ChoiceScene(Scene):
    def __init__(self, cabinet: Cabinet, way_out: Command, recorded: Choice | None = None) -> None:
        """With a `recorded` choice, it makes that one by itself."""
        super().__init__(cabinet.mode.shell)
        self.theme, self.music = cabinet.theme, cabinet.music
        self._cabinet, self._run, self._offer = (
            cabinet,
            cabinet.playthrough.run,
            cabinet.playthrough.run.offer,
        )
        self._way_out, self._recorded = way_out, recorded
        self._time, self._taken_at = 0.0, 0.0
        self._taken: Perk | None = None
        self._standing = cabinet.summary()
        self._rivals = choices_of(cabinet.race.rival) if cabinet.race else []  # a perk is offered once
        if recorded:
            self.focus = [*self._offer, None].index(recorded.perk)
        self.shell.sound("offer")

    @property
    def moving(self) -> bool:
        return self._time < _RISEN or bool(self._taken or self._recorded) or self._cabinet.moving

    def update(self, seconds: float, motion: float) -> None:
        self._time += motion if self.moving else 0
        self._cabinet.animate(motion)
        if self._recorded and self._time >= _WATCHED_THOUGHT:
            self._choose(self._recorded.perk)
        if not self._run.offer and (not self._taken or self._time >= self._taken_at + _SHOWN + _FLIGHT):
            if self._taken:
                self._cabinet.rack.flash(self._taken)
            self.shell.pop()

    def lose_focus(self) -> None:
        if not self._run.offer:  # the next table is about to be dealt
            self._cabinet.mode.lose_focus()

    def buttons(self) -> list[Button]:
        cards = [
            Button(
                perks.name(perk),
                partial(self._choose, perk),
                self._card(index),
                action,
                detail=perks.sentence(perk, self._run.rank(perk) + 1 if self._run.offer else 1),
            )
            for index, (perk, action) in enumerate(zip(self._offer, TAKING_A_PERK, strict=False))
        ]
        none = Button(tr("Take none"), partial(self._choose, None), self.layout.box(490, 606, 220, 46))
        return [*cards, none, *toolbar(self.layout, [], [self._way_out])]

    def point(self, at: Point) -> None:
        pointed = [index for index, button in enumerate(self.buttons()) if button.rect.collidepoint(at)]
        if pointed and not self._recorded:
            self.focus = pointed[0]

    def read_out(self) -> list[str]:
        names = either(list(map(perks.name, self._offer)))
        rivals = (
            " · ".join([perks.name(perk), tr("Your rival took this")])
            for perk in self._offer
            if perk in self._rivals
        )
        return [tr("Choose a perk: {perks}", perks=names), *rivals, self._standing]

    def draw(self, canvas: Canvas) -> None:
        rack = self._cabinet.rack
        self._cabinet.draw_scoreboard(canvas)
        canvas.label(tr("Choose a perk"), 600, 122, 42, 900, GOLD, "center", "Black")
        places = rack.places(self.layout, toolbar(self.layout, [], [self._way_out]), 0)
        goal = places.pop(self._taken) if self._taken else None
        rack.draw(canvas, places, self.settings.reduced_motion)
        if held := rack.perk_at(self.shell.pointer.at):
            hud.draw_status(canvas, Message(words.explained(held)))
        elif not self._run.perks:
            note = tr("It stays with you for the rest of the run.")
            canvas.text(
                note, self.layout.bar.center, 20, canvas.theme.soft_text, "center", widest=self.layout.px(800)
            )
        if self._taken and goal:
            self._draw_taken(canvas, self._taken, goal)
            return
        for index, perk in enumerate(self._offer):
            risen = 1 if self.settings.reduced_motion else progress(self._time, index * _EVERY, _RISE)
            if risen:
                card = self._card(index).move(0, self.layout.px(70) * (1 - overshoot(risen)))
                _draw_card(canvas, perk, card, index == self.focus)
                if perk in self._rivals:
                    aids.draw_tag(
                        canvas,
                        card.move(0, self.layout.px(2) - card.height),
                        tr("Your rival took this"),
                        NEIGHBOUR,
                    )

    def draw_buttons(self, canvas: Canvas) -> None:
        pointer = self.shell.pointer.at
        for index, button in list(enumerate(self.buttons()))[len(self._offer) + bool(self._taken) :]:
            hovered = bool(pointer and button.rect.collidepoint(pointer))
            draw_button(canvas, button, hovered, False, index == self.focus and self.shell.front is self)

    def _card(self, index: int) -> Rect:
        return self.layout.box(600 - _WIDTH / 2 + (index - 1) * _PITCH, _TOP, _WIDTH, _HEIGHT)

    def _choose(self, perk: Perk | None) -> None:
        if self._run.offer:
            choice = self._recorded or Choice(perk)
            self._cabinet.playthrough.take(choice)
            self._taken, self._taken_at = choice.perk, self._time
            self.shell.sound("take" if choice.perk else "slide")

    def _draw_taken(self, canvas: Canvas, perk: Perk, goal: Rect) -> None:
        card, px = self._card(self._offer.index(perk)), self.layout.px
        flown = ease_in_out(progress(self._time, self._taken_at + _SHOWN, _FLIGHT))
        if not flown or self.settings.reduced_motion:
            _draw_card(canvas, perk, card, True)
            return
        (x, y), side = _picture_place(card), round(lerp(px(_PICTURE), px(BADGE), flown))
        at = lerp(x, goal.centerx, flown), lerp(y, goal.centery, flown**2)
        canvas.image(transform.smoothscale(badge(perk, px(_PICTURE)), (side, side)), at)


def _picture_place(card: Rect) -> Point:
    return card.centerx, card.top + card.height * 0.335


@reused
def _draw_card(canvas: Canvas, perk: Perk, card: Rect, is_focused: bool) -> None:
    px, theme, colour = canvas.layout.px, canvas.theme, FAMILY_COLOURS[perk.family]
    picture = _picture_place(card)
    if is_focused:
        canvas.box(card.inflate(px(14), px(14)), None, 28, WHITE, 3)
    canvas.box(card, mix(theme.panel, colour, 0.12) if is_focused else theme.panel, 22, colour, 3)
    if is_focused:
        canvas.image(shapes.glow((px(120), px(120)), px(60), colour), picture, opacity=0.7)
    canvas.image(badge(perk, px(_PICTURE)), picture)
    family, room = perks.family_name(perk.family).upper(), card.width - px(32)
    canvas.text(family, (card.centerx, card.top + px(27)), 16, colour, "center", "Bold", room)
    name = canvas.text(
        perks.name(perk), (card.centerx, card.top + card.height * 0.62), 36, None, "center", "Black", room
    )
    below = Rect(card.left + px(16), name.bottom + px(2), room, card.bottom - name.bottom - px(12))
    canvas.paragraph(perks.sentence(perk), below, 22, theme.text, centred=True)
