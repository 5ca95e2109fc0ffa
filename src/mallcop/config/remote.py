"""Settings for the bridge and the self-hosted service."""

from typing import Annotated

from msgspec import Meta, Struct

from mallcop.config.secret import Secret


class Bridge(Struct, frozen=True):
    url: str | None = None
    """A `mallcop serve` to take questions from. Default: the managed service."""
    key: Secret | None = None
    """That server's key. Default: `serve.key`, for a workspace that runs both."""


class Serve(Struct, frozen=True):
    host: str = "127.0.0.1"
    """The address to listen on."""
    port: Annotated[int, Meta(ge=0, le=65_535)] = 8787
    """0 takes any free port."""
    key: Secret | None = None
    """What browsers and watchers must present. Default: one generated at the first start."""
    lease_seconds: Annotated[float, Meta(gt=0, le=3600)] = 30
    """A polled question comes back this long after its watcher last showed a sign of life."""
    requests_per_minute: Annotated[int, Meta(ge=1)] = 3000
    """For the key, and for each signed-in browser."""
