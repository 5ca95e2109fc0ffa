"""A circuit breaker that stops paying for summaries that keep failing."""

import msgspec

from mallcop import times
from mallcop.store.database import Database

FAILURES_TO_OPEN = 3
PAUSE_SECONDS = 600


class _State(msgspec.Struct, frozen=True):
    failures: int = 0
    last_failure: float = 0


class Breaker:
    """Kept on disk by session, since each question may come from a new process.

    After a pause one call is let through, so that a later success can close it.
    """

    def __init__(self, db: Database, session_id: str) -> None:
        self._db = db
        self._key = f"summary-breaker:{session_id}"

    @property
    def failures(self) -> int:
        return self._state().failures

    @property
    def is_open(self) -> bool:
        return self.failures >= FAILURES_TO_OPEN

    def allows_call(self) -> bool:
        paused = times.now().timestamp() - self._state().last_failure
        return not self.is_open or paused >= PAUSE_SECONDS

    def record_failure(self) -> int:
        """Returns how many there have now been in a row."""
        with self._db.transaction():
            state = _State(self.failures + 1, times.now().timestamp())
            self._db.remember(self._key, msgspec.json.encode(state).decode())
        return state.failures

    def close(self) -> None:
        if self.failures:
            self._db.remember(self._key, None)

    def _state(self) -> _State:
        return msgspec.json.decode(self._db.recall(self._key) or "{}", type=_State)
