"""A real Campfire server on loopback."""

import os
import socket
import subprocess
from pathlib import Path

import pytest

from tests.support.command import wait_for
from tests.support.needs import need

CF_MCP = (
    Path(__file__).parents[2]
    / ".tools/campfire/node_modules/@campfire-net/campfire-mcp-linux-x64/cf-mcp"
)


class CampfireServer:
    def __init__(self, home):
        self.home = home
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/mcp"
        self._process = None

    def start(self, *options):
        self._process = subprocess.Popen(
            [CF_MCP, "--http", f"127.0.0.1:{self.port}", *map(str, options)],
            env={**os.environ, "CF_HOME": str(self.home / "cf")},
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for(self._listening, "cf-mcp")
        return self

    def start_with_tokens(self, *options):
        return self.start("--sessions-dir", self.home / "sessions", *options)

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def _listening(self):
        assert self._process.poll() is None, "cf-mcp ended"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@pytest.fixture
def cf_mcp(tmp_path):
    """Not yet started."""
    need(CF_MCP.exists(), "cf-mcp is not installed; see docs/campfire.md")
    server = CampfireServer(tmp_path)
    yield server
    server.stop()
