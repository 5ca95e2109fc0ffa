"""Who came from whom, and who is involved in which finding: the graph that incidents follow."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from mallcop.store.database import Database


class Descent(NamedTuple):
    """`parent` started, created or got the keys to `child`."""

    child: str
    time: datetime
    parent: str


class Involvements:
    """`span` is how far apart two things may be and still be connected."""

    def __init__(self, db: Database, span: timedelta) -> None:
        self._db = db
        self._span = span.total_seconds()

    def add_descents(self, descents: Iterable[Descent]) -> set[str]:
        """Returns the findings that were raised before it was known where their actor came from."""
        rows = [(d.child, d.time.timestamp(), d.parent) for d in descents]
        self._db.execute_many("INSERT OR IGNORE INTO lineage VALUES (?, ?, ?)", rows)
        spans: dict[str, tuple[float, float]] = {}
        for child, time, _ in rows:
            first, last = spans.get(child, (time, time))
            spans[child] = (min(first, time), max(last, time))
        return {
            finding
            for child, (first, last) in spans.items()
            for (finding,) in self._db.execute(
                "SELECT finding FROM involvements "
                "WHERE identity = ?1 AND last_time >= ?2 AND first_time BETWEEN ?2 AND ?3",
                (child, first, last + self._span),
            )
        }

    def parent(self, child: str, at: datetime) -> str | None:
        """The latest one only: a role that many people use belongs to whoever took it last."""
        parent: str | None = self._db.value(
            "SELECT parent FROM lineage WHERE child = ? AND time BETWEEN ? AND ? "
            "ORDER BY time DESC, parent DESC LIMIT 1",
            (child, at.timestamp() - self._span, at.timestamp()),
        )
        return parent

    def record(
        self, finding: str, identities: Iterable[str], first: datetime, last: datetime
    ) -> None:
        self._db.execute("DELETE FROM involvements WHERE finding = ?", (finding,))
        self._db.execute_many(
            "INSERT INTO involvements VALUES (?, ?, ?, ?)",
            ((identity, finding, first.timestamp(), last.timestamp()) for identity in identities),
        )

    def connected(self, finding: str) -> set[str]:
        """The finding, and every other that a chain of shared identities leads to."""
        rows = self._db.execute(
            """
            WITH RECURSIVE reached (id) AS (
                SELECT ?1
                UNION
                SELECT other.finding FROM reached
                CROSS JOIN involvements own ON own.finding = reached.id
                CROSS JOIN involvements other ON other.identity = own.identity
                WHERE other.last_time >= own.first_time - ?2
                  AND other.first_time <= own.last_time + ?2
            )
            SELECT id FROM reached
            """,
            (finding, self._span),
        )
        return {id for (id,) in rows}

    def prune(self, keep: timedelta, now: datetime) -> None:
        self._db.execute(
            "DELETE FROM lineage WHERE time < (SELECT max(time) FROM lineage WHERE time <= ?) - ?",
            (now.timestamp(), keep.total_seconds()),
        )
