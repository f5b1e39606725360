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

_SIDES, _TOP, _WIDTH, _PITCH = (28, 886), 92, 286, 152


class RunPauseScene(PauseScene):
    """Explains every rule that this run has bent."""

    def __init__(self, shell: Shell, run: Run, own: list[Command]) -> None:
        super().__init__(shell, words.full_name(run), own)
        self._ranks = {each: 1 for each in [run.twist] if each} | {perk: run.rank(perk) for perk in run.perks}

    def read_out(self) -> list[str]:
        return [*super().read_out(), *(words.explained(*each) for each in self._ranks.items())]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout = canvas.layout
        for index, (modifier, rank) in enumerate(self._ranks.items()):
            left, top = _SIDES[index % 2], _TOP + index // 2 * _PITCH
            canvas.panel(layout.box(left, top, _WIDTH, _PITCH - 10))
            canvas.image(badge(modifier, layout.px(46)), layout.at(left + 35, top + 32))
            canvas.label(
                perks.name(modifier, rank), left + 68, top + 31, 22, _WIDTH - 80, colour_of(modifier)
            )
            below = layout.box(left + 14, top + 56, _WIDTH - 26, 78)
            canvas.paragraph(perks.sentence(modifier, rank), below, 18, canvas.theme.text)
