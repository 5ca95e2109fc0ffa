"""The event lake: immutable Parquet files, listed in a manifest in state.db."""

import glob
import hashlib
import json
import os
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from mallcop import times
from mallcop.errors import StoreError
from mallcop.records import Event
from mallcop.store.database import Database

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

COLUMNS = {name: "TIMESTAMP" if name == "time" else "VARCHAR" for name in Event.__struct_fields__}
PARQUET = "FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1, ROW_GROUP_SIZE 20480"


class LakeFile(msgspec.Struct, frozen=True):
    path: str
    """Relative to the lake."""
    events: int
    first_time: float
    last_time: float
    ingested: float


class SourceSpan(msgspec.Struct, frozen=True):
    """How much of one kind of log has been read."""

    source: str
    events: int
    first: datetime
    last: datetime


class Lake:
    def __init__(self, folder: Path, db: Database) -> None:
        self.folder = folder
        self._db = db

    def add(self, events: Sequence[Event]) -> list[Event]:
        """Store the events that are new, and return them. They count once the caller commits."""
        with self._db.transaction():
            fresh = self.mark_seen(events)
            if fresh:
                self.register(self._write(fresh))
        return fresh

    def mark_seen(self, events: Sequence[Event]) -> list[Event]:
        """Note the events' ids and times, and return those that were not known."""
        by_digest = {_digest(event): event for event in reversed(events)}
        keys = [(int(e.time.timestamp()) // 3600, digest) for digest, e in by_digest.items()]
        added = self._db.execute(
            "INSERT OR IGNORE INTO seen SELECT json_extract(value, '$[0]'), "
            "json_extract(value, '$[1]'), ? FROM json_each(?) RETURNING hour, digest",
            (int(times.now().timestamp()) // 86_400, msgspec.json.encode(keys[::-1]).decode()),
        )
        hours: dict[tuple[str, int], list[datetime]] = {}
        fresh = []
        for hour, digest in added:
            event = by_digest[digest]
            fresh.append(event)
            hours.setdefault((event.source, hour), []).append(event.time)
        self._db.execute_many(
            "INSERT INTO activity VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET events = "
            "events + ?3, first_time = min(first_time, ?4), last_time = max(last_time, ?5)",
            ((*key, len(t), min(t).timestamp(), max(t).timestamp()) for key, t in hours.items()),
        )
        fresh.sort(key=lambda event: event.time)
        return fresh

    def register(self, file: LakeFile) -> None:
        self._db.execute(
            "INSERT INTO lake_files VALUES (?, ?, ?, ?, ?, NULL)", msgspec.structs.astuple(file)
        )

    def files(self, since: datetime | None = None, until: datetime | None = None) -> list[LakeFile]:
        """The files that may hold an event of this period, earliest first."""
        rows = self._db.execute(
            "SELECT path, events, first_time, last_time, ingested FROM lake_files "
            "WHERE retired IS NULL AND last_time >= ? AND first_time <= ? ORDER BY first_time",
            (since.timestamp() if since else -1e18, until.timestamp() if until else 1e18),
        )
        return [LakeFile(*row) for row in rows]

    def spans(self) -> list[SourceSpan]:
        rows = self._db.execute(
            "SELECT source, sum(events), min(first_time), max(last_time) FROM activity GROUP BY 1"
        )
        return [SourceSpan(s, n, times.from_epoch(a), times.from_epoch(b)) for s, n, a, b in rows]

    def hourly_counts(self, end: datetime, hours: int) -> list[int]:
        """Events in each of the hours up to `end`, oldest first."""
        last = int(end.timestamp()) // 3600
        sql = "SELECT hour, sum(events) FROM activity WHERE hour > ? GROUP BY hour"
        counts: dict[int, int] = dict(self._db.execute(sql, (last - hours,)))
        return [counts.get(hour, 0) for hour in range(last - hours + 1, last + 1)]

    def new_path(self, ingested: float) -> str:
        path = f"ingested={times.from_epoch(ingested):%Y-%m-%d}/{secrets.token_hex(8)}.parquet"
        self.folder.mkdir(mode=0o700, exist_ok=True)
        (self.folder / path).parent.mkdir(mode=0o700, exist_ok=True)
        return path

    def table(self, files: Sequence[LakeFile]) -> str:
        """SQL for the events in these files."""
        if not files:
            nulls = ", ".join(f"NULL::{kind} AS {name}" for name, kind in COLUMNS.items())
            return f"(SELECT {nulls} LIMIT 0)"
        paths = ", ".join(literal(self.folder / file.path, pattern=True) for file in files)
        return f"read_parquet([{paths}], hive_partitioning = false)"

    def describe(self, path: str, ingested: float) -> LakeFile:
        """Read a file to its end, so that damage anywhere in it raises a `StoreError`."""
        with self.session() as duck:
            [(events, first, last, *_)] = duck.execute(
                "SELECT count(*), epoch(min(time)), epoch(max(time)), max(hash(COLUMNS(*))) "
                f"FROM {self.table([LakeFile(path, 0, 0, 0, 0)])}"
            ).fetchall()
        return LakeFile(path, events, first, last, ingested)

    def copy(self, select: str, path: str, values: Sequence[object] = ()) -> None:
        """Write a query's rows to a Parquet file, which appears whole or not at all."""
        target = self.folder / path
        unfinished = target.with_suffix(".tmp")
        try:
            with self.session() as duck:
                duck.execute(f"COPY ({select}) TO {literal(unfinished)} ({PARQUET})", values)
            _sync(unfinished)
            unfinished.rename(target)
        finally:
            unfinished.unlink(missing_ok=True)
        _sync(target.parent)

    @contextmanager
    def session(self) -> Iterator["DuckDBPyConnection"]:
        """A connection for our own queries. Those of users and models go through `sql`."""
        import duckdb

        try:
            with self._duckdb.cursor() as cursor:
                yield cursor
        except duckdb.Error as error:
            raise StoreError(
                f"Cannot use the event lake: {str(error).splitlines()[0]}. Check the free space; "
                "if a file is damaged or missing, run `mallcop doctor --repair`."
            ) from error

    @cached_property
    def _duckdb(self) -> "DuckDBPyConnection":
        import duckdb

        return duckdb.connect(
            config={
                "autoinstall_known_extensions": False,
                "temp_directory": str(self.folder.parent / "spill"),
                "threads": 2,
            }
        )

    def _write(self, events: Sequence[Event]) -> LakeFile:
        ingested = times.now().timestamp()
        path = self.new_path(ingested)
        staged = (self.folder / path).with_suffix(".json.tmp")
        try:
            staged.write_bytes(msgspec.json.Encoder().encode_lines(events))
            self.copy(
                f"FROM read_json({literal(staged, pattern=True)}, format = 'newline_delimited', "
                f"hive_partitioning = false, columns = {json.dumps(COLUMNS)})",
                path,
            )
        finally:
            staged.unlink(missing_ok=True)
        first, last = events[0].time.timestamp(), events[-1].time.timestamp()
        return LakeFile(path, len(events), first, last, ingested)


def literal(path: Path, *, pattern: bool = False) -> str:
    """A path as SQL text. DuckDB takes a path that it reads for a glob pattern."""
    text = glob.escape(str(path)) if pattern else str(path)
    return "'" + text.replace("'", "''") + "'"


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _digest(event: Event) -> int:
    key = f"{event.source} {event.id}".encode()
    return int.from_bytes(hashlib.blake2b(key, digest_size=8).digest(), signed=True)
