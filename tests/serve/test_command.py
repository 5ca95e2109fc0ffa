"""`mallcop serve` itself."""

import re
import signal
import socket

from tests.support.server import KEY, Caller, start_command


def printed_key(running):
    found = re.search(r"mallcop-sk-\w+", running.stdout)
    return found and found[0]


def accepts(url, key):
    return Caller(url, key).get("/v1/balance").is_success


def test_a_generated_key_is_shown_once_stored_hashed_and_can_be_replaced(mallcop):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        failed = mallcop("serve", "--port", taken.getsockname()[1], code=1)
    assert "--port" in failed.stderr

    first, url = start_command(mallcop)
    key = printed_key(first)
    assert url.startswith("http://127.0.0.1:") and accepts(url, key)
    assert "warning" not in first.stderr
    assert first.stop().code == 0
    files = [path for path in mallcop.root.rglob("*") if path.is_file()]
    assert not any(key.encode() in path.read_bytes() for path in files)

    second, url = start_command(mallcop)
    assert printed_key(second) is None and accepts(url, key)
    assert "already running" in mallcop("serve", "--port", 0, "--new-key", code=1).stderr
    assert second.stop(signal.SIGINT).code == 0

    third, url = start_command(mallcop, "--new-key")
    assert accepts(url, printed_key(third)) and not accepts(url, key)


def test_a_given_key_is_never_shown_and_an_open_address_warns(mallcop):
    running, url = start_command(mallcop, "--host", "0.0.0.0", env={"MALLCOP_SERVE_KEY": KEY})

    assert accepts(url.replace("0.0.0.0", "127.0.0.1"), KEY)
    assert "TLS proxy" in running.stderr
    assert KEY not in running.stdout + running.stderr
