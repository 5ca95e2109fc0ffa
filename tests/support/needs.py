import os

import pytest


def need(available, reason):
    """Skip a test whose outside part is missing. Under .ci/run that is a failure."""
    if available:
        return
    if os.environ.get("REQUIRE_ALL_TESTS"):
        pytest.fail(reason)
    pytest.skip(reason)
