import time
from datetime import timedelta
from email.utils import format_datetime

import pytest

from mallcop.sources.apis import http
from mallcop.sources.apis.http import Api, next_in_link_header
from mallcop.sources.base import SourceError
from tests.support.vendor import DRIP_BODY, DRIP_HEADERS, RESET, STALL, Answer, Vendor

TOKEN = "made-up-token"


@pytest.fixture
def server(vendor_clock):
    with Vendor(lambda request: Answer([1])) as vendor:
        yield vendor


def api(server, timeout=60, token=TOKEN):
    return Api(server.url, lambda: token, timeout, {403: "Grant it."})


def read(client):
    return [page.decode(list[int]) for page in client.pages("/log", {}, next_in_link_header)]


def linking(url, body=()):
    return Answer(body, headers={"Link": f'<{url}>; rel="next"'})


def test_an_empty_page_may_have_a_successor(server):
    server.script = [linking(f"{server.url}/log?page=2")]
    assert read(api(server)) == [[], [1]]


@pytest.mark.parametrize(
    ("trouble", "pause"),
    [
        (Answer({}, 429, {"Retry-After": "7"}), 7),
        (Answer({}, 403, {"Retry-After": "9"}), 9),
        (Answer({}, 429, {"Retry-After": "shortly"}), 60),
        (Answer({"message": "You have exceeded a secondary rate limit"}, 403), 60),
        (Answer({"error": {"code": "AF429", "message": "Too many requests."}}, 403), 60),
        (Answer(b"<html>Bad gateway</html>", 502), 0.5),
        (RESET, 0.5),
    ],
)
def test_passing_trouble_is_waited_out(server, vendor_clock, trouble, pause):
    server.script = [trouble]
    assert read(api(server)) == [[1]]
    assert vendor_clock.slept == [pause]


def test_retry_after_may_be_a_date(server, vendor_clock):
    later = format_datetime(vendor_clock.now + timedelta(seconds=20), usegmt=True)
    server.script = [Answer({}, 503, {"Retry-After": later})]
    assert read(api(server)) == [[1]]
    assert vendor_clock.slept == [20]


def test_a_spent_allowance_stops_requests_until_it_resets(server, vendor_clock):
    spent = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": int(time.time()) + 1800}
    server.script = [Answer({"message": "API rate limit exceeded"}, 403, spent)]
    client = api(server)
    for _ in range(2):
        with pytest.raises(SourceError, match="rate limit"):
            read(client)
    assert len(server.requests) == 1
    vendor_clock.advance(minutes=31)
    assert read(client) == [[1]]


def test_retries_are_bounded(server):
    server.script = [Answer({}, 500)] * 10
    with pytest.raises(SourceError, match="answered 500"):
        read(api(server))
    assert len(server.requests) == 4


def test_a_refusal_is_final_and_told_without_the_token_or_escapes(server):
    server.script = [Answer({"message": f"\x1b[2J{TOKEN} may not"}, 403)]
    with pytest.raises(SourceError, match=r"may not.*Grant it") as failure:
        read(api(server))
    assert TOKEN not in str(failure.value)
    assert "\x1b" not in str(failure.value)
    assert len(server.requests) == 1


@pytest.mark.parametrize("trouble", [STALL, DRIP_BODY, DRIP_HEADERS])
def test_a_request_that_never_ends_times_out(server, trouble):
    server.script = [trouble]
    with pytest.raises(SourceError, match="timed out"):
        read(api(server, timeout=0.3))


@pytest.mark.parametrize("pointer", [linking, lambda url: Answer({}, 302, {"Location": url})])
def test_the_token_goes_to_no_other_address(server, pointer):
    with Vendor(lambda request: Answer([])) as other:
        server.script = [pointer(f"{other.url}/log")]
        with pytest.raises(SourceError, match="no other address"):
            read(api(server))
        assert other.requests == []


def test_a_redirect_on_the_same_host_is_followed(server):
    server.script = [Answer({}, 301, {"Location": "/renamed"})]
    assert read(api(server)) == [[1]]
    assert server.requests[-1].path == "/renamed"


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (lambda url: linking(f"{url}/log"), "in a circle"),
        (lambda url: Answer(b"<html>Sign in to the Wi-Fi</html>"), "as its API should"),
        (lambda url: Answer({"partial": True}), "as its API should"),
        (lambda url: Answer([1] * 1000), "a reply of more than"),
    ],
)
def test_a_senseless_reply_is_a_failure_and_not_an_empty_log(server, monkeypatch, answer, message):
    monkeypatch.setattr(http, "MAX_REPLY_BYTES", 1000)
    server.answer = lambda request: answer(server.url)
    with pytest.raises(SourceError, match=message):
        read(api(server))


def test_a_token_that_cannot_be_a_header_is_not_shown(server):
    with pytest.raises(SourceError, match="damaged") as failure:
        read(api(server, token="first\nsecond"))
    assert "first" not in str(failure.value)
