"""An answer's Markdown as HTML that can run nothing, load nothing and lead nowhere."""

from markdown_it import MarkdownIt

from mallcop.text import inert

_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True})
    .enable(["table", "strikethrough"])
    .disable(["link", "image", "autolink", "reference", "entity"])
)


def to_html(markdown: str) -> str:
    """Tags, links and images stay as they were typed, so the reader sees where they point."""
    tokens = _MARKDOWN.parse(inert(markdown))
    for token in tokens:
        token.attrs.pop("style", None)  # A column's alignment, which the page's policy forbids.
    html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return html
