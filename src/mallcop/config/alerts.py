"""Settings for where and when alerts go."""

from msgspec import Struct


class Alerts(Struct, frozen=True):
    pass


class Route(Struct, frozen=True):
    notify: tuple[str, ...] = ()
