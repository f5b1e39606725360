"""What every way to a table needs."""

from __future__ import annotations

import random
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from gaps.core.attempt import Attempt
from gaps.language import tr
from gaps.play import helping
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.stack import SceneStack

if TYPE_CHECKING:
    from gaps.ui.modes.mode import Mode

_LAST_RANDOM_NUMBER = 9_999_999  # short enough to read out to a friend


@dataclass
class Seating:
    shell: SceneStack
    go: Routes
    store: Store
    hints: Hints
    random: random.Random

    def any_number(self) -> int:
        return self.random.randint(1, _LAST_RANDOM_NUMBER)

    def sit_down(self, mode: Mode) -> None:
        from gaps.ui.scenes.play import PlayScene

        self.shell.start_over(PlayScene(self.shell, mode))

    def carry_help_over(self, attempt: Attempt) -> None:
        """Call it once seated, when the try that was left has been saved."""
        if helping.carry_over(attempt, self.store.was_helped_on(date.today(), attempt)):
            self.shell.toast(tr("You had help with these cards today, so this try counts as helped"))

    def cannot_read(self) -> None:
        self.shell.toast(tr("That game could not be read"))
