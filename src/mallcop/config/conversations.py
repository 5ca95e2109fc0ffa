"""Settings for where conversations are kept."""

from typing import Annotated

from msgspec import Meta, Struct

from mallcop.config.secret import Secret


class Campfire(Struct, frozen=True):
    url: str
    """The server's whole endpoint, such as `http://127.0.0.1:8471/mcp`."""
    id: str | None = None
    """The campfire's 64 hex digits. `mallcop init` can create one."""
    key: Secret | None = None
    """An operator key or a session token. A single-identity server needs none."""
    timeout: Annotated[float, Meta(gt=0, le=600)] = 5
    """Seconds that one request may take."""


class Conversations(Struct, frozen=True):
    campfire: Campfire | None = None
    """Also keep conversations on a campfire. conversations.jsonl is written either way."""
