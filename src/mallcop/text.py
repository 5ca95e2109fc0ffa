"""Text that someone else wrote, made safe to show."""

import re
from collections.abc import Sequence

# Control characters other than tab and newline; invisible, direction-changing and tag
# characters; and lone surrogates, which cannot be encoded at all.
_ACTIVE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff"
    r"\ud800-\udfff\U000e0000-\U000e007f]"
)


def inert(text: str) -> str:
    """Spell out every character that a terminal would obey or hide. Lines and tabs are kept."""
    return _ACTIVE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str, limit: int = 300) -> str:
    """Inert text on a single line of at most `limit` characters."""
    return shorten(" ".join(inert(text).split()), limit)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def well_formed(text: str) -> str:
    """Without the half characters that JSON and file names can spell, and UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def listing(shown: Sequence[str], total: int) -> str:
    """`dana, sam and 3 more`."""
    rest = total - len(shown)
    return ", ".join(shown) + (f" and {rest:,} more" if rest else "")


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    """`1 event`, `2,900 events`."""
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"
