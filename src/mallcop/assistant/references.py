"""The ids, addresses and ARNs in a piece of text."""

import ipaddress
import re
from collections.abc import Iterable

from msgspec import Struct

_FINDING = re.compile(r"(?<![A-Za-z0-9])(?:fnd|inc)_[0-9a-z]+(?:[_-][0-9a-z]+)*", re.IGNORECASE)
_EVENT = re.compile(
    r"(?<![0-9a-z])(?:evt_[0-9a-z]+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}(?![0-9a-z]))",
    re.IGNORECASE,
)
_IPV4 = re.compile(r"(?<![0-9A-Za-z.])\d{1,3}(?:\.\d{1,3}){3}(?!\d|\.\d)")
_IPV6 = re.compile(r"(?<![\w:])(?:[0-9a-f]{0,4}:){2,7}[0-9a-f]{0,4}(?!\w|\.\d)", re.IGNORECASE)
_ARN = re.compile(r"\barn:aws[\w-]{0,20}:[\w-]{1,64}:[\w-]{0,64}:\w{0,64}:[\w+=.@/:$-]+")


class References(Struct, frozen=True):
    findings: tuple[str, ...] = ()
    """Incidents too."""
    events: tuple[str, ...] = ()
    addresses: tuple[str, ...] = ()
    arns: tuple[str, ...] = ()

    def all(self) -> tuple[str, ...]:
        return (*self.findings, *self.arns, *self.events, *self.addresses)


def find_references(text: str) -> References:
    """Each once, in the order met. Markdown's escapes and defanging hide nothing."""
    text = text.replace("\\_", "_").replace("[.]", ".")
    arns = [arn.rstrip(".:/-") for arn in _ARN.findall(text)]
    text = _ARN.sub(" ", text)
    sixes = (found if found.endswith("::") else found.rstrip(":") for found in _IPV6.findall(text))
    return References(
        findings=_once(_FINDING.findall(text)),
        events=_once(_EVENT.findall(text)),
        addresses=_once((*_IPV4.findall(text), *filter(_is_ipv6, sixes))),
        arns=_once(arns),
    )


def _once(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))


def _is_ipv6(text: str) -> bool:
    try:
        ipaddress.IPv6Address(text)
    except ValueError:
        return False
    return any(character.isdigit() for character in text)
