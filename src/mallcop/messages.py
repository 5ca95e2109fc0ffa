"""The records of a conversation."""

import secrets
from datetime import datetime
from typing import Literal

import msgspec

from mallcop import times


def new_message_id() -> str:
    return f"msg_{secrets.token_hex(8)}"


class Message(msgspec.Struct, frozen=True, kw_only=True):
    """One line of the transcript."""

    id: str = msgspec.field(default_factory=new_message_id)
    session_id: str
    surface: str
    timestamp: datetime = msgspec.field(default_factory=times.now)
    role: Literal["user", "assistant"]
    content: str
    finding_refs: tuple[str, ...] = ()
    tokens_used: int = 0
