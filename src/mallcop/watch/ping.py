"""Tell an outside dead-man's switch that the watcher is alive."""

import logging
import threading

from mallcop.config import Secret
from mallcop.store.health import Health

log = logging.getLogger(__name__)

PING_SECONDS = 60


def ping(url: Secret) -> str | None:
    """Returns why it failed, without the URL, which is a secret."""
    import httpx

    try:
        response = httpx.get(url.reveal(), timeout=10)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        return type(error).__name__
    return None if response.is_success else f"HTTP {response.status_code}"


def keep_pinging(url: Secret, health: Health, stop: threading.Event) -> None:
    """Once a minute, but only while the watcher's own heartbeat is fresh."""

    def loop() -> None:
        last_failure = None
        pause: float = 1
        while not stop.wait(pause):
            heartbeat = health.heartbeat()
            if heartbeat and heartbeat.alive:
                pause, failure = PING_SECONDS, ping(url)
                if failure and failure != last_failure:
                    log.warning("Could not reach watch.ping_url (%s).", failure)
                last_failure = failure

    url.reveal()  # An unset variable is an error now, not in the thread.
    threading.Thread(target=loop, name="ping", daemon=True).start()
