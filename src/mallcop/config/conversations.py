"""Settings for where conversations are kept."""

from msgspec import Struct


class Conversations(Struct, frozen=True):
    pass
