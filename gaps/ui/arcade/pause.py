"""The pause menu of a run, between the perks that are held."""

from gaps.core.arcade.run import Run
from gaps.play.wording import arcade as words
from gaps.play.wording import perks
from gaps.ui.arcade.look import BADGE, FAMILY_COLOURS
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.pause import PauseScene
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.badge import badge
from gaps.ui.widgets.commands import Command

_SIDES, _TOP, _WIDTH, _PITCH = (18, 882), 92, 300, 146


class RunPauseScene(PauseScene):
    def __init__(self, shell: Shell, run: Run, own: list[Command]) -> None:
        super().__init__(shell, words.run_name(run.number, run.timed), own)
        self._perks = run.perks

    def read_out(self) -> list[str]:
        return [*super().read_out(), *map(words.explained, self._perks)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout = canvas.layout
        for index, perk in enumerate(self._perks):
            left, top = _SIDES[index % 2], _TOP + index // 2 * _PITCH
            canvas.panel(layout.box(left, top, _WIDTH, _PITCH - 8))
            canvas.image(badge(perk, layout.px(BADGE)), layout.at(left + 35, top + 32))
            canvas.label(perks.name(perk), left + 68, top + 31, 22, _WIDTH - 80, FAMILY_COLOURS[perk.family])
            canvas.paragraph(
                perks.sentence(perk), layout.box(left + 14, top + 58, _WIDTH - 26, 76), 18, canvas.theme.text
            )
