"""Rate limits."""

import time

MAX_CALLERS = 10_000


class RateLimit:
    """A token bucket for each caller, which holds a minute's worth."""

    def __init__(self, per_minute: int) -> None:
        self._capacity = per_minute
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, caller: str) -> bool:
        now = time.monotonic()
        tokens, then = self._buckets.pop(caller, (self._capacity, now))
        tokens = min(self._capacity, tokens + (now - then) * self._capacity / 60)
        allowed = tokens >= 1
        self._buckets[caller] = (tokens - 1 if allowed else tokens, now)
        if len(self._buckets) > MAX_CALLERS:
            del self._buckets[next(iter(self._buckets))]  # The one unseen for longest.
        return allowed
