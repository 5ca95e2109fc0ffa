"""The page in headless Chromium."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import CHROMIUM, OFFLINE
from tests.support.command import PATIENCE, Mallcop, wait_for
from tests.support.needs import need
from tests.support.records import stop_logging, write_lines
from tests.support.server import KEY, start_command
from tests.support.service import say

PHONE = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
HOSTILE = (
    "<img src=x onerror=alert(1)> <script>alert(2)</script> "
    "![a](https://example.org/a.png) [b](https://example.org)"
)

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def browser():
    need(CHROMIUM, "chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@contextmanager
def visit(browser, url, **device):
    """A page that may load nothing from elsewhere, throw nothing and break no policy."""
    requests, faults = [], []
    with browser.new_context(**device) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.goto(url)
        yield page
    assert not faults
    assert all(request.startswith(url) and KEY not in request for request in requests)


def type_into(page, label, text):
    """By keyboard alone, so the field must already have the focus."""
    expect(page.get_by_label(label)).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")


def test_from_the_browser_to_real_findings_and_back(browser, mallcop, service, tmp_path, request):
    log = write_lines(tmp_path / "trail.jsonl", [stop_logging(user="<b>mallory</b>")])
    mallcop("watch", "--once", log)
    (found,) = mallcop("findings", "--json").json
    service.script(
        say(f"**Act now:** CRITICAL, {found['id']}, 198.51.100.99. {HOSTILE}", tokens=(1100, 140))
    )
    host = Mallcop(tmp_path)
    request.addfinalizer(host.kill_all)
    _, url = start_command(host, env={"MALLCOP_SERVE_KEY": KEY})

    with visit(browser, url) as page:
        type_into(page, "Server key", "wrong")
        expect(page.get_by_role("alert")).to_contain_text("not this server's key")
        type_into(page, "Server key", KEY)
        expect(page.get_by_role("status")).to_have_text("No watcher connected")
        type_into(page, "Your question", "What happened? <i>Tell me</i>")
        thread = page.get_by_role("log")
        expect(thread).to_contain_text("Your question is waiting")

        bridge = {"MALLCOP_BRIDGE_URL": url, "MALLCOP_BRIDGE_KEY": KEY}
        mallcop.start("watch", "--bridge", log, env=service.env | bridge)
        expect(thread.locator(".prose strong")).to_have_text("Act now:")
        expect(page.get_by_role("status")).to_have_text("Watcher connected")
        expect(thread).to_contain_text(HOSTILE)
        expect(thread.locator("img, script, a, b, i")).to_have_count(0)
        expect(thread.locator(".mention")).to_have_text(found["id"])
        expect(thread.locator(".prose .severity")).to_have_text("CRITICAL")
        expect(thread.locator(".citations")).to_contain_text("<b>mallory</b>")
        expect(thread.locator(".notice")).to_have_text(re.compile(r"Unverified.*198\.51\.100\.99"))
        expect(thread.locator(".prose")).not_to_contain_text("Unverified")
        expect(thread.locator(".footer")).to_contain_text("[1.2 donuts]")
        assert page.evaluate("document.cookie + localStorage.length") == "0"

        page.get_by_role("button", name="New conversation").click()
        expect(thread).to_be_empty()
        page.reload()
        page.get_by_role("link", name="What happened?").click()
        expect(thread).to_contain_text("Act now:")
        page.get_by_role("button", name="Sign out").click()
        expect(page.get_by_label("Server key")).to_be_visible()
        assert "Act now" not in page.content()


def test_on_a_phone_in_the_dark_through_a_restart(browser, start_server):
    server = start_server()
    with visit(browser, server.url, color_scheme="dark", **PHONE) as page:
        type_into(page, "Server key", KEY)
        expect(page.get_by_role("status")).to_have_text("No watcher connected")
        server.stop()
        type_into(page, "Your question", "Is anything urgent?")
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")

        server = start_server()
        page.get_by_role("button", name="Ask", exact=True).tap()
        (asked,) = wait_for(server.poll, "the question")
        assert asked["content"] == "Is anything urgent?"
        wide = f"{'x' * 200}\n\n```\n{'y' * 200}\n```\n\na|b\n-|-:\n{'z' * 200}|1"
        server.respond(wide, asked["session_id"])
        expect(page.get_by_role("table")).to_be_visible()
        expect(page.get_by_label("Your question")).not_to_be_focused()
        scroller = page.locator("#scroller")
        assert scroller.evaluate("each => each.scrollWidth") <= PHONE["viewport"]["width"]
        background = page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert max(map(int, re.findall(r"\d+", background))) < 64

        page.get_by_role("button", name="Conversations").tap()
        page.on("dialog", lambda dialog: dialog.accept())
        page.get_by_role("button", name="Delete this conversation").tap()
        expect(page.get_by_role("heading", name="What would you like to know?")).to_be_visible()
        assert server.answers(asked["session_id"]) == []
