"""What is said when saving goes wrong."""

from gaps.language import tr, translatable, trn
from gaps.store.faults import Cause
from gaps.store.notices import Notice, NoticeKind

_CANNOT_SAVE = {
    Cause.NEWER_VERSION: translatable(
        "Games are not being saved: the saved games are from a newer version of Gaps."
    ),
    Cause.DISK_FULL: translatable("Games are not being saved: the disk is full."),
    Cause.DISK_FAILING: translatable("Games are not being saved: the disk is full or failing."),
    Cause.LOCKED: translatable("Games are not being saved: another program has locked the file."),
    Cause.NOT_WRITABLE: translatable("Games are not being saved: the data folder cannot be written to."),
}


def notice_text(notice: Notice) -> str:
    if notice.cause:
        return " ".join([tr(_CANNOT_SAVE[notice.cause]), tr("You can play on.")])
    if notice.kind is NoticeKind.UNREADABLE_GAME:
        return tr("A saved game is damaged and cannot be opened.")
    sentences = [
        tr("The saved games were damaged."),
        trn("{n} game was rescued.", "{n} games were rescued.", notice.kept),
        tr("Some may be missing.")
        if notice.lost is None
        else trn("{n} game was lost.", "{n} games were lost.", notice.lost),
        tr("The old file is kept as {name}.", name=notice.file_name),
    ]
    return " ".join(sentences)
