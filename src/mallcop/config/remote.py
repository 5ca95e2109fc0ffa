"""Settings for the bridge and the self-hosted service."""

from msgspec import Struct


class Bridge(Struct, frozen=True):
    pass


class Serve(Struct, frozen=True):
    pass
