"""What is said when progress goes to a file, or comes from one."""

from collections.abc import Mapping

from gaps.language import tr, translatable, trn
from gaps.store.progress_file import MOST_BYTES, Progress, ProgressError, Trouble, census

_TROUBLES = {
    Trouble.FOREIGN: translatable("This is not a progress file of Gaps."),
    Trouble.DAMAGED: translatable("This progress file is damaged or cut short. Export it again."),
    Trouble.NEWER: translatable(
        "This progress file is from a newer version of Gaps. Update Gaps to import it."
    ),
    Trouble.TOO_LARGE: translatable("A progress file can be no larger than {megabytes} MB."),
    Trouble.UNREADABLE: translatable("The file cannot be read ({reason})."),
    Trouble.UNWRITABLE: translatable("The file cannot be written ({reason})."),
    Trouble.IN_THE_WAY: translatable(
        "That name belongs to something that is not a progress file. Choose another."
    ),
    Trouble.HOLDS_MORE: translatable(
        "That file holds progress that is not here. Import it first, or choose another name."
    ),
}


def trouble(error: ProgressError) -> str:
    return tr(_TROUBLES[error.trouble], reason=error.reason, megabytes=MOST_BYTES // 1_000_000)


def exported(progress: Progress) -> str:
    if listed := _listed(census(progress)):
        return tr("Exported {things}.", things=listed)
    return tr("Exported, though nothing has been played yet.")


def imported(changed: Mapping[str, int]) -> str:
    if listed := _listed(changed):
        return tr("Imported {things}.", things=listed)
    return tr("Imported.") if changed else tr("Everything in that file is here already.")


def _listed(rows: Mapping[str, int]) -> str:
    games, runs, days, puzzles, tries = (
        rows.get(table, 0) for table in ("games", "runs", "dailies", "puzzles", "tries")
    )
    things = [
        (games, trn("{n} game", "{n} games", games)),
        (runs, trn("{n} arcade run", "{n} arcade runs", runs)),
        (days, trn("{n} daily deal", "{n} daily deals", days)),
        (puzzles, trn("stars for {n} puzzle", "stars for {n} puzzles", puzzles)),
        (tries, trn("{n} try at a puzzle", "{n} tries at puzzles", tries)),
    ]
    return ", ".join(text for count, text in things if count)
