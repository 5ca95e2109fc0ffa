import pytest

from mallcop.llm.models import Models
from mallcop.notify.dispatcher import Dispatcher
from tests.support.command import wait_for
from tests.support.records import finding


@pytest.fixture
def dispatcher(configure, store, phone, pager):
    config = configure(channels={"pager": pager.url, "phone": phone.url})
    running = Dispatcher(config, store, Models(config, store))
    running.start()
    yield running
    running.stop()


def test_a_slow_channel_delays_no_other_and_stdout_is_left_to_cron(
    dispatcher, store, phone, pager, notify, capsys
):
    pager.open.clear()
    for count in (1, 2):
        store.findings.save([finding()])
        dispatcher.wake()
        wait_for(lambda count=count: len(phone.texts) == count)
    assert not pager.texts
    pager.open.set()
    wait_for(lambda: len(pager.texts) == 2)
    assert not capsys.readouterr().out

    assert {outcome.channel for outcome in notify().outcomes} == {"stdout"}
    assert capsys.readouterr().out.count("[critical]") == 2


def test_a_failing_channel_is_retried_unprompted_and_reported_once(
    dispatcher, store, phone, caplog
):
    phone.status = 503
    for count in (1, 2):
        store.findings.save([finding()])
        dispatcher.wake()
        wait_for(lambda count=count: phone.attempts >= count)
    phone.status = 200
    wait_for(lambda: len(phone.texts) == 2)
    assert sum("will be retried" in message for message in caplog.messages) == 1
