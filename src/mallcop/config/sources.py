"""Settings for live sources."""

from msgspec import Struct


class Sources(Struct, frozen=True):
    pass
