"""What arrives at each kind of receiver."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mallcop.notify.backlog import backlog
from mallcop.notify.notice import defang
from mallcop.notify.routes import Routes
from tests.support.records import finding

HOSTILE = (
    "<script>x</script> <!channel> @everyone [pay](https://evil.example) *now* \x1b[2J"
    "\r\nBcc: thief@evil.example =?utf-8?b?QGhlcmU=?= "
)
LIVE = re.compile(r"<script|<!|@everyone|@here|\]\(|https://evil|\*now|\x1b")
PIECES = ["@", "here", "<", ">", "](", "://", "evil", ".com", "*", "_", "~", "|", " ", "\x1b", "/"]


@pytest.mark.parametrize(
    ("url", "field", "limit"),
    [
        ("json://{}/hook", "message", 4096),
        ("json://{}/hook?format=html", "message", 4096),
        ("ntfy://{}/topic?mode=private", "message", 4096),
        ("mmost://{}/3ccdd113474722377935511fc85d3dd4", "text", 4000),
    ],
)
def test_a_huge_hostile_alert_is_shortened_inert_and_keeps_its_id(
    store, notify, configure, phone, url, field, limit
):
    configure(channels={"phone": url.format(phone.address)})
    long = HOSTILE + "é & " * 2500
    alerts = [finding(title=long, actor=long, next_steps=(long,), incident="i") for _ in range(20)]
    store.findings.save(alerts)

    assert not notify().failures

    (body,) = phone.bodies
    assert alerts[0].id in body[field]
    assert len(body[field].encode()) <= limit
    assert not LIVE.search(body[field] + body.get("title", ""))


def test_mail_gets_no_header_or_markup_from_a_log(store, notify, configure, mailbox):
    configure(channels={"mail": mailbox.url})
    alert = finding(title=HOSTILE)
    store.findings.save([alert])
    assert not notify().failures
    (mail,) = mailbox.mails
    assert (mail["Bcc"], mail.get_content_type()) == (None, "text/plain")
    assert alert.id in mail.get_content()
    assert not LIVE.search(mail["Subject"] + mail.get_content())


def test_the_managed_title_is_inert_and_credits_the_rule(store, notify, configure, service):
    configure(service, routing={"critical": {"notify": ["slack"]}}, llm={"provider": "none"})
    store.findings.save([finding(title=HOSTILE, metadata={"author": "A contributor"})])
    notify()
    assert not LIVE.search(service.notified[0]["title"])
    assert service.notified[0]["title"].endswith("(rule by A contributor)")


@pytest.mark.parametrize(
    "text",
    [
        "dana.lee@example.com, from 203.0.113.7 and 2001:db8::1",
        "ec2.amazonaws.com ran org.update_member on ~/.ssh/authorized_keys in auth.log",
        "arn:aws:iam::111122223333:user/bert-jan opened 0.0.0.0/0 (fnd_0a1b)",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert defang(text) == text


@pytest.mark.parametrize("link", ["evil.example", "a@evil.example/x", "s3.amazonaws.com/evil"])
def test_a_bare_domain_is_no_link(link):
    assert "[.]" in defang(f"see {link} now")


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_defanged_text_has_nothing_live_and_stays_as_it_is(text):
    safe = defang(text)
    assert not re.search(r"[<>*`\x1b]|@here|(?<!\w)@|\]\(|://|\|\|", safe)
    assert defang(safe) == safe


@pytest.mark.parametrize("status", [500, 429, 302])
def test_a_failed_send_stays_pending_and_repeats_nothing(
    store, notify, configure, phone, pager, status
):
    config = configure(channels={"phone": phone.url, "pager": pager.url})
    store.findings.save([finding()])
    phone.status = status

    assert list(notify().failures) == ["phone"]
    assert f"HTTP {status}" in backlog(config, store).failing["phone"]

    phone.status = 200
    assert not notify().failures
    assert (len(phone.texts), len(pager.texts), backlog(config, store).pending) == (1, 1, 0)


def test_a_wrong_channel_stops_no_other_and_sends_nothing_elsewhere(
    store, notify, configure, service, phone
):
    channels = {"Phone": phone.url, "unset": "${NO_SUCH_URL}", "odd": "nope://made-up-secret"}
    routing = {"critical": {"notify": ["phoen", "unset", "odd", "phone"]}}
    config = configure(service, channels=channels, routing=routing)
    store.findings.save([finding()])

    failures = notify().failures

    assert Routes(config).problems() == failures | {"Phone": None}
    assert "the nearest is Phone" in failures["phoen"]
    assert "NO_SUCH_URL" in failures["unset"]
    assert "made-up-secret" not in json.dumps(failures)
    assert (len(phone.texts), service.notified) == (1, [])


def test_routes_by_default(configure):
    assert Routes(configure(routing={})).only_stdout
    routes = Routes(configure(channels={"phone": "${URL}"}))
    assert (routes.of("warn"), routes.of("info")) == (["phone", "stdout"], [])
    problems = Routes(configure(routing={"warn": {"notify": "slack"}})).problems()
    assert "MALLCOP_API_KEY" in problems["managed:slack"]
    assert "go nowhere" in problems["routing"]
