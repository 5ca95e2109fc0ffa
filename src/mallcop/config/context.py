"""Settings for the context window."""

from msgspec import Struct


class Context(Struct, frozen=True):
    pass
