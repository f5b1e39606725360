"""What is said of a try at a rated puzzle, or at one that has come back."""

from gaps.core.puzzles import ChapterPuzzle, Idea, OwnMistake, Puzzle, RatedPuzzle, chapters
from gaps.core.puzzles.comebacks import FIRST_WAIT
from gaps.language import number, tr
from gaps.play.puzzle_playthrough import PuzzlePlaythrough, Stake
from gaps.play.second_chances import SecondChanceJudge
from gaps.play.wording import puzzles, review
from gaps.play.wording.table import Message, Tone


def idea_of(puzzle: Puzzle) -> Idea | None:
    if isinstance(puzzle, ChapterPuzzle):
        return chapters()[puzzle.chapter - 1].idea
    return puzzle.idea if isinstance(puzzle, RatedPuzzle) else None


def name(trial: PuzzlePlaythrough) -> str:
    """The idea would give the answer away, so it is told only once the try is decided."""
    puzzle = trial.puzzle
    if isinstance(puzzle, OwnMistake):
        kind = tr("From one of your games")
    elif trial.began_as is Stake.COMEBACK:
        kind = tr("Second chance")
    elif trial.began_as is Stake.RATING:
        kind = tr("Rated puzzle")
    else:
        kind = tr("Practice puzzle")
    idea = Idea.TWO_WAY if puzzle.rules.two_way else idea_of(puzzle) if trial.stake is Stake.NONE else None
    return f"{kind} · {puzzles.title(idea)}" if idea else kind


def task(trial: PuzzlePlaythrough) -> str:
    puzzle = trial.puzzle
    if isinstance(puzzle, OwnMistake):
        return tr("You went wrong here in one of your games. Find a better move.")
    if puzzle.rules.two_way:
        return puzzles.teaching(Idea.TWO_WAY)
    if trial.is_strict:
        return tr("Bring every card home, with no undo and no hint.")
    if trial.stake is Stake.NONE and (idea := idea_of(puzzle)):
        return puzzles.teaching(idea)
    return tr("Bring every card home. This try is not rated.")


def outcome(trial: PuzzlePlaythrough, hide_rating: bool) -> str:
    """What this try has changed; nothing until it is decided."""
    if trial.stake is trial.began_as:
        return ""
    parts = [tr("Missed.") if trial.was_missed else tr("Solved.")]
    if trial.began_as is Stake.RATING and not hide_rating:
        parts.append(new_rating(trial))
    if trial.comeback:
        is_soon = trial.comeback.days == FIRST_WAIT
        parts.append(tr("It comes back tomorrow.") if is_soon else tr("It comes back in a week."))
    elif trial.began_as is Stake.COMEBACK and not trial.was_missed:
        parts.append(tr("It will not come back."))
    return " ".join(parts)


def new_rating(trial: PuzzlePlaythrough) -> str:
    change = puzzles.change_text(trial.before, trial.rating)
    return tr("Your rating is now {n} ({change}).", n=number(trial.rating.points), change=change)


def on_solving(trial: PuzzlePlaythrough) -> str:
    """For a win that has no rise in the rating to show."""
    if trial.was_missed or trial.began_as is Stake.NONE:
        if trial.comeback:
            return tr("It will come back, for you to solve at the first try, with no undo and no hint.")
        return tr("This try is not rated.")
    if trial.began_as is Stake.COMEBACK:
        return tr("You missed it before, and now you have it. It will not come back.")
    return tr("At the first try, with no undo and no hint.")


def judgement(judge: SecondChanceJudge) -> Message | None:
    """The answer to the move that was made in a second chance."""
    if judge.is_solved is None:
        return Message(tr("Checking your move…")) if judge.is_judging else None
    if (mistake := judge.judgement) and judge.move:
        if judge.is_solved:
            return Message(review.retry(mistake, judge.move), Tone.NEWS)
        return Message(f"{tr('Not that one.')} {review.takeaway(mistake)}", Tone.WARNING)
    return Message(tr("Well played: that is a better move."), Tone.NEWS) if judge.is_solved else None


def price(trial: PuzzlePlaythrough, hide_rating: bool) -> str:
    """Of a hint, an undo or giving up."""
    if trial.stake is Stake.COMEBACK:
        return tr("That counts as a miss, and the puzzle comes back in a week.")
    if hide_rating:
        return tr("That counts as a miss, and the puzzle comes back tomorrow.")
    return tr("That counts as a miss: your rating goes down, and the puzzle comes back tomorrow.")
