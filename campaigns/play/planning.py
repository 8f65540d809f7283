"""An action that reads the log's history is worked out with no lock held, so that every table plays on."""

from collections.abc import Callable

from django.db.models import Q

from campaigns.models import Entry, Head
from rules.core.drafts import Played
from rules.core.undo.actions import REVEAL, UNDO


class Plan:
    """What an action would do to the campaign as it stood at one entry."""

    def __init__(self, head: Head, play: Callable[[], Played]) -> None:
        self._campaign_id, self._seq = head.campaign_id, head.seq
        self._play = play
        self._played: Played | None = None

    def work_out(self) -> None:
        """Call this outside the lock."""
        try:
            self._played = self._play()
        except Exception:
            # If the history moved while it was being read, that may be the whole cause.
            if not self._overtaken():
                raise

    def result(self) -> Played | None:
        """Call this under the lock. None if it must be worked out again."""
        return None if self._overtaken() else self._played

    def _overtaken(self) -> bool:
        """Talk, and rolls that change nothing, have no bearing on it."""
        since = Entry.objects.filter(campaign_id=self._campaign_id, seq__gt=self._seq)
        return since.filter(Q(changed=True) | Q(action__in=[UNDO, REVEAL.name])).exists()


class NeedsPlan(Exception):
    """Raised to let go of the lock."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
