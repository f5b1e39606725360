"""The end of a run: a victory and the level that it opens, or the story of how far the run got."""

from functools import partial

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.steps import RunEnding, Use
from gaps.language import number, tr, trn
from gaps.play.run_playthrough import last_game
from gaps.play.session import runs
from gaps.play.wording import arcade as words
from gaps.play.wording import perks
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.arcade.look import ALARM
from gaps.ui.arcade.rack import draw_badge
from gaps.ui.arcade.signing import InitialsScene
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.results import ResultsScene
from gaps.ui.shell.routes import Route
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import GOLD, LIT, PINK
from gaps.ui.table.choreography import middle
from gaps.ui.widgets import portrait
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Action, Command

_CHORDS = (0.98, 1.4, 1.82, 2.66)  # seconds into the sound of victory
_LAST_LOOK = 2.4  # seconds of a lost table before the panel
_LEFT, _WIDTH, _FLOOR, _TALLEST, _MOST_PERKS = 270, 660, 374, 96, 4


class GameOverScene(ResultsScene):
    """Celebrates, or shows the last table for a moment, and then the run's card."""

    fanfare = "victory"

    def __init__(self, cabinet: Cabinet) -> None:
        run, view = cabinet.playthrough.run, cabinet.mode.table.view
        self._cabinet, card = cabinet, _RunCard(cabinet)
        super().__init__(cabinet.mode, card, [], card.rarer)
        if run.ending is RunEnding.FINISHED:
            for due in _CHORDS:
                view.effects.burst(middle(view.shape), 24, 3 + due, due)
        elif run.ending is not RunEnding.GIVEN_UP:
            self.hold_panel(_LAST_LOOK)
            view.effects.banner(words.ending(run), middle(view.shape), ALARM, 0)

    @property
    def moving(self) -> bool:
        return super().moving or self._cabinet.moving

    def update(self, seconds: float, motion: float) -> None:
        super().update(seconds, motion)
        self._cabinet.animate(motion)
        self._cabinet.is_dark = self._time >= self._panel_due


class _RunCard:
    """The panel of a run that is over. More turns it over: to the rarer commands, and a victory's story."""

    def __init__(self, cabinet: Cabinet) -> None:
        self._shell, self._session = cabinet.mode.shell, cabinet.mode.session
        self._attempt, race = cabinet.playthrough.attempt, cabinet.playthrough.race
        self._run = run = self._attempt.run
        self._is_won, self._shows_more = run.ending is RunEnding.FINISHED, False
        self._next_level = runs.level_after(self._session, run)
        stored = self._session.store.runs
        top, row = stored.top_ten(run.edition.number, run.level), stored.row_of(self._attempt)
        place = next((place for place, each in enumerate(top, 1) if each.id == row), None)
        verdicts = words.ranking(run, top, place), words.race_result(run, race.rival) if race else ""
        self._verdict, self._news = " · ".join(filter(None, verdicts)), cabinet.notifications.line()
        won = tr("LEVEL {level} WON!", level=run.level) if run.level else tr("ALL CLEAR!")
        self._headline = won if self._is_won else words.ending(run)
        combo = trn("Best combo: {n} card", "Best combo: {n} cards", run.scorer.best_combo)
        self._about = f"{words.full_name(run)} · {combo}"
        self._asks_to_sign = bool(place) and not self._attempt.initials
        self._deeds = {
            perk: deed
            for perk in sorted(run.perks, key=lambda perk: -run.scorer.by_perk[perk])
            if (deed := self._deed(perk))
        }
        self.rarer = [
            Action.COPY.does(partial(self._shell.go, Route.COPY), label=tr("Copy run")),
            Action.REVIEW.does(partial(runs.review, self._session, run), bool(last_game(run))),
        ]

    def place(self, layout: Layout, ways_on: list[Command]) -> list[Button]:
        run, session, initials, level = self._run, self._session, self._attempt.initials, self._next_level
        sign = Command(
            tr("Initials: {letters}", letters=initials) if initials else tr("Sign this run"),
            self._ask_to_sign,
        )
        if self._shows_more:
            rarer = [*self.rarer, sign, Action.BACK.does(self._turn_over)]
            return tile(layout, layout.box(_LEFT, 572, _WIDTH, 116), list(map(button_for, rarer)), columns=2)
        label = tr("New run") if level == run.level else tr("Play level {level}", level=level)
        main = Action.NEW_GAME.does(partial(runs.new_run, session, level=level), primary=True, label=label)
        others = [
            Action.AGAIN.does(partial(runs.again, session, run), label=tr("Same tables again")),
            sign if self._asks_to_sign else Command(tr("More…"), self._turn_over),
            Action.BACK.does(partial(self._shell.go, Route.LOBBY)),
        ]
        return [
            button_for(main, layout.box(_LEFT, 572, _WIDTH, 58)),
            *tile(layout, layout.box(_LEFT, 640, _WIDTH, 48), list(map(button_for, others))),
        ]

    def read_out(self) -> list[str]:
        run = self._run
        lines = [self._headline, words.points(run.score), self._verdict, self._news]
        tables = (
            f"{tr('Table {stage}', stage=n)} · {words.points(paid)}"
            for n, paid in enumerate(run.table_points, 1)
        )
        deeds = (f"{perks.name(perk, run.rank(perk))} · {deed}" for perk, deed in self._deeds.items())
        return [
            *filter(None, lines),
            *(self._prize() if self._is_won else ()),
            self._about,
            *tables,
            *deeds,
        ]

    def draw(self, canvas: Canvas, counted: float) -> None:
        layout, theme, colour = canvas.layout, canvas.theme, GOLD if self._is_won else PINK
        is_trophy = self._is_won and not self._shows_more
        top, y = (156, 284) if is_trophy else (34, 84)
        canvas.box(layout.box(_LEFT - 30, top, _WIDTH + 60, 716 - top), theme.panel, 22, colour, 4)
        canvas.label(self._headline, 600, y, 54, _WIDTH, colour, "center", "Black")
        canvas.label(
            number(round(self._run.score * counted)), 600, y + 60, 54, _WIDTH, None, "center", "Black"
        )
        canvas.label(self._verdict, 600, y + 108, 21, _WIDTH, None, "center")
        canvas.label(self._news, 600, y + 138, 20, _WIDTH, GOLD, "center")
        if is_trophy:
            portrait.ARCADE.draw(canvas, layout.box(480, 54, 240, 190))
            canvas.icon("crown", layout.at(600, 46), 60, GOLD)
            title, note = self._prize()
            canvas.box(layout.box(_LEFT, 454, _WIDTH, 102), theme.well, 16, LIT, 2)
            canvas.label(title, 600, 486, 32, _WIDTH - 30, LIT, "center", "Black")
            canvas.label(note, 600, 527, 22, _WIDTH - 30, None, "center")
        else:
            self._draw_story(canvas, counted)

    def _draw_story(self, canvas: Canvas, grown: float) -> None:
        """Draw a bar for what each table paid, and the perks that did most, over what they did."""
        run, layout, theme, pitch = self._run, canvas.layout, canvas.theme, _WIDTH / self._run.last_stage
        for index, points in enumerate((run.table_points + [0] * run.last_stage)[: run.last_stage]):
            x, height = (
                _LEFT + (index + 0.5) * pitch,
                6 + _TALLEST * grown * points / max(*run.table_points, 1),
            )
            colour = LIT if index < len(run.tallies) else ALARM if index < run.stage else theme.button
            canvas.box(layout.box(x - 0.4 * pitch, _FLOOR - height, 0.8 * pitch, height), colour, 3)
            if index < run.stage:
                canvas.label(
                    words.short_number(points), x, _FLOOR - height - 14, 18, pitch - 3, None, "center"
                )
        canvas.label(self._about, 600, _FLOOR + 24, 18, _WIDTH, theme.soft_text, "center")
        for index, (perk, deed) in enumerate(list(self._deeds.items())[:_MOST_PERKS]):
            x = 600 + (index - (min(len(self._deeds), _MOST_PERKS) - 1) / 2) * 170
            draw_badge(canvas, perk, layout.box(x - 32, 426, 64, 64), run.rank(perk))
            canvas.label(perks.name(perk), x, 511, 19, 162, None, "center")
            canvas.label(deed, x, 540, 20, 162, GOLD, "center", "Bold")

    def _prize(self) -> tuple[str, str]:
        """Return a heading and a line about what follows a victory."""
        run, level = self._run, self._next_level
        if not run.timed:
            return tr("Now try it against the clock"), tr("A win with the clock on opens the next level.")
        if run.level == len(run.edition.levels):
            return tr("That was the top level"), tr("All that is left to beat is your score.")
        return tr("Level {level} is open", level=level), words.explained(runs.hardship(level))

    def _deed(self, perk: Perk) -> str:
        """Return how often a power was used, or the points that another perk added; nothing, if none."""
        if perk.power:
            uses = sum(isinstance(step, Use) and step.perk is perk for _, step in self._run.steps)
            return trn("{n} use", "{n} uses", uses) if uses else ""
        points = self._run.scorer.by_perk[perk]
        return f"{'−' if points < 0 else '+'}{words.short_number(abs(points))}" if points else ""

    def _turn_over(self) -> None:
        self._shows_more = not self._shows_more
        self._shell.dissolve()

    def _ask_to_sign(self) -> None:
        self._asks_to_sign = False
        self._shell.push(InitialsScene(self._shell, self._attempt))
