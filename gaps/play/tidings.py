"""The one line on a result that says what it changed: the streak, a feat. A puzzle adds its rating."""

from datetime import date

from gaps.language import tr, trn
from gaps.play.feats import Career, Feat
from gaps.play.wording import daily
from gaps.store.store import Store

_MOST_NAMED = 2


class Tidings:
    """Make it before play begins, and ask for the line once the store has the result."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._career, self._streak_days = Career(store), store.streak_days()

    def line(self) -> str:
        """What has changed since it was made, or last asked. Empty if nothing has."""
        store, before, days_before = self._store, self._career, self._streak_days
        now, days = self._career, self._streak_days = Career(store), store.streak_days()
        parts = []
        if days != days_before and (streak := store.daily_streak(date.today())):
            parts.append(daily.streak(streak))
        if new := [feat for feat in now.feats() if not feat.is_done(before)]:
            parts.append(_feats(new))
        return " · ".join(parts)


def _feats(new: list[Feat]) -> str:
    names = ", ".join(tr(feat.name) for feat in new)
    if len(new) > _MOST_NAMED:
        names = tr("{names} and {n} more", names=tr(new[0].name), n=len(new) - 1)
    return trn("New feat: {names}", "New feats: {names}", len(new), names=names)
