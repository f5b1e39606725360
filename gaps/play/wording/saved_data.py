"""What is said about saving, damage, backups and progress files."""

from gaps.language import moment, tr, translatable, trn
from gaps.store.backups import Occasion
from gaps.store.faults import Cause, FileProblem, Notice, ProgressError, Rescued
from gaps.store.rows import Progress

_PROBLEMS = {
    Cause.NEWER_VERSION: translatable(
        "Games are not being saved: the saved games are from a newer version of Gaps."
    ),
    Cause.DISK_FULL: translatable("Games are not being saved: the disk is full."),
    Cause.DISK_FAILING: translatable("Games are not being saved: the disk is full or failing."),
    Cause.LOCKED: translatable("Games are not being saved: another program has locked the file."),
    Cause.NOT_WRITABLE: translatable("Games are not being saved: the data folder cannot be written to."),
    FileProblem.FOREIGN: translatable("This is not a progress file of Gaps."),
    FileProblem.ZIPPED: translatable("This is a zip file. Unpack it, and use the file that is inside."),
    FileProblem.DAMAGED: translatable("This progress file is damaged or cut short. Export it again."),
    FileProblem.NEWER: translatable(
        "This progress file is from a newer version of Gaps. Update Gaps to import it."
    ),
    FileProblem.TOO_LARGE: translatable("A progress file can be no larger than {megabytes} MB."),
    FileProblem.UNREADABLE: translatable("The file cannot be read ({reason})."),
    FileProblem.UNWRITABLE: translatable("The file cannot be written ({reason})."),
    FileProblem.IN_THE_WAY: translatable(
        "That name belongs to something that is not a progress file. Choose another."
    ),
    FileProblem.HOLDS_MORE: translatable(
        "That file holds progress that is not here. Import it first, or choose another name."
    ),
    FileProblem.BACKUP_DAMAGED: translatable("That backup cannot be read. Choose another."),
    FileProblem.NO_BACKUP: translatable("A backup comes first, and it cannot be written ({reason})."),
    FileProblem.GAME_DAMAGED: translatable("A saved game is damaged and cannot be opened."),
}
OCCASIONS = {
    Occasion.OPENING: translatable("When Gaps opened"),
    Occasion.CLOSING: translatable("When Gaps closed"),
    Occasion.UPGRADE: translatable("Before Gaps was updated"),
    Occasion.IMPORT: translatable("Before an import"),
    Occasion.RESTORE: translatable("Before a backup was restored"),
    Occasion.AFRESH: translatable("Before starting afresh"),
}


def refusal(error: ProgressError) -> str:
    """Say why an export, an import, a restore or a fresh start was not done."""
    return tr(_PROBLEMS[error.problem], reason=error.reason, megabytes=error.reason)


def notice_text(notice: Notice) -> str:
    if isinstance(notice, Cause):
        return " ".join([tr(_PROBLEMS[notice]), tr("You can play on.")])
    if not isinstance(notice, Rescued):
        return tr(_PROBLEMS[notice])
    name, backup_time, kept, lost = notice
    sentences = [
        tr("The saved games were damaged.") if name else tr("The file of saved games was empty or gone."),
        tr("The backup of {moment} has been put back.", moment=moment(backup_time)) if backup_time else "",
        trn("{n} game was rescued.", "{n} games were rescued.", kept),
        tr("Some may be missing.")
        if lost is None
        else trn("{n} game was lost.", "{n} games were lost.", lost),
        name and tr("The old file is kept as {name}.", name=name),
    ]
    return " ".join(filter(None, sentences))


def holding(progress: Progress) -> str:
    """Say what a progress file or a backup holds."""
    if listed := _listed(progress):
        return tr("It holds {things}.", things=listed)
    return tr("Nothing had been played when it was made.")


def exported(progress: Progress) -> str:
    if listed := _listed(progress):
        return tr("Exported {things}.", things=listed)
    return tr("Exported, though nothing has been played yet.")


def imported(changed: Progress) -> str:
    if listed := _listed(changed):
        return tr("Imported {things}.", things=listed)
    return tr("Imported.") if changed else tr("Everything in that file is here already.")


def _listed(progress: Progress) -> str:
    games = sum(not row["puzzle"] for row in progress.get("games", []))
    runs, days, puzzles, tries = (
        len(progress.get(table, [])) for table in ("runs", "dailies", "puzzles", "tries")
    )
    things = [
        (games, trn("{n} game", "{n} games", games)),
        (runs, trn("{n} arcade run", "{n} arcade runs", runs)),
        (days, trn("{n} daily deal", "{n} daily deals", days)),
        (puzzles, trn("stars for {n} puzzle", "stars for {n} puzzles", puzzles)),
        (tries, trn("{n} try at a puzzle", "{n} tries at puzzles", tries)),
    ]
    return ", ".join(text for count, text in things if count)
