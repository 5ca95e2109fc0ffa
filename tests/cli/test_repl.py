import io
import json
import threading

from rich.console import Console

from mallcop.assistant import Answer
from mallcop.cli.repl.render import LiveAnswer
from tests.support.records import finding
from tests.support.service import call, fail, say
from tests.support.terminal import Terminal


def said(store, role):
    lines = map(json.loads, store.workspace.conversations.read_text().splitlines())
    return [message["content"] for message in lines if message["role"] == role]


def test_a_visit_with_no_model(break_in):
    with Terminal(break_in.workspace.root, "chat") as terminal:
        opening = terminal.expect("you>")
        assert "2 open findings: 1 critical, 1 warn" in opening
        assert "mallory deleted the audit trail main" in opening

        terminal.enter("What happened?")
        assert max(map(len, terminal.expect("[0.0 donuts]").splitlines())) <= 80

        break_in.findings.save([finding(title="\x1b]0;owned\x07 [red]**a new fire**")])
        assert "1 new critical finding" in terminal.expect("[red]**a new fire**")
        assert b"\x1b]0;" not in terminal.raw

        terminal.enter("one\\\rtwo\x1b\r\x1b[200~three\nfour\x1b[201~")
        terminal.expect("[0.0 donuts]")

        terminal.expect("· /help")
        terminal.type("/resol")
        terminal.expect("Mark as dealt with")
        terminal.type("\t fnd_00000000b")
        terminal.expect("mallory deleted the bucket")
        terminal.type("\t\r")
        terminal.expect("Resolved 1 finding")

        terminal.expect("· /help")
        terminal.type("\x04")
        assert terminal.wait() == 0
    assert said(break_in, "user") == ["What happened?", "one\ntwo\nthree\nfour"]

    with Terminal(break_in.workspace.root, "chat", "--continue") as terminal:
        terminal.expect("Resuming after: one two three four")
        terminal.enter("\x1b[A")
        terminal.expect("Nothing changed")
        terminal.enter("exit")
        assert terminal.wait() == 0


def test_streaming_an_interrupt_and_a_failure_keep_the_session(break_in, anthropic_api):
    release = threading.Event()
    anthropic_api.script(
        call("search_findings", query="trail"),
        say(
            "Early words, then **late** ones about 192.0.2.9.", release=release, tokens=(4900, 100)
        ),
        say("Endless words that never finish.", release=threading.Event()),
        fail(401),
        say("Still here."),
    )
    with Terminal(break_in.workspace.root, "chat", env=anthropic_api.env) as terminal:
        terminal.expect("tokens: 0 (0%)")
        terminal.enter("First")
        terminal.expect("· search_findings query=trail")
        terminal.expect("Early")
        release.set()
        shown = terminal.expect("donuts]")
        assert "then late ones" in shown
        assert "Unverified" in shown

        terminal.enter("Second")
        terminal.expect("Endless")
        terminal.type("\x03")
        terminal.expect("Stopped.")
        terminal.enter("Third")
        terminal.expect("key")
        terminal.enter("Fourth")
        terminal.expect("Still here.")
        terminal.expect("donuts]")
        terminal.enter("/exit")
        assert terminal.wait() == 0
    assert said(break_in, "user") == ["First", "Second", "Third", "Fourth"]
    assert len(said(break_in, "assistant")) == 2


def rendered(text, pieces):
    console = Console(file=io.StringIO(), width=200)
    with LiveAnswer(console) as live:
        for piece in pieces:
            live.add_text(piece)
        live.finish(Answer(session_id="s", text=text, footer=""))
    return console.file.getvalue()


def test_markdown_hides_nothing_and_reads_the_same_streamed_or_whole():
    visible = [
        "[safe](http://192.0.2.1/a)",
        "![](http://192.0.2.1/b)",
        "[ref]: http://192.0.2.1/c",
        "<!-- a comment -->",
        "&#x202e;",
    ]
    text = "\n\n".join([*visible, "```\nfirst\n\n# second\n```", "1. One\n2. Two", "The end."])

    whole = rendered(text, [])

    assert all(part in whole for part in (*visible, "# second"))
    assert rendered(text, text).split() == whole.split()
    assert "\x1b" not in rendered("\\x1b[2J", ["\x1b", "[2J"])
