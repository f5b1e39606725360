"""What is said of puzzles: the chapters' ideas, the rating, and what a try counts for."""

from gaps.core.puzzles.catalogue import chapters
from gaps.core.puzzles.puzzle import ChapterPuzzle, Idea, OwnMistake, Puzzle, RatedPuzzle
from gaps.core.puzzles.rating import Rating
from gaps.core.puzzles.tries import FIRST_WAIT
from gaps.core.stars import Stars
from gaps.language import number, tr, translatable, trn
from gaps.play.puzzle_playthrough import PuzzlePlaythrough, Stake

_IDEAS = {
    Idea.MAKE_ROOM: (
        translatable("Make room"),
        translatable(
            "Move the card that lies just after the home cards. The row’s next card can then take its place."
        ),
    ),
    Idea.ORDER: (
        translatable("The order of moves"),
        translatable("If a card has a gap on its right, try filling that gap before you move the card."),
    ),
    Idea.DEAD_GAP: (
        translatable("Dead gaps"),
        translatable("No card fits to the right of the highest card of a suit. Avoid leaving a gap there."),
    ),
    Idea.WHICH_TWO: (
        translatable("Which 2?"),
        translatable("Any 2 can start a row. Before you choose, see whether its suit can follow it there."),
    ),
    Idea.REVIVE: (
        translatable("Revive a gap"),
        translatable("Move the highest card of a suit away, and the gap on its right can be used again."),
    ),
    Idea.PARK_KING: (
        translatable("Park a high card"),
        translatable("Put the highest card of a suit at the end of any row, where no gap can follow it."),
    ),
    Idea.HOME_CAN_WAIT: (
        translatable("Home can wait"),
        translatable("Do not rush a card home. Another card may first have to move in beside it."),
    ),
    Idea.MOVE_A_TWO: (
        translatable("Move a 2 again"),
        translatable("A 2 that is home can start another row instead. Drag it, or choose the gap first."),
    ),
    Idea.TWO_WAY: (
        translatable("Two-way"),
        translatable("Here a gap also takes the next card down from the one on its right."),
    ),
    Idea.LOOK_AHEAD: (
        translatable("Whole rounds"),
        translatable("The move that looks best now is not always right. Look a few moves ahead."),
    ),
}
STARS = {
    Stars.SOLVED: translatable("All home"),
    Stars.NO_HINT: translatable("No hint"),
    Stars.NO_UNDO: translatable("No undo"),
}
MISSED = {Stars.NO_HINT: translatable("Hint taken"), Stars.NO_UNDO: translatable("Undo used")}
NOT_FROM_PEOPLE = translatable("Puzzles are rated by simulated players, not by people.")


def title(idea: Idea) -> str:
    return tr(_IDEAS[idea][0])


def teaching(idea: Idea) -> str:
    return tr(_IDEAS[idea][1])


def rating_aloud(rating: Rating) -> str:
    """Return a rating in a sentence, which says if it has yet to settle."""
    if rating.is_settled:
        return tr("Your rating: {rating}", rating=number(rating.points))
    return tr("Your rating: about {rating}", rating=number(rating.points))


def change_text(before: Rating, after: Rating) -> str:
    change = after.points - before.points
    return f"{'−' if change < 0 else '+'}{number(abs(change))}"


def until_rated(to_go: int) -> str:
    return trn("{n} more puzzle to find your level", "{n} more puzzles to find your level", to_go)


def name(playthrough: PuzzlePlaythrough) -> str:
    """Return a try's heading. Outside a chapter the idea would give it away, so that waits for the end."""
    puzzle, idea = playthrough.puzzle, _idea_of(playthrough.puzzle)
    if idea and (in_chapter := playthrough.chapter_puzzle):
        others = chapters()[in_chapter.chapter - 1].puzzles
        return f"{title(idea)} · " + tr("{n} of {all}", n=others.index(in_chapter) + 1, all=len(others))
    kinds = {Stake.COMEBACK: tr("Second chance"), Stake.RATING: tr("Rated puzzle")}
    kind = kinds.get(playthrough.began_as, tr("Practice puzzle"))
    if isinstance(puzzle, OwnMistake):
        kind = tr("From one of your games")
    idea = Idea.TWO_WAY if puzzle.rules.two_way else idea if playthrough.stake is Stake.NONE else None
    return f"{kind} · {title(idea)}" if idea else kind


def task(playthrough: PuzzlePlaythrough) -> str:
    """Return what to do, or the idea that does it if that may be told."""
    puzzle, idea = playthrough.puzzle, _idea_of(playthrough.puzzle)
    if isinstance(puzzle, OwnMistake):
        return tr("You went wrong here in one of your games. Find a better move.")
    if idea and (playthrough.chapter_puzzle or playthrough.stake is Stake.NONE):
        return teaching(idea)
    if puzzle.rules.two_way:
        return teaching(Idea.TWO_WAY)
    if playthrough.is_strict:
        return tr("Bring every card home, with no undo and no hint.")
    return tr("Bring every card home.")


def outcome(playthrough: PuzzlePlaythrough) -> str:
    """Return what a try outside the chapters has changed, or nothing until it is decided."""
    if playthrough.stake is playthrough.began_as or playthrough.chapter_puzzle:
        return ""
    parts = [tr("Missed.") if playthrough.was_missed else tr("Solved.")]
    if playthrough.shows_rating:
        parts.append(tr("Rating {change}.", change=change_text(playthrough.before, playthrough.rating)))
    if playthrough.comeback:
        is_soon = playthrough.comeback.days == FIRST_WAIT
        parts.append(tr("It comes back tomorrow.") if is_soon else tr("It comes back in a week."))
    elif playthrough.began_as is Stake.COMEBACK and not playthrough.was_missed:
        parts.append(tr("It will not come back."))
    return " ".join(parts)


def on_solving(playthrough: PuzzlePlaythrough) -> str:
    """Return what a win outside the chapters has counted for."""
    if playthrough.was_missed or playthrough.began_as is Stake.NONE:
        if playthrough.comeback:
            return tr("It will come back, for you to solve with no undo and no hint.")
        return tr("This try is not rated.")
    if playthrough.began_as is Stake.COMEBACK:
        return tr("You missed it before, and now you have it.")
    if playthrough.shows_rating:
        change = change_text(playthrough.before, playthrough.rating)
        return tr("Your rating is now {n} ({change}).", n=number(playthrough.rating.points), change=change)
    if playthrough.began_as is Stake.RATING and playthrough.until_rated > 1:
        return until_rated(playthrough.until_rated - 1)
    return tr("At the first try, with no undo and no hint.")


def price(playthrough: PuzzlePlaythrough) -> str:
    """Return what a hint, an undo or giving up costs."""
    if playthrough.stake is Stake.COMEBACK:
        return tr("That counts as a miss, and the puzzle comes back in a week.")
    if playthrough.shows_rating:
        return tr("That counts as a miss: your rating goes down, and the puzzle comes back tomorrow.")
    return tr("That counts as a miss, and the puzzle comes back tomorrow.")


def _idea_of(puzzle: Puzzle) -> Idea | None:
    if isinstance(puzzle, ChapterPuzzle):
        return chapters()[puzzle.chapter - 1].idea
    return puzzle.idea if isinstance(puzzle, RatedPuzzle) else None
