"""Loaded by every process that a test starts: it may talk to this machine only."""

import sys

LOOPBACK = (None, "", "localhost", "::1", "0.0.0.0")


def refuse_other_hosts(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    host = host.decode() if isinstance(host, bytes) else host
    if host not in LOOPBACK and not host.startswith("127."):
        raise ConnectionRefusedError(f"tests may not reach {host}")


sys.addaudithook(refuse_other_hosts)
