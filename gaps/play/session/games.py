"""Starts ordinary games, the daily, the lesson and reviews."""

from datetime import date
from typing import NamedTuple

from gaps.core.attempt import Attempt, Help
from gaps.core.deals import daily_deal
from gaps.core.game import Game
from gaps.core.rules import Rules
from gaps.language import tr
from gaps.play import helping
from gaps.play.lesson import Lesson
from gaps.play.playthrough import GamePlaythrough
from gaps.play.second_chances import SecondChances
from gaps.play.session.session import Session
from gaps.play.wording.names import game_name
from gaps.solver.analysis import Analysis
from gaps.solver.client.winnable import Difficulty, has_grades, winnable_deal


class Reviewed(NamedTuple):
    """A game to look back on."""

    attempt: Attempt
    name: str
    is_stored: bool = False  # then its mistakes come back as puzzles


def new_game(session: Session, rules: Rules | None = None) -> None:
    """Deal under these rules, or those last chosen. A player's first deal is an easy one."""
    rules, grade = rules or session.settings.rules, session.settings.deals
    if grade == "any" and not session.store.count():
        grade = Difficulty.EASY
    if grade != "any" and has_grades(rules):
        start(session, Game(winnable_deal(rules, Difficulty(grade), session.random), rules))
    else:
        start(session, Game(session.any_number(), rules))


def start(session: Session, game: Game) -> None:
    """Open a deal or a table. Any steps that it has already count as pasted."""
    play(session, _attempt(session, game))


def play_daily(session: Session, day: date, rules: Rules) -> None:
    """Open a day's deal, where it was left if it is unfinished."""
    attempt = session.store.daily_attempt(day, rules)
    if not attempt or attempt.is_over:
        attempt = _attempt(session, Game(daily_deal(day), rules), daily=True)
    play(session, attempt)


def start_again(session: Session, attempt: Attempt) -> None:
    play(session, _attempt(session, attempt.game.restarted(), attempt.daily))


def play_on(session: Session, game: Game) -> None:
    """Open a game from a place in its review, which counts as help."""
    attempt = _attempt(session, game)
    helping.note_review(attempt)
    play(session, attempt)


def play(session: Session, attempt: Attempt) -> None:
    """Open an attempt, and save it at every step."""
    playthrough = GamePlaythrough(attempt, session.store.clock)
    playthrough.chosen_rules = attempt.game.rules
    playthrough.listen(lambda event: session.store.save(attempt))
    session.open("free_play", playthrough)
    carry_help_over(session, attempt)
    if attempt.is_begun or attempt.seconds:
        playthrough.checkpoint()
    else:
        playthrough.deal()


def carry_help_over(session: Session, attempt: Attempt) -> None:
    """Count today's help with the same cards. Call it once the try that was left has been saved."""
    store = session.store
    if helping.carry_over(attempt, store.was_helped_on(store.clock.today(), attempt)):
        session.front.tell(tr("You had help with these cards today, so this try counts as helped"))


def review(session: Session, attempt: Attempt) -> None:
    """Show a game's review on top of what is open, asking first if that costs the player something."""

    def look_back() -> None:
        helping.note_review(attempt)
        session.store.save(attempt)
        session.front.show("review", Reviewed(attempt, game_name(attempt), True), on_top=True)

    price = ""
    if helping.review_is_help(attempt):
        price = tr("It is not finished, so a review counts as help.")
    elif attempt.daily and helping.review_costs_gold(attempt, session.store.daily_medals()):
        price = tr("A review shows how to win, so another try at this deal today cannot win gold.")
    if price:
        session.front.ask(tr("Review this game?"), price, tr("Review"), look_back)
    else:
        look_back()


def keep_review(session: Session, reviewed: Reviewed, analysis: Analysis) -> None:
    """Store a game's costly moves as second chances, and its quality if the player played it all."""
    attempt = reviewed.attempt
    if reviewed.is_stored:
        SecondChances(session.store, attempt).keep(*analysis.costly)
        if attempt.is_over and not (attempt.help.pasted_steps or attempt.help.shown_moves):
            attempt.quality = analysis.quality
            session.store.save(attempt)


def start_lesson(session: Session) -> None:
    """Open the lesson for the rules being played. It is not offered again."""
    session.settings.lesson_offered = True
    session.open("lesson", Lesson(session.rules))


def _attempt(session: Session, game: Game, daily: bool = False) -> Attempt:
    return Attempt(game, started=session.store.clock.now(), help=Help(pasted_steps=game.place), daily=daily)
