"""Find the files in folders, and notice cheaply when any of very many has changed."""

import logging
import os
from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import Any

log = logging.getLogger(__name__)

SWEEP_FILES = 100
"""Files looked at in each poll, for the changes that the system does not announce, as on NFS."""


class Folders:
    def __init__(self, exclude: Iterable[str]) -> None:
        self._exclude = frozenset(map(os.path.realpath, exclude))
        self._sweep: Iterator[str] = iter(())
        self._announcements: Generator[set[tuple[Any, str]], None, None] | None = None
        self._listening_to: list[str] = []

    def excludes(self, path: str) -> bool:
        return any(path == own or path.startswith(own + os.sep) for own in self._exclude)

    def walk(self, folders: Iterable[str]) -> Iterator[str]:
        """Every file, and each folder that cannot be listed. Hidden folders are left out."""
        waiting, visited = list(folders), set()
        while waiting:
            folder = waiting.pop()
            real = os.path.realpath(folder)
            if real in visited or self.excludes(real):
                continue
            visited.add(real)
            try:
                with os.scandir(folder) as entries:
                    for entry in entries:
                        if os.path.isdir(entry) if entry.is_symlink() else entry.is_dir():
                            waiting += [] if entry.name.startswith(".") else [entry.path]
                        elif real + os.sep + entry.name not in self._exclude:
                            yield entry.path
            except OSError:
                yield folder

    def listen(self, folders: list[str]) -> None:
        """Ask the system to announce changes under these folders."""
        if folders == self._listening_to:
            return
        self.close()
        self._listening_to = folders
        if folders:
            import watchfiles

            logging.getLogger("watchfiles").setLevel(logging.WARNING)
            self._announcements = watchfiles.watch(
                *folders,
                watch_filter=None,
                debounce=20,
                step=1,
                rust_timeout=1,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            )
            self._announced()

    def suspects(self, folders: list[str]) -> Iterator[str]:
        """Paths that may have changed since the last call: all announced, and some in turn."""
        for path in self._announced():
            root = next((root for root in folders if path.startswith(root + os.sep)), None)
            if root is None or self.excludes(path):
                continue
            if os.path.isdir(path):
                if os.sep + "." not in path[len(root) :]:
                    yield from self.walk([path])
            elif os.sep + "." not in os.path.dirname(path)[len(root) :]:
                yield path
        turn = list(islice(self._sweep, SWEEP_FILES))
        if len(turn) < SWEEP_FILES:
            self._sweep = self.walk(folders)
            turn += islice(self._sweep, SWEEP_FILES - len(turn))
        yield from turn

    def close(self) -> None:
        if self._announcements:
            self._announcements.close()
        self._announcements, self._listening_to = None, []

    def _announced(self) -> set[str]:
        if self._announcements is None:
            return set()
        try:
            return {path for _, path in next(self._announcements, ())}
        except (OSError, RuntimeError) as error:
            self._announcements = None
            log.warning(
                "Changes to files are not announced (%s), so in a large folder they are found "
                "late. On Linux, raise fs.inotify.max_user_watches.",
                error,
            )
            return set()
