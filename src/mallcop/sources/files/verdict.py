"""Tell a log that cannot be read from a file that is no log."""

import re

from mallcop.sources.base import Problem

_LOG_NAME = re.compile(
    r"(?:[._-]log|\.jsonl|\.ndjson|(?:^|/)(?:syslog|secure|messages))(?:[.-][\d.-]+)?(?:\.gz)?$",
    re.IGNORECASE,
)
_JSON_NAME = re.compile(r"\.json(?:\.gz)?$", re.IGNORECASE)
_LOG_CONTENT = re.compile(
    rb'\A[^\n]{0,60}\d\d:\d\d:\d\d|"(?:event_?time|@?timestamp|time|ts)"\s*:', re.IGNORECASE
)
_ARCHIVES = (b"PK\3\4", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf")


def nothing_understood(origin: str, head: bytes, reason: str, *, malformed: bool) -> Problem:
    """What to say of input that starts with `head`, and whose first record failed for `reason`."""
    if b'"digestStartTime"' in head or "_CloudTrail-Digest_" in origin:
        return Problem("skipped", origin, "it is a CloudTrail digest, which holds no events")
    if head.startswith(_ARCHIVES) or head[257:262] == b"ustar":
        return Problem("skipped", origin, "it is an archive; unpack it if it holds logs")
    if not (
        _LOG_NAME.search(origin)
        or (malformed and _JSON_NAME.search(origin))
        or (b"\0" not in head and _LOG_CONTENT.search(head))
    ):
        return Problem("skipped", origin, "it is not a log")
    return Problem(
        "unreadable",
        origin,
        f"nothing in it could be read ({reason}); docs/sources.md lists the formats",
    )
