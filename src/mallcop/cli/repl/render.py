"""Answers on a terminal. Nothing in one can move the cursor, hide text or make a link."""

import re
import threading
from collections.abc import Callable
from types import TracebackType
from typing import Self

from markdown_it import MarkdownIt
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.markdown import Markdown
from rich.segment import SegmentLines
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text

from mallcop.assistant import Answer
from mallcop.assistant.answer import NO_MODEL, THE_WORST
from mallcop.cli.output import SEVERITY_STYLES
from mallcop.text import inert, one_line

# With these rules off, a link shows where it goes, and HTML and entities stay as they were typed.
_PARSER = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable(["link", "image", "autolink", "reference", "entity"])
)
_BLOCK_END = re.compile(r"\n\n(?=\S)")
_LIST_ITEM = re.compile(r"(-|\d+\.) (.*)")
_FINDING = re.compile(r"- ((?:\w{3} \d\d )?\d\d:\d\d )?(CRITICAL|WARN|INFO) (.*) \((.*)\)")
_STYLES = {
    **{rf"\b{severity.upper()}\b": style for severity, style in SEVERITY_STYLES.items()},
    r"\bFAILED\b": "yellow",
    r"\b(fnd|inc)_\w+": "cyan",
    r"\([^()]*(\bUTC\b|\bevent |\bfnd_)[^()]*\)$": "dim",
}


class SafeMarkdown(Markdown):
    def __init__(self, text: str) -> None:
        super().__init__("", hyperlinks=False, code_theme="ansi_dark")
        self.parsed = _PARSER.parse(inert(text))
        for token in self.parsed:
            if token.type == "fence" and len(token.info.split()) > 1:  # Else it would be hidden.
                token.content, token.info = f"{token.info}\n{token.content}", ""


def plain_answer(text: str) -> RenderableType:
    """An answer from the store. It quotes the logs, so none of it is taken for Markdown."""
    rows: list[RenderableType] = []
    for line in inert(text).split("\n"):
        if finding := _FINDING.fullmatch(line):
            clock, severity, title, facts = finding.groups("")
            label = Text.assemble("  ", (clock, "dim"), _highlighted(f"{severity:<8}"))
            rows.append(_hanging(label, Text.assemble(title, (f"\n{facts}", "dim"))))
        elif item := _LIST_ITEM.fullmatch(line):
            rows.append(_hanging(Text(f"  {item[1]}", "dim"), _highlighted(item[2])))
        else:
            strong = line.endswith(":") or line.startswith(THE_WORST)
            rows.append(_highlighted(line, "dim" if line == NO_MODEL else "bold" if strong else ""))
    return Group(*rows)


def _hanging(label: Text, text: Text) -> RenderableType:
    row = Table.grid(padding=(0, 1))
    row.add_column(no_wrap=True, width=label.cell_len)
    row.add_column(overflow="fold")
    row.add_row(label, text)
    return row


def _highlighted(line: str, style: str = "") -> Text:
    text = Text(line, style)
    for pattern, highlight in _STYLES.items():
        text.highlight_regex(pattern, highlight)
    return text


class LiveAnswer:
    """A spinner, then Markdown as it streams. Only the block still growing is ever redrawn."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._spinner = Spinner("dots", Text("thinking", "dim"), style="dim")
        self._lock = threading.Lock()
        self._growing = ""
        self._printed = ""
        self._live = Live(
            console=console, get_renderable=self._view, transient=True, refresh_per_second=12
        )

    def __enter__(self) -> Self:
        self._live.start(refresh=True)
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self._flush()
        self._live.stop()

    def add_text(self, piece: str) -> None:
        with self._lock:
            if not self._live.is_started:
                return
            text = self._growing + piece
            ends = [
                m.end() for m in _BLOCK_END.finditer(text) if text.count("```", 0, m.end()) % 2 == 0
            ]
            done = text[: max(ends, default=0)]
            self._growing = text[len(done) :]
            self._printed += done
            self._print(done)

    def add_step(self, line: str) -> None:
        self._flush()
        self._console.print(Text(f"· {one_line(line)}", "dim"), no_wrap=True, overflow="ellipsis")

    def pausing(self, confirm: Callable[[str], bool]) -> Callable[[str], bool]:
        """`confirm`, with the spinner out of its way."""

        def ask(question: str) -> bool:
            self._live.stop()
            agreed = confirm(question)
            self._live.start(refresh=True)
            return agreed

        return ask

    def finish(self, answer: Answer) -> None:
        """Print whatever of the answer has not been printed."""
        if answer.from_model:
            self._growing = answer.text.removeprefix(inert(self._printed).strip())
            self._flush()
        else:
            self._flush()
            self._console.print(plain_answer(answer.text), Text())

    def _flush(self) -> None:
        with self._lock:
            rest, self._growing, self._printed = self._growing, "", ""
            self._print(rest)

    def _print(self, markdown: str) -> None:
        """With one empty line after it, whatever margins its first and last blocks have."""
        lines = self._console.render_lines(SafeMarkdown(markdown), pad=False)
        inked = [n for n, line in enumerate(lines) if any(part.text.strip() for part in line)]
        if inked:
            self._console.print(SegmentLines([*lines[inked[0] : inked[-1] + 1], []], True))

    def _view(self) -> RenderableType:
        return SafeMarkdown(self._growing) if self._growing.strip() else self._spinner
