"""The window's own time in a turn, when the session itself is 100 MB long.

python -m benchmarks.conversation.long_transcript
"""

import statistics
import tempfile
import time
from contextlib import closing

from benchmarks.conversation.run import open_workspace, useless_summary
from benchmarks.conversation.script import exchanges
from mallcop.assistant import Assistant
from mallcop.llm.models import Models
from mallcop.messages import TERMINAL, Message, encode_message
from mallcop.store.jsonl import append_lines
from tests.support.service import FakeService

STORED_TURNS = 35_000
TIMED_TURNS = 40


def main():
    service = FakeService()
    service.balance, service.responder = 10**9, useless_summary
    script = exchanges(STORED_TURNS + TIMED_TURNS)
    with tempfile.TemporaryDirectory() as folder:
        store, config = open_workspace(folder, service, "checkpoint")
        stored = (
            encode_message(Message(session_id="long", surface=TERMINAL, role=role, content=text))
            for turn in script[:STORED_TURNS]
            for role, text in zip(("user", "assistant"), turn, strict=True)
        )
        append_lines(store.workspace.conversations, stored)
        with closing(Models(config, store)) as models:
            assistant = Assistant(store, config, models, session_id="long")
            seconds = []
            for question, answer in script[STORED_TURNS:]:
                service.script(answer, lane="detective")
                started = time.thread_time()
                assistant.ask(question)
                assistant.window.usage()
                seconds.append(time.thread_time() - started)
        size = store.workspace.conversations.stat().st_size
    service.stop()
    first, *later = seconds
    print(f"One session of {STORED_TURNS:,} turns and {size / 1e6:.0f} MB; CPU of the whole turn:")
    print(f"  the first, which indexes and compacts it: {first:.1f} s")
    print(f"  later ones: median {statistics.median(later):.3f} s, worst {max(later):.3f} s")


if __name__ == "__main__":
    main()
