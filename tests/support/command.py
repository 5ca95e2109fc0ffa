"""Run the real `mallcop` command."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import yaml

PATIENCE = 120
COMMAND = [sys.executable, "-m", "mallcop"]


def environment(extra=None):
    guard = str(Path(__file__).parent / "loopback_only")
    return {**os.environ, "PYTHONPATH": guard, **(extra or {})}


def wait_for(condition, what="the condition"):
    """The first true result of `condition`. The limit guards against hangs and times nothing."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


@dataclass
class Result:
    code: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return [json.loads(line) for line in self.stdout.splitlines()]


class Running:
    """A command in the background, whose output can be read while it runs."""

    def __init__(self, arguments, root, env):
        self._files = [tempfile.TemporaryFile() for _ in range(2)]  # noqa: SIM115
        self.process = subprocess.Popen(
            [*COMMAND, *map(str, arguments)],
            cwd=root,
            env=environment(env),
            stdin=subprocess.PIPE,
            stdout=self._files[0],
            stderr=self._files[1],
        )

    @property
    def stdout(self):
        return os.pread(self._files[0].fileno(), 1 << 24, 0).decode(errors="replace")

    @property
    def stderr(self):
        return os.pread(self._files[1].fileno(), 1 << 24, 0).decode(errors="replace")

    def wait(self):
        return Result(self.process.wait(PATIENCE), self.stdout, self.stderr)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.wait()


class Mallcop:
    def __init__(self, root):
        self.root = root
        self.env = {}
        self._started = []

    def __call__(self, *arguments, stdin="", env=None, code=0, before=None):
        """Run to the end and check the exit code, unless `code` is None. `before` runs in the
        new process, to set a limit."""
        done = subprocess.run(
            [*COMMAND, *map(str, arguments)],
            cwd=self.root,
            env=environment({**self.env, **(env or {})}),
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            timeout=PATIENCE,
            preexec_fn=before,
        )
        result = Result(done.returncode, done.stdout.decode(), done.stderr.decode())
        assert "Traceback" not in result.stderr, result.stderr
        assert code in (None, result.code), result
        return result

    def start(self, *arguments, env=None):
        self._started.append(Running(arguments, self.root, {**self.env, **(env or {})}))
        return self._started[-1]

    def configure(self, **sections):
        (self.root / "mallcop.yaml").write_text(yaml.safe_dump(sections))

    def kill_all(self):
        for running in self._started:
            running.stop(signal.SIGKILL)
