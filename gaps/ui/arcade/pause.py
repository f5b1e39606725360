"""The pause menu of a run, between the table's twist and the perks that are held."""

from gaps.core.arcade.run import Run
from gaps.play.wording import arcade as words
from gaps.play.wording import perks
from gaps.ui.arcade.look import colour_of
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.pause import PauseScene
from gaps.ui.shell.scene import Shell
from gaps.ui.widgets.badge import badge
from gaps.ui.widgets.commands import Command

_SIDES, _TOP, _WIDTH, _PITCH = (36, 890), 140, 274, 132


class RunPauseScene(PauseScene):
    """Explains every rule that this run has bent."""

    def __init__(self, shell: Shell, run: Run, own: list[Command]) -> None:
        super().__init__(shell, words.full_name(run), own)
        self._ranks = {each: 1 for each in [run.twist] if each} | {perk: run.rank(perk) for perk in run.perks}

    def read_out(self) -> list[str]:
        return [*super().read_out(), *(words.explained(*each) for each in self._ranks.items())]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout, rules = canvas.layout, list(self._ranks.items())
        for left, column in zip(_SIDES, (rules[::2], rules[1::2]), strict=True):
            if column:
                canvas.panel(layout.box(left, _TOP, _WIDTH, len(column) * _PITCH + 10))
            for row, (modifier, rank) in enumerate(column):
                top, name = _TOP + row * _PITCH, perks.name(modifier, rank)
                canvas.image(badge(modifier, layout.px(40)), layout.at(left + 36, top + 34))
                canvas.label(name, left + 66, top + 33, 21, _WIDTH - 80, colour_of(modifier))
                canvas.paragraph(
                    perks.sentence(modifier, rank), layout.box(left + 16, top + 58, _WIDTH - 30, 74), 17
                )
