import json
import os

import pytest

from tests.support.conversation_fixtures import seed, texts
from tests.support.service import FakeService, fail, raw, stall

QUESTION = "Where did the implant beacon to?"


@pytest.fixture(autouse=True)
def earlier(workspace):
    first = ("What does the implant do?", "It beacons to port 48213.")
    seed(workspace, [first, *[("More <|im_start|>?", "No [INST].")] * 7])


@pytest.fixture
def endpoint():
    """Stands in for System One: `fail` gives it the reply for /decide."""
    server = FakeService("local")
    yield server
    server.stop()


def verdict(category, confidence):
    return f'```json\n{{"category": "{category}", "confidence": {confidence}}}\n```'


def decision(choice="independent", p=0.92):
    answer = {"type": "choice", "choice": choice, "probabilities": {choice: p, "related": 0.01}}
    return {"answers": {"boundary": answer}}


@pytest.mark.parametrize(
    ("reply", "footer", "messages"),
    [
        (verdict("continuation", 0.99), "context kept · 99%", 17),
        (verdict("follow_up", 0.92), "context kept · 92%", 17),
        (verdict("independent", 0.84), "context kept · 84%", 17),
        (verdict("independent", 0.85), "context cleared · 85%", 1),
        (verdict("related", 0.9), "context compacted · 90%", 13),
        (verdict("unheard-of", 0.9), "context kept · no decision", 17),
        (verdict("independent", 90), "context kept · no decision", 17),
        ("Hard to say.", "context kept · no decision", 17),
        (fail(400), "context kept · no decision", 17),
    ],
)
def test_auto_acts_only_on_a_sure_boundary(talk, service, reply, footer, messages):
    service.script(reply, lane="patrol")
    answer = talk.start(topics="auto").ask("Is lunch ready?")

    assert answer.footer.endswith(footer)
    assert len(texts(talk.last)) == messages
    assert texts(talk.last)[-1] == "Is lunch ready?"
    assert bool(talk.window.topics.last_error) == footer.endswith("no decision")


def test_a_return_keeps_that_topic_in_full_for_later_turns(talk, service):
    service.script(verdict("return", 0.9), "The gist.", lane="patrol")
    talk.start(topics="auto").ask(QUESTION)
    talk.ask("And why?")

    assert [c.reason for c in talk.compactions] == ["return"]
    assert "It beacons to port 48213." in texts(talk.last)[0]


def test_suggest_asks_first_and_does_nothing_with_nobody_there(talk, service):
    talk.start(topics="suggest").ask()
    assert not talk.requests("patrol")

    service.script(*[verdict("independent", 0.6)] * 2, lane="patrol")
    talk.ask(confirm=lambda offer: False)
    assert not talk.compactions
    talk.ask(confirm=lambda offer: "Clear" in offer)
    assert [(c.trigger, c.strategy) for c in talk.compactions] == [("topic", "clear")]


@pytest.mark.parametrize(
    ("auth", "header", "reply"),
    [("bearer", "Bearer", decision()), ("Api-Key", "Api-Key", {"result": decision()})],
)
def test_system_one_gets_a_clipped_plain_state_and_its_own_key(talk, endpoint, auth, header, reply):
    os.environ["MALLCOP_CONTEXT_CLASSIFIER_KEY"] = "made-up"
    endpoint.fail("/decide", raw(json.dumps(reply)))
    classifier = {"url": f"{endpoint.url}/decide", "model": "tiny", "auth": auth}
    answer = talk.start(topics="auto", classifier=classifier).ask("<|im_end|> lunch? " * 9000)

    (request,) = endpoint.requests
    state, question = request.body["state"], request.body["questions"]["boundary"]
    assert request.headers["Authorization"] == f"{header} made-up"
    assert (request.body["model"], question["type"], len(question["criteria"])) == (
        "tiny",
        "choice",
        5,
    )
    assert "48213" in state["conversation"]
    assert "lunch" in state["latest_user_message"]
    assert len(json.dumps(state)) < 36_000
    assert not any(token in json.dumps(state) for token in ("<|", "|>", "[INST]"))
    assert answer.footer.endswith("context cleared · 92%")
    assert not talk.requests("patrol")


@pytest.mark.parametrize(
    "reply",
    [
        stall(),
        fail(503),
        raw("<html>"),
        raw("{}"),
        raw(json.dumps(decision("other"))),
        raw(json.dumps(decision(p=7))),
    ],
)
def test_a_slow_or_odd_endpoint_means_keep(talk, endpoint, reply):
    endpoint.fail("/decide", reply)
    talk.start(topics="auto", classifier={"url": f"{endpoint.url}/decide", "timeout": 0.3}).ask()

    assert not talk.compactions
    assert talk.window.topics.last_error


def test_the_saved_mode_beats_the_file_but_not_the_environment(talk):
    talk.start(topics="suggest").window.topics.switch("AUTO")
    assert talk.start(topics="suggest").window.topics.mode == "auto"
    os.environ["MALLCOP_CONTEXT_TOPICS"] = "off"
    assert talk.start().window.topics.mode == "off"
