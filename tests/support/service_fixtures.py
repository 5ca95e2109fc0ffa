"""Stand-in model services. A request that the real one would refuse fails the test."""

import pytest

from tests.support.service import FakeService


def _running(dialect):
    fake = FakeService(dialect)
    yield fake
    fake.stop()
    assert not fake.rejected, f"the real API would have refused: {fake.rejected}"


@pytest.fixture
def service():
    yield from _running("managed")


@pytest.fixture
def anthropic_api():
    yield from _running("anthropic")


@pytest.fixture
def local_server():
    yield from _running("local")
