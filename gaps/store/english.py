"""A notice in English, for `Store.take_notice`."""

from gaps.core.errors import counted
from gaps.store.faults import Cause
from gaps.store.notices import Notice, NoticeKind

_CAUSES = {
    Cause.NEWER_VERSION: "the saved games are from a newer version of Gaps",
    Cause.DISK_FULL: "the disk is full",
    Cause.DISK_FAILING: "the disk is full or failing",
    Cause.LOCKED: "another program has locked the file",
    Cause.NOT_WRITABLE: "the data folder cannot be written to",
}


def in_english(notice: Notice) -> str:
    if notice.cause:
        return f"Games are not being saved: {_CAUSES[notice.cause]}. You can play on."
    if notice.kind is NoticeKind.UNREADABLE_GAME:
        return "A saved game is damaged and cannot be opened."
    lost = "some may be missing" if notice.lost is None else f"{notice.lost} lost"
    return (
        f"The saved games were damaged: {counted(notice.kept, 'game')} rescued, {lost}."
        f" The old file is kept as {notice.file_name}."
    )
