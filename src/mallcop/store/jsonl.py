"""Append-only JSONL files, and indexes that follow them."""

import codecs
import hashlib
import itertools
import logging
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, Generic, TypeVar

import msgspec

from mallcop.errors import StoreError
from mallcop.store.database import Database
from mallcop.store.locks import private, try_lock

log = logging.getLogger(__name__)

LOCK_SECONDS = 2
MAX_LINE_BYTES = 16 * 1024 * 1024
_EDGE_BYTES = 4096
_PORTION = 500
"""Entries indexed together. FTS5 writes a new segment whenever another table is written to."""

Entry = TypeVar("Entry")


def append_lines(path: Path, lines: Iterable[str]) -> None:
    """Append durably. A lock that cannot be had is warned of and does not stop the write."""
    data = "".join(f"{line}\n" for line in lines).encode()
    try:
        with open(path, "a+b", opener=private) as file:
            if not try_lock(file, LOCK_SECONDS):
                log.warning("Could not lock %s; writing without the lock.", path)
            size = file.seek(0, os.SEEK_END)
            torn = size > 0 and os.pread(file.fileno(), 1, size - 1) != b"\n"
            file.write(b"\n" + data if torn else data)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise StoreError(
            f"Cannot write {path}: {error.strerror}. Check the free space and the permissions."
        ) from error


class _Position(msgspec.Struct):
    """How far an index has followed its file, and how to tell that the file is still that one."""

    stamp: tuple[int, int, int] = (0, 0, 0)
    offset: int = 0
    lines: int = 0
    edges: str = ""
    corrupt: list[int] = []
    corrupt_count: int = 0
    torn: bool = False


class Follower(Generic[Entry]):
    """Keeps an index in step with a JSONL file that anyone may append to, edit or replace.

    `parse` raises ValueError for a corrupt line. `add` indexes some entries, and must tolerate
    seeing one twice. `clear` empties the index when the file has to be read again from its start.
    """

    def __init__(
        self,
        db: Database,
        path: Path,
        parse: Callable[[bytes], Entry],
        add: Callable[[list[Entry]], None],
        clear: Callable[[], None],
    ) -> None:
        self._db = db
        self._path = path
        self._parse = parse
        self._add = add
        self._clear = clear
        self._key = f"follow:{path.relative_to(db.path.parent.parent)}"
        self._warned = 0

    def catch_up(self) -> None:
        position = self._position()
        if position.stamp != self._stamp():
            with self._db.transaction():
                position = self._read_on(self._position())
                self._db.remember(self._key, msgspec.json.encode(position).decode())
        self._warn(position)

    def rewind(self) -> None:
        """Make the next `catch_up` read the whole file."""
        self._db.remember(self._key, None)

    def _position(self) -> _Position:
        return msgspec.json.decode(self._db.recall(self._key) or "{}", type=_Position)

    def _stamp(self) -> tuple[int, int, int]:
        try:
            stat = self._path.stat()
        except FileNotFoundError:
            return (0, 0, 0)
        return (stat.st_ino, stat.st_size, stat.st_mtime_ns)

    def _read_on(self, position: _Position) -> _Position:
        stamp = self._stamp()
        if stamp == position.stamp:
            return position
        if not self._path.exists():
            self._clear()
            return _Position()
        with self._path.open("rb") as file:
            grew = stamp[0] == position.stamp[0] and stamp[1] > position.stamp[1]
            if position.offset and not (grew and _edges(file, position.offset) == position.edges):
                self._clear()
                position = _Position()
            entries = self._entries(file, position)
            while portion := list(itertools.islice(entries, _PORTION)):
                self._add(portion)
            position.stamp, position.edges = stamp, _edges(file, position.offset)
        return position

    def _entries(self, file: BinaryIO, position: _Position) -> Iterator[Entry]:
        """Those after `position`, which moves along."""
        position.torn = False
        for line, size in _lines(file, position.offset):
            try:
                parsed = [self._parse(line)] if line.strip() else []
            except (ValueError, RecursionError, OverflowError):
                parsed = None
            yield from parsed or ()
            if size is None:  # Unfinished: look at it again when the file has grown.
                position.torn = parsed is None
                return
            position.offset += size
            position.lines += 1
            if parsed is None:
                position.corrupt = [*position.corrupt, position.lines][:5]
                position.corrupt_count += 1

    def _warn(self, position: _Position) -> None:
        count = position.corrupt_count + position.torn
        if count > self._warned:
            numbers = position.corrupt + [position.lines + 1] * position.torn
            log.warning(
                "Skipped %s corrupt %s in %s (line %s).",
                count,
                "line" if count == 1 else "lines",
                self._path,
                ", ".join(map(str, numbers)) + (", …" if count > len(numbers) else ""),
            )
        self._warned = count


def _lines(file: BinaryIO, offset: int) -> Iterator[tuple[bytes, int | None]]:
    """Each line with its size in the file, which is None for an unfinished last line."""
    file.seek(offset)
    while data := file.readline(MAX_LINE_BYTES):
        piece = data
        while piece and not piece.endswith(b"\n"):
            piece = file.readline(MAX_LINE_BYTES)
        end = file.tell()
        yield data.removeprefix(codecs.BOM_UTF8), end - offset if piece else None
        offset = end


def _edges(file: BinaryIO, offset: int) -> str:
    """A digest of the first and last bytes before `offset`."""
    size = min(offset, _EDGE_BYTES)
    data = os.pread(file.fileno(), size, 0) + os.pread(file.fileno(), size, offset - size)
    return hashlib.sha256(data).hexdigest()
