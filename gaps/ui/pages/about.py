"""The version, and the work of others that the game is built on."""

import sys

from gaps import __version__
from gaps.language import tr, translatable
from gaps.ui.pages.page import LEFT, WIDTH, Page
from gaps.ui.render.canvas import Canvas
from gaps.ui.widgets import portrait

_CREDITS = (
    ("Python", translatable("The language"), "PSF-2.0"),
    ("pygame-ce", translatable("The window, drawing and sound"), "LGPL-2.1"),
    ("SDL", translatable("The screen, input and speakers"), "Zlib"),
    ("NumPy", translatable("The arithmetic behind hints"), "BSD-3-Clause"),
    ("Prism", translatable("Speech"), "MPL-2.0"),
    ("platformdirs", translatable("Where saved games belong"), "MIT"),
    ("tqdm", translatable("Progress on the command line"), "MPL-2.0, MIT"),
    ("Source Sans Pro", translatable("The typeface, by Adobe"), "OFL-1.1"),
)
_BUILT = translatable("Built with the work of others, each under its own licence:")
_TERMS = translatable("Their full terms are in LICENCES.txt, which comes with this app.")
_TOP, _PITCH = 168, 48


class AboutScene(Page):
    """The version and the credits."""

    heading = translatable("About")
    host = portrait.CLASSIC

    def read_out(self) -> list[str]:
        credits = (f"{name}: {tr(use)}, {licence}" for name, use, licence in _CREDITS)
        terms = tr(_TERMS) if getattr(sys, "frozen", False) else ""
        return [tr(self.heading), tr("Gaps {version}", version=__version__), tr(_BUILT), *credits, terms]

    def draw_content(self, canvas: Canvas) -> None:
        soft = canvas.theme.soft_text
        self.draw_aside(canvas, tr("Gaps {version}", version=__version__), is_figure=True)
        canvas.label(tr(_BUILT), LEFT, 132, 20, WIDTH, soft)
        bottom = _TOP + len(_CREDITS) * _PITCH + 24
        canvas.panel(canvas.layout.box(LEFT, _TOP, WIDTH, bottom - _TOP))
        for row, (name, use, licence) in enumerate(_CREDITS):
            y = _TOP + 34 + row * _PITCH
            canvas.label(name, LEFT + 30, y, 22, 250, weight="Bold")
            canvas.label(tr(use), LEFT + 300, y, 20, 520, soft, weight="Regular")
            canvas.label(licence, LEFT + WIDTH - 30, y, 20, 220, anchor="midright")
        if getattr(sys, "frozen", False):
            canvas.label(tr(_TERMS), LEFT, bottom + 32, 20, WIDTH, soft)
