"""Opens whatever was pasted, named on the command line or stored, whichever kind of play it is."""

from typing import NamedTuple

from gaps.core.arcade.run import Run
from gaps.core.game import Game
from gaps.core.puzzles.puzzle import Puzzle
from gaps.language import tr
from gaps.play.session import games, puzzles, runs
from gaps.play.session.session import Session


class NewRun(NamedTuple):
    """A run to start: by default any number, at the player's own level."""

    number: int | None
    level: int | None


Opening = Game | Run | NewRun | Puzzle


def start(session: Session, opening: Opening) -> None:
    if isinstance(opening, Game):
        games.start(session, opening)
    elif isinstance(opening, Run):
        runs.open_record(session, opening)
    elif isinstance(opening, NewRun):
        runs.new_run(session, *opening)
    else:
        puzzles.start(session, opening)


def resume(session: Session, game_id: str) -> None:
    """Open a stored game or puzzle where it was left."""
    attempt = session.store.load(game_id)
    if attempt and not attempt.puzzle:
        games.play(session, attempt)
    elif attempt and (puzzle := session.store.puzzles.find(attempt.puzzle)):
        puzzles.play(session, puzzle, attempt)
    else:
        session.front.tell(tr("That game could not be read"))


def carry_on(session: Session) -> None:
    """Resume the game or the run, whichever was played last."""
    game, run = session.store.unfinished(), session.store.runs.unfinished()
    if run and not (game and game.played > run.updated):
        runs.resume(session, run.id)
    elif game:
        resume(session, game.id)
