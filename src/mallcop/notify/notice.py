"""A message for a person, and how its text is kept from doing anything in a chat app."""

import re

from msgspec import Struct

from mallcop.records import Severity
from mallcop.text import inert

_LOOKALIKES = str.maketrans({"<": "\u2039", ">": "\u203a", "*": "\u2217", "`": "'"})
_MARKUP = (
    (re.compile(r"(?<![^\W_])@|@(?=all|channel|everyone|here|room)", re.IGNORECASE), "(at)"),
    (re.compile(r"://"), "[:]//"),
    (re.compile(r"\](?=\()|\|(?=\|)|=(?=\?)"), r"\g<0> "),  # Link, spoiler, encoded mail header.
    (re.compile(r"(?<![^\W_])_"), "\uff3f"),
    (re.compile(r"~(?!/)"), "\u223c"),
)
_DOTTED = re.compile(r"(?<![\w-])[\w-]+(?:\.[\w-]+)+")
_DOMAIN_END = re.compile(r"\.([^\W\d_]{2,}(?![^\W\d_])(?!_)|xn--)")
_NO_LINK = re.compile(r"[\w-]+\.(amazonaws\.com|conf|exe|json|log|php|txt|ya?ml)")


class Notice(Struct, frozen=True):
    title: str
    body: str
    severity: Severity
    reference: str = ""
    """The last line, which starts with an id and survives when the rest is shortened."""

    @property
    def text(self) -> str:
        return inert("\n".join(part for part in (self.title, self.body, self.reference) if part))


def defang(text: str) -> str:
    """Readable text with no mention, markup or link in it. Doing this twice changes nothing."""
    text = inert(text).translate(_LOOKALIKES)
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    return _DOTTED.sub(_unlinked, text)


def _unlinked(match: re.Match[str]) -> str:
    """Apps make a link, and fetch a preview, of a bare domain. E-mail addresses are left whole."""
    name, text = match[0], match.string
    before, after = text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1]
    is_address = after == "@" or (before == "@" and after != "/")
    is_harmless = after != "/" and _NO_LINK.fullmatch(name)
    if is_address or is_harmless or not _DOMAIN_END.search(name):
        return name
    return name.replace(".", "[.]")
