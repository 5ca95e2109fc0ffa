"""Listen, and run the application until stopped."""

import contextlib
import ipaddress
import logging
import signal
import socket

import uvicorn
from starlette.types import ASGIApp

from mallcop.errors import MallcopError

log = logging.getLogger(__name__)

GRACE_SECONDS = 10


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host.strip("[]"), port), family=family, backlog=1024)
    except (OSError, TypeError) as error:  # TypeError is for a name that no host could have.
        raise MallcopError(
            f"Cannot listen on {host} port {port}: {error}. Choose another --host or --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if not ipaddress.ip_address(listener.getsockname()[0]).is_loopback:
        log.warning(
            "Listening beyond loopback, without encryption: the key and the answers can be read "
            "on the way. Put a TLS proxy in front; docs/bridge.md shows how."
        )
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(app: ASGIApp, listener: socket.socket) -> None:
    """Return after SIGTERM or Ctrl-C, once the requests under way have ended."""
    config = uvicorn.Config(
        app,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    # When it has shut down, uvicorn raises the signal again.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
