"""Whole-process measurements. Linux only, for /proc and its unit of peak memory."""

import os
import pty
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

MALLCOP = (sys.executable, "-m", "mallcop")

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    megabytes: float
    output: str


def run(command: Command, env: Mapping[str, str], stdin: str = "") -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(
        command,
        env=env,
        text=True,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    process.stdin.write(stdin)
    process.stdin.close()
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    wall = time.perf_counter() - started
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, output)


def median_wall(command: Command, env: Mapping[str, str]) -> float:
    return statistics.median(run(command, env).wall for _ in range(5))


@contextmanager
def daemon(command: Command, env: Mapping[str, str]) -> Iterator[subprocess.Popen]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGTERM)


def share_of_a_core(pid: int, seconds: float) -> float:
    def ticks() -> int:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return int(fields[11]) + int(fields[12])

    before = ticks()
    time.sleep(seconds)
    return (ticks() - before) / os.sysconf("SC_CLK_TCK") / seconds


def seconds_to_prompt(command: Command, env: Mapping[str, str]) -> float:
    ours, theirs = pty.openpty()
    started = time.perf_counter()
    with subprocess.Popen(command, env=env, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        screen = b""
        while b"you>" not in screen:
            screen += os.read(ours, 65536)
        seconds = time.perf_counter() - started
        process.kill()
    os.close(ours)
    return seconds
