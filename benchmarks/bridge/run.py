"""Fifty browsers ask at once: is each question answered exactly once, and how soon?

Chromium, `mallcop serve` and `mallcop watch --bridge` are real; the model is a stand-in that
repeats the question's number. From the project's root: python -m benchmarks.bridge.run
"""

import asyncio
import json
import os
import re
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import click
from playwright.async_api import async_playwright

from tests.support.browser import CHROMIUM, OFFLINE
from tests.support.command import Mallcop
from tests.support.records import stop_logging, write_lines
from tests.support.server import KEY, start_command
from tests.support.service import FakeService, say

PATIENCE_MS = 300_000


def ticket_in(text):
    return re.findall(r"ticket \d+", text)[-1]


async def sign_in(browser, url):
    page = await (await browser.new_context()).new_page()
    page.set_default_timeout(PATIENCE_MS)
    await page.goto(url)
    await page.get_by_label("Server key").fill(KEY)
    await page.keyboard.press("Enter")
    await page.get_by_text("Watcher connected", exact=True).wait_for()
    return page


async def ask_together(pages, first_ticket):
    """Seconds from the moment when all press Enter until each has its answer on the screen."""
    for number, page in enumerate(pages, first_ticket):
        await page.get_by_label("Your question").fill(f"What about ticket {number}?")
    started = time.monotonic()

    async def ask(number, page):
        await page.keyboard.press("Enter")
        await page.get_by_text(f"Done: ticket {number}.").wait_for()
        return time.monotonic() - started

    return await asyncio.gather(*(ask(*each) for each in enumerate(pages, first_ticket)))


async def measure(url, count):
    """The wait of one browser alone, those of `count` together, and the answers each shows."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        await ask_together([await sign_in(browser, url)], 0)  # The watcher loads its SDK.
        (alone,) = await ask_together([await sign_in(browser, url)], 1)
        pages = [await sign_in(browser, url) for _ in range(count)]
        together = await ask_together(pages, 2)
        await asyncio.sleep(5)  # Time for a second answer to show, if there were one.
        return alone, together, [await page.locator(".answer").count() for page in pages]


def start_services(stack, model):
    """The server's URL, and the watcher's workspace."""
    host, watcher = (
        Mallcop(Path(stack.enter_context(tempfile.TemporaryDirectory()))) for _ in range(2)
    )
    stack.callback(host.kill_all)
    stack.callback(watcher.kill_all)
    _, url = start_command(host, env={"MALLCOP_SERVE_KEY": KEY})
    log = write_lines(watcher.root / "trail.jsonl", [stop_logging()])
    bridge = {"MALLCOP_BRIDGE_URL": url, "MALLCOP_BRIDGE_KEY": KEY}
    watcher.start("watch", "--bridge", log, env=model.env | bridge)
    return url, watcher.root


@click.command(help=__doc__)
@click.option("--browsers", default=50, show_default=True)
@click.option("--model-seconds", default=0.0, show_default=True, help="The stand-in's delay.")
def main(browsers, model_seconds):
    for name in [name for name in os.environ if name.startswith(("MALLCOP_", "ANTHROPIC_"))]:
        del os.environ[name]
    model = FakeService()
    model.responder = lambda body: say(
        f"Done: {ticket_in(json.dumps(body['messages']))}.", delay=model_seconds
    )
    with ExitStack() as stack:
        url, workspace = start_services(stack, model)
        alone, together, shown = asyncio.run(measure(url, browsers))
        lines = (workspace / "conversations.jsonl").read_text().splitlines()
    answers = (m["content"] for m in map(json.loads, lines) if m["role"] == "assistant")
    stored = Counter(map(ticket_in, answers))
    paid = Counter(ticket_in(json.dumps(body["messages"])) for body in model.messages)
    once = sum(
        count == stored[f"ticket {number}"] == paid[f"ticket {number}"] == 1
        for number, count in enumerate(shown, 2)
    )
    click.echo(f"shown, stored and paid for exactly once: {once} of {browsers}")
    click.echo(f"one browser alone: {alone:.2f} s")
    click.echo(f"together: median {statistics.median(together):.2f} s, last {max(together):.2f} s")
    raise SystemExit(once != browsers)


if __name__ == "__main__":
    main()
