"""The real command on a real pseudo-terminal of 80 columns."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
from contextlib import suppress

from tests.support.command import COMMAND, PATIENCE, environment, wait_for

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")


class Terminal:
    def __init__(self, root, *arguments, env=None):
        self._master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 40, 80, 0, 0))
        self.process = subprocess.Popen(
            [*COMMAND, *arguments],
            cwd=root,
            env=environment({"TERM": "xterm-256color", "COLUMNS": "80", **(env or {})}),
            stdin=slave,
            stdout=slave,
            stderr=slave,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),  # So that Ctrl-C signals.
        )
        os.close(slave)
        self.raw = b""
        self._seen = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._master)

    def type(self, keys):
        os.write(self._master, keys.encode())

    def expect(self, text):
        """Wait for `text`, and return all that was shown between the last such wait and its end."""
        wait_for(lambda: text in self._read()[self._seen :], f"{text!r}")
        shown = self._read()
        start, self._seen = self._seen, shown.index(text, self._seen) + len(text)
        return shown[start : self._seen]

    def enter(self, line):
        """Type at the next prompt, whose status line shows that it is reading."""
        self.expect("· /help")
        self.type(line + "\r")

    def wait(self):
        wait_for(lambda: self._read() and self.process.poll() is not None, "the exit")
        return self.process.wait(PATIENCE)

    def _read(self):
        with suppress(OSError):  # The other end has closed.
            while select.select([self._master], [], [], 0)[0] and (
                data := os.read(self._master, 65536)
            ):
                self.raw += data
                if b"\x1b[6n" in data:
                    self.type("\x1b[10;1R")  # Where the cursor is.
        return ESCAPES.sub("", self.raw.decode(errors="replace"))
