"""The one line on a result that says what it changed: the streak, a feat. A puzzle adds its rating."""

from gaps.language import tr, trn
from gaps.play.feats import Career
from gaps.play.wording.names import streak
from gaps.store.store import Store


class Notifications:
    """Tells what play has changed. Make it before play begins, and ask once the store has the result."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._career, self._streak_days = Career(store), store.streak_days()
        self._outside_changes = store.outside_changes

    def catch_up(self) -> None:
        """Take in what an import has brought, which is no news of this game. Call it before play goes on."""
        if self._outside_changes != self._store.outside_changes:
            self._outside_changes = self._store.outside_changes
            self.line()

    def line(self) -> str:
        """Return what has changed since it was made, or last asked. Empty if nothing has."""
        store, before, days_before = self._store, self._career, self._streak_days
        now, days = self._career, self._streak_days = Career(store), store.streak_days()
        parts = []
        if days != days_before and (length := store.daily_streak(store.clock.today())):
            parts.append(streak(length))
        if new := [feat for feat in now.feats() if not feat.is_done(before)]:
            names = ", ".join(tr(feat.name) for feat in new)
            parts.append(trn("New feat: {names}", "New feats: {names}", len(new), names=names))
        return " · ".join(parts)
