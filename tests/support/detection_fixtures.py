"""Run the built-in rules over logs, as a new user would."""

import pytest

from tests.support.command import Mallcop


@pytest.fixture
def loud_findings(tmp_path_factory):
    """What is raised at warn or worse by reading these logs."""

    def watch(*logs):
        mallcop = Mallcop(tmp_path_factory.mktemp("workspace"))
        (summary,) = mallcop("watch", "--once", "--json", *logs).json
        assert summary["events"] > 0
        return [f for f in mallcop("findings", "--json").json if f["severity"] != "info"]

    return watch
