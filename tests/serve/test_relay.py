"""/v1/notify."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.records import finding
from tests.support.server import KEY
from tests.support.service import raw

ALERT = {
    "finding_id": "fnd_5e6f7a8b",
    "title": "New Owner on billing <!channel>",
    "severity": "critical",
    "detector": "priv-escalation",
    "channels": ["slack", "email"],
    "summary": None,
}


@pytest.fixture
def channels(local_server):
    """Two webhooks on the stand-in, which answers any path that it is told to."""
    for name in ALERT["channels"]:
        local_server.fail(f"/{name}", raw("{}", delay=0.1))
    return {name: f"json://127.0.0.1:{local_server.port}/{name}" for name in ALERT["channels"]}


def notify(server, **changes):
    return server.post("/v1/notify", json=ALERT | changes).status_code


def delivered(receiver):
    return sorted(request.path for request in receiver.requests if request.status == 200)


def test_once_for_each_channel_despite_races_and_restarts(start_server, channels, local_server):
    server = start_server(channels=channels)
    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(lambda _: notify(server), range(6))) == {200}
    assert notify(start_server(channels=channels), channels=["slack", "slack"]) == 200

    assert delivered(local_server) == ["/email", "/slack"]
    sent = json.dumps(local_server.requests[0].body)
    assert "New Owner on billing" in sent and "fnd_5e6f7a8b" in sent and "<!" not in sent


def test_a_warning_that_becomes_critical_is_sent_again(start_server, channels, local_server):
    server = start_server(channels=channels)
    for severity in ("warn", "critical", "warn", "critical"):
        assert notify(server, severity=severity, channels=["slack"]) == 200
    titles = [request.body["title"].split()[0] for request in local_server.requests]
    assert titles == ["[warn]", "[critical]"]


def test_a_retry_reaches_only_the_channel_that_failed(start_server, channels, local_server):
    server = start_server(channels=channels)
    local_server.fail("/email", 500)
    assert notify(server) == 502
    assert notify(server, channels=["slcak"]) == 400
    assert delivered(local_server) == ["/slack"]

    local_server.fail("/email", raw("{}"))
    assert notify(server) == 200
    assert delivered(local_server) == ["/email", "/slack"]


def test_the_notify_command_delivers_through_it(
    start_server, channels, local_server, mallcop, store
):
    server = start_server(channels=channels)
    store.findings.save([finding()])
    mallcop.configure(routing={"critical": {"notify": ["managed:slack"]}})

    env = {"MALLCOP_INFERENCE_URL": server.url, "MALLCOP_API_KEY": KEY}
    assert mallcop("notify", "--json", env=env).json[0]["dispatched"] == 1
    assert "stopped the audit trail" in json.dumps(local_server.to("/slack")[0].body)
