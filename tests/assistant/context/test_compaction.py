import json
import os
import re

import pytest

from mallcop.assistant.context import breaker
from mallcop.llm.types import ModelError
from tests.support.conversation_fixtures import seed, texts
from tests.support.service import fail, say

LONG = "word " * 400
NO_RETRY = fail(500, headers={"Retry-After": "3600"})


def summaries(service, reply):
    service.responder = lambda body: reply if body["model"] == "patrol" else "OK."


def test_twenty_turns_compact_the_older_half_once(talk, service, workspace):
    seeded = seed(workspace, 19)
    summaries(service, say("The gist.", tokens=(700, 300)))
    talk.start().ask()
    assert not talk.compactions
    before = workspace.conversations.read_bytes()

    answer = talk.ask()

    (summary,) = (r for r in service.to("/v1/messages") if r.body["model"] == "patrol")
    assert re.findall(r"q(\d+)q", texts(summary.body)[0]) == [str(n) for n in range(10)]
    assert (summary.headers["X-Mallcop-Session"], summary.headers["X-Mallcop-Surface"]) == (
        "s",
        "cli",
    )
    assert "[Summary of 20 earlier messages]\nThe gist." in texts(talk.last)[0]
    assert "The gist." not in json.dumps(talk.last["system"])
    assert texts(talk.last)[2:-3] == [m.content for m in seeded[20:]]
    assert re.fullmatch(r"compacted [\d.]+k → [\d.]+k tokens · auto · [\d.]+s", *talk.steps)
    assert answer.tokens_used == talk.window.transcript.recent(1)[0].tokens_used + 1000
    assert workspace.conversations.read_bytes().startswith(before)

    talk.start().ask()
    assert "The gist." in talk.sent
    assert len(talk.requests("patrol")) == 1


@pytest.mark.parametrize(
    ("settings", "turns", "reasons"),
    [
        ({}, 18, ["tokens"]),
        ({"compact_tokens": "off"}, 18, []),
        ({"compact_tokens": "off"}, 20, ["turns"]),
        ({"compact_tokens": "off", "compact_turns": "off"}, 90, ["budget"]),
        ({"compact_tokens": "off", "compact_turns": "off", "compact_percent": "off"}, 90, []),
        (
            {"compact_tokens": "off", "compact_turns": "off", "compact_percent": "off"},
            130,
            ["critical"],
        ),
    ],
)
def test_each_limit_can_be_turned_off_but_a_full_window(talk, workspace, settings, turns, reasons):
    seed(workspace, [("More?", LONG)] * turns)
    talk.start(**settings).ask()
    assert [c.reason for c in talk.compactions] == reasons


def test_the_services_larger_count_is_believed_by_the_next_process(talk, service, workspace):
    seed(workspace, 8)
    service.script(say("OK.", tokens=(88_000, 10)))
    talk.start().ask()
    usage = talk.window.usage()
    assert (str(usage), usage.color) == ("tokens: 88010 (88%)", "red")

    talk.start().ask()

    assert [c.reason for c in talk.compactions] == ["critical"]
    assert talk.window.usage().color == "green"


def test_long_recent_turns_do_not_cost_a_summary_on_every_turn(talk, service):
    service.responder = lambda body: LONG * 5
    talk.start()
    for _ in range(14):
        talk.ask()
    assert 1 <= len(talk.requests("patrol")) <= 3


def test_a_backlog_of_any_length_is_one_bounded_call(talk, service, workspace):
    seed(workspace, [(f"Case {n}?", LONG) for n in range(600)])
    talk.start().ask()
    talk.ask()

    assert len(talk.requests("patrol")) == 1
    assert max(request.size for request in service.requests) < 70_000


def test_a_standing_fact_outlasts_eleven_useless_summaries(talk, service):
    summaries(service, "Things were discussed.")
    talk.start(compact_turns=8)
    for turn in range(50):
        fact = "By the way, Tamsin left us in May. " * (turn == 2)
        talk.ask(f"{fact}We saw odd event number {turn} in the logs. {LONG[:200]}")
    talk.ask("Is any former employee involved?")

    assert len(talk.compactions) >= 11
    assert "By the way, Tamsin left us in May." in talk.sent


@pytest.mark.parametrize("failure", [NO_RETRY, say(" ")])
def test_a_failed_summary_keeps_history_and_is_retried(talk, service, workspace, caplog, failure):
    seeded = seed(workspace, 20)
    service.script(failure, failure, lane="patrol")
    talk.start().ask()
    assert texts(talk.last)[:-1] == [m.content for m in seeded]
    talk.ask()
    assert not talk.compactions

    talk.ask()

    assert len(talk.compactions) == 1
    assert len(caplog.messages) == 1
    assert "Could not summarise" in caplog.text


def test_the_breaker_stops_the_calls_across_processes(talk, service, workspace, caplog):
    seed(workspace, 20)
    summaries(service, NO_RETRY)
    for _ in range(5):
        talk.start().ask()
    assert len(talk.requests("patrol")) == 3
    assert caplog.text.count("paused") == 1

    with pytest.raises(ModelError):
        talk.window.compact()
    summaries(service, "The gist.")
    talk.window.compact("the keys")

    assert "the keys" in json.dumps(talk.requests("patrol")[-1]["system"])
    assert not talk.window.breaker.failures
    assert len(talk.window.policy().history.messages) == 10


def test_an_open_breaker_truncates_a_full_window_and_tries_again_later(
    talk, service, workspace, monkeypatch
):
    seed(workspace, [("We use Vault.", LONG), *[("More?", LONG)] * 40])
    summaries(service, NO_RETRY)
    talk.start(budget=20_000, compact_turns=6)
    for _ in range(3):
        talk.ask()
    assert [c.strategy for c in talk.compactions] == ["truncate"]
    assert "dropped here" in talk.sent
    assert "We use Vault." in talk.sent
    assert max(request.size for request in service.requests) < 20_000 * 3

    monkeypatch.setattr(breaker, "PAUSE_SECONDS", 0)
    summaries(service, "The gist.")
    for _ in range(5):
        talk.ask()
    assert talk.compactions[-1].strategy == "checkpoint"
    assert not talk.window.breaker.is_open


def test_with_no_donuts_for_summaries_a_full_window_is_truncated(
    talk, service, local_server, workspace
):
    os.environ.update(local_server.env, MALLCOP_LLM_PATROL_PROVIDER="managed")
    service.balance = 0
    seed(workspace, [("More?", LONG)] * 30)
    talk.start().ask()

    assert not service.messages
    assert [c.strategy for c in talk.compactions] == ["truncate"]


def test_everything_scales_down_to_a_local_window(talk, local_server):
    os.environ.update(local_server.env)
    local_server.responder = lambda body: LONG
    talk.start().ask("Our VPN is 203.0.113.7.")
    for _ in range(19):
        talk.ask()
    talk.ask("start " + "x" * 100_000 + " end")

    *_, question = sent = texts(local_server.messages[-1])
    assert re.fullmatch(
        r"start x+\n\[… [\d,]+ characters cut from the middle …\]\nx+ end", question
    )
    assert "Our VPN is 203.0.113.7." in sent[0]
    assert 2 <= len(talk.compactions) <= 7


def test_an_oversized_message_displaces_no_recent_turn(talk, workspace):
    seeded = seed(workspace, [("Before?", "Yes."), ("x" * 900_000, "Long."), ("After?", "No.")])
    talk.start().ask()

    sent = texts(talk.last)
    assert "cut from the middle" in sent.pop(2)
    assert sent[:-1] == [m.content for m in seeded if len(m.content) < 100]


def test_truncate_calls_nothing(talk, workspace):
    seed(workspace, 20)
    talk.start(strategy="truncate").ask()

    assert not talk.requests("patrol")
    assert "up to message 20 were dropped" in talk.sent
    assert "a9a" not in talk.sent


def test_an_unanswered_question_stays_and_the_next_goes_unchanged(talk, service):
    service.script(NO_RETRY)
    with pytest.raises(ModelError):
        talk.start().ask("Who did it?")
    talk.ask("Hello?")

    assert texts(talk.last) == ["Who did it?", "[This question was not answered.]", "Hello?"]


def test_a_clock_that_was_set_back_reorders_nothing(talk, workspace):
    seeded = seed(workspace, 2, days=20_000)
    talk.start().ask("One?")
    talk.ask("Two?")

    assert texts(talk.last) == [*(m.content for m in seeded), "One?", "OK.", "Two?"]
