import os
import threading

from hypothesis import given
from hypothesis import strategies as st

from mallcop.assistant.context.tree import view
from tests.support.command import PATIENCE, wait_for
from tests.support.conversation_fixtures import seed, texts
from tests.support.service import fail, say

LONG = "word " * 200


def settle(talk):
    talk.window.strategy.wait(PATIENCE)


@given(st.integers(0, 100_000))
def test_the_view_covers_every_message_once_and_is_coarser_with_age(count):
    spans = view(count)

    sizes = [span.size for span in spans]
    assert [span.start for span in spans] == [sum(sizes[:n]) for n in range(len(spans))]
    assert sum(sizes) == count
    assert len(spans) == min(count, 32)
    assert sizes == sorted(sizes, reverse=True)
    assert set(sizes[-16:]) <= {1}
    assert all(span.size.bit_count() == 1 and span.start % span.size == 0 for span in spans)


def test_text_that_fits_needs_no_call(talk, workspace):
    seed(workspace, [(f"Case {n}?", f"Fine {n}.") for n in range(40)])
    talk.start(strategy="tree").ask()
    settle(talk)

    lines = talk.window.policy().history.summary.splitlines()
    assert len(lines) == 32
    assert lines[-1] == "[70] assistant: Fine 34."
    assert not talk.requests("patrol")


def test_a_question_never_waits_for_the_four_nodes_being_built(talk, service, workspace):
    seed(workspace, [(f"Case {n}?", f"{n} {LONG}") for n in range(20)])
    release = threading.Event()
    held = say("A line.", release=release)
    service.responder = lambda body: held if body["model"] == "patrol" else "OK."
    talk.start(strategy="tree").ask()
    wait_for(lambda: len(talk.requests("patrol")) >= 4)
    talk.ask()

    assert len(talk.requests("patrol")) == 4
    assert "[30] assistant: 14 word word" in talk.sent
    release.set()
    settle(talk)
    talk.window.compact()
    assert "[30] A line." in talk.window.policy().history.summary


def test_nodes_are_reused_by_content_and_model(talk, service, workspace):
    service.lanes.add("other")
    for session in ("one", "two", "three"):
        seed(workspace, [("Case?", LONG)], session_id=session)
        os.environ["MALLCOP_LLM_PATROL_MODEL"] = "other" if session == "three" else "patrol"
        talk.start(session, strategy="tree").ask()
        settle(talk)

    assert (len(talk.requests("patrol")), len(talk.requests("other"))) == (1, 1)


def test_an_overlong_line_is_asked_for_again_and_the_shortest_kept(talk, service, workspace):
    seed(workspace, [("Case?", LONG), *[("More?", "No.")] * 5])
    service.script("a" * 900, "é" * 300, "c" * 700, lane="patrol")
    talk.start(strategy="tree").ask()
    settle(talk)
    talk.window.compact()

    assert len(talk.requests("patrol")) == 3
    line = talk.window.policy().history.summary.splitlines()[1].removeprefix("[2] ")
    assert line.startswith("ééé")
    assert len(line.encode()) <= 512


def test_failing_nodes_open_the_breaker_and_leave_history_alone(talk, service, workspace, caplog):
    seed(workspace, [(f"Case {n}?", f"{n} {LONG}") for n in range(19)])
    refusal = fail(500, headers={"Retry-After": "3600"})
    service.responder = lambda body: refusal if body["model"] == "patrol" else "OK."
    talk.start(strategy="tree")
    for _ in range(3):
        talk.ask()
        settle(talk)

    assert len(talk.requests("patrol")) == 4
    assert len(texts(talk.last)) == 43
    assert caplog.text.count("paused") == 1
