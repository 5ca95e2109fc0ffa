"""Run mallcop and kill it with SIGKILL just after its Nth step of one kind.

    python crash.py KIND N ARGUMENTS...

With N = 0 it runs to the end, and its last line on stderr counts the steps of each kind.
"""

import atexit
import json
import os
import signal
import sys
import threading
from collections import Counter

from mallcop.cli.main import main

STEPS = {"execute", "executemany", "fsync", "rename", "unlink", "flock", "send", "sendall", "recv"}

fatal_kind, fatal_number = sys.argv.pop(1), int(sys.argv.pop(1))
counts = Counter()


def count(_frame, event, function):
    if event == "c_return" and (kind := function.__name__) in STEPS:
        counts[kind] += 1
        if kind == fatal_kind and counts[kind] == fatal_number:
            os.kill(os.getpid(), signal.SIGKILL)


atexit.register(lambda: print(json.dumps(counts), file=sys.stderr))
threading.setprofile(count)
sys.setprofile(count)
main()
