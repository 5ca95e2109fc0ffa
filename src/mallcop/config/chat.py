"""Settings for a chat turn."""

from msgspec import Struct


class Chat(Struct, frozen=True):
    pass
