"""The watcher's loop, with a source of our own."""

import threading

from mallcop.cli.watch_report import Report
from mallcop.config import Config
from mallcop.detect.sigma import load_rules
from mallcop.sources.base import Batch
from mallcop.watch.pipeline import Pipeline
from mallcop.watch.watcher import Watcher
from tests.support.records import event


class InterruptedSource:
    name, interval = "interrupted", 1

    def __init__(self, stop):
        self.stop = stop

    def poll(self, cursors):
        yield Batch([event()])
        self.stop.set()
        yield Batch([event()])


def test_a_pass_that_is_stopped_reports_what_it_did_store(store):
    stop, report = threading.Event(), Report(continuous=False, as_json=True)
    pipeline = Pipeline(store, Config(), load_rules())
    assert not Watcher(pipeline, [InterruptedSource(stop)], report, stop).run_once()
    assert report.total.events == store.lake.spans()[0].events == 1
