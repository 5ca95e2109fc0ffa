import gzip
import json
import os
import shutil
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mallcop import times
from mallcop.sources.base import BATCH_EVENTS
from mallcop.store.root import Store
from mallcop.workspace import Workspace
from tests.support.command import wait_for
from tests.support.logs import (
    Follower,
    Read,
    age,
    append,
    failed_login,
    failed_logins,
    json_lines,
    read,
    users,
)
from tests.support.records import cloudtrail


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "logs").mkdir()
    return tmp_path / "logs"


@pytest.fixture
def log(folder):
    return folder / "auth.log"


@pytest.fixture
def follow(store):
    started = []

    def start(*paths, **options):
        started.append(Follower(store, *paths, **options))
        return started[-1]

    yield start
    for follower in started:
        follower.source.close()


def ids(result):
    return [event.id for event in result.events]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("watched", ["folder", "file"])
def test_rotation_gives_each_line_once(follow, folder, log, watched, restart):
    append(log, failed_logins(0, 10))
    follower = follow(folder if watched == "folder" else log)

    def poll():
        return (follower.restart() if restart else follower).poll()

    assert poll().actors == users(0, 10)
    time.sleep(0.02)  # A file's time moves in steps.
    append(log, failed_logins(10, 12))
    old = log.rename(folder / "auth.log.1")
    append(log, failed_logins(12, 14))
    assert sorted(poll().actors) == users(10, 14)

    append(old, failed_logins(14, 15))
    (folder / "auth.log.2.gz").write_bytes(gzip.compress(old.read_bytes()))
    old.unlink()
    assert poll().actors == users(14, 15)

    append(log, failed_logins(15, 16))
    shutil.copy(log, old)
    log.write_text(failed_logins(16, 99))
    assert sorted(poll().actors) == users(15, 99)
    assert poll() == Read()


@pytest.mark.parametrize(
    "name", ["auth.log.1.gz", "auth.log-20260309.gz", "auth-2026-03-09.log.gz", "auth.1.log.gz"]
)
def test_lines_that_were_rotated_and_zipped_during_downtime_are_read(follow, folder, log, name):
    append(log, failed_logins(0, 2))
    follower = follow(log)
    follower.poll()
    time.sleep(0.02)  # A file's time moves in steps.
    (folder / name).write_bytes(gzip.compress(failed_logins(0, 4).encode()))
    log.write_text(failed_logins(4, 6))
    assert sorted(follower.restart().poll().actors) == users(2, 6)


@pytest.mark.parametrize(("strange_lines", "understood"), [(9, True), (10, False)])
def test_a_log_that_ends_in_strange_lines_has_stopped_parsing(
    follow, log, strange_lines, understood
):
    append(log, "strange\n" * 20 + failed_login() + "strange\n" * strange_lines)
    [batch] = follow(log).batches()
    assert (len(batch.events), bool(batch.understood)) == (1, understood)


def test_the_trouble_of_a_log_ends_when_it_is_deleted_or_not_watched(follow, folder, log):
    other = folder / "other.log"
    for path in (log, other):
        append(path, failed_login() + "strange\n" * 10)
    follow(folder, once=True).poll()
    assert [batch.understood for batch in follow(log, once=True).batches()] == [{str(other)}]
    log.unlink()
    assert [batch.understood for batch in follow(folder, once=True).batches()] == [{str(log)}]


def test_a_named_file_does_not_bring_its_old_archives(follow, folder, log):
    append(folder / "auth.log.1", failed_logins(0, 1))
    append(log, failed_logins(1, 2))
    assert follow(log).poll().actors == ["user1"]


def test_a_truncated_file_that_outgrows_its_old_size_is_read_from_the_start(follow, log):
    append(log, failed_logins(0, 10))
    follower = follow(log)
    first = follower.poll()
    log.write_text(failed_logins(10, 110))
    assert first.actors + follower.poll().actors == users(0, 110)


def test_the_hole_left_by_truncating_under_a_writer_is_passed_over(follow, log):
    log.write_bytes(b"\0" * 6_000_000 + failed_login().encode())
    result = follow(log).poll()
    assert (result.actors, result.problems) == (["dana"], [])


RECORDS = [cloudtrail(user=user) for user in users(0, 4)]
GROWING = {
    "syslog": failed_login() * 2
    + "Mar  9 09:00:01 web1 sshd[9]: Invalid user eve from 203.0.113.7 port 5\n"
    + failed_login("invalid user eve", pid=9, port=5),
    "lines": json_lines(RECORDS),
    "delivery": json.dumps({"Records": RECORDS, "next": "x"}),
    "pretty": json.dumps(RECORDS, indent=1),
    "csv": "time,actor,action\n" + "".join(f'2026-03-09,"a\n{n}",x\n' for n in range(4)),
}


@given(
    st.sampled_from(sorted(GROWING)),
    st.sampled_from(
        [str.encode, lambda t: t.encode("utf-16"), lambda t: gzip.compress(t.encode())]
    ),
    st.lists(st.tuples(st.floats(0, 1), st.booleans()), max_size=4),
)
def test_a_file_written_in_any_pieces_reads_as_the_whole(name, encode, pauses):
    data = encode(GROWING[name])
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "growing"
        path.touch()
        follower = Follower(Store(Workspace(Path(scratch))), path)
        batches = []
        for share, restart in [*sorted(pauses), (1, False)]:
            append(path, data[path.stat().st_size : int(share * len(data))])
            batches += (follower.restart() if restart else follower).batches()
    result = Read.of(batches)
    assert result.events == read(data).events
    assert set(result.kinds) <= {"warning"}


def test_a_copy_or_a_pipe_gives_the_same_ids(follow, folder, log):
    append(log, failed_login() * 2)
    follower = follow(folder, once=True)
    first = ids(follower.poll())
    (folder / "copy").write_bytes(log.read_bytes().replace(b"\n", b"\r\n"))
    assert len(set(first)) == 2
    assert first == ids(follower.restart().poll()) == ids(read(log.read_bytes()))


def test_once_reads_a_whole_last_line_and_does_not_repeat_it(follow, log):
    append(log, failed_logins(0, 2).rstrip())
    follower = follow(log, once=True)
    assert follower.poll().actors == users(0, 2)
    append(log, "\n" + failed_logins(2, 3))
    result = follower.restart().poll()
    assert (result.actors, result.problems) == (["user2"], [])


@pytest.mark.parametrize(
    "line",
    [
        failed_login(),
        json.dumps(cloudtrail()) + "\n",
        '203.0.113.7 - dana [09/Mar/2026:09:00:00 +0000] "GET / HTTP/1.1" 200 5 '
        '"-" "curl/8.1.2 (x)"\n',
    ],
)
def test_once_leaves_half_a_line_for_later(follow, log, line):
    append(log, failed_logins(0, 1) + line[:-14])
    follower = follow(log, once=True)
    result = follower.poll()
    assert (result.actors, result.kinds) == (["user0"], ["warning"])
    append(log, line[-14:])
    assert follower.restart().poll().actors == ["dana"]


def test_a_last_line_is_read_when_the_file_has_settled(follow, log):
    append(log, failed_login().rstrip())
    follower = follow(log)
    assert follower.poll().events == []
    age(log)
    assert follower.poll().actors == ["dana"]


def test_an_export_that_is_written_again_is_read_again(follow, folder):
    path = folder / "export.json"
    path.write_text(json.dumps(RECORDS[:2]))
    follower = follow(path)
    follower.poll()
    path.write_text(json.dumps(RECORDS))
    assert follower.poll().actors == users(0, 4)


def test_a_poll_that_is_cut_off_goes_on_from_its_last_commit(follow, log):
    total = BATCH_EVENTS + 15_000
    append(log, failed_logins(0, total))
    follower = follow(log)
    polling = follower.source.poll(follower.cursors)
    committed, _lost = next(polling), next(polling)
    follower.cursors.save(committed.cursors)
    polling.close()
    assert 0 < committed.progress < 1
    assert Read.of([committed, *follower.batches()]).actors == users(0, total)


def no_announcements(*folders, **options):
    raise OSError("OS file watch limit reached")
    yield


@pytest.mark.parametrize(
    "disabled",
    [("mallcop.sources.files.folders.SWEEP_FILES", 0), ("watchfiles.watch", no_announcements)],
)
def test_announcements_and_the_sweep_each_find_changes(follow, folder, monkeypatch, disabled):
    monkeypatch.setattr(*disabled)
    for number in range(300):
        (folder / f"{number}.log").touch()
    follower = follow(folder)
    follower.poll()
    append(folder / "123.log", failed_logins(0, 1))
    (folder / "new" / "day").mkdir(parents=True)
    append(folder / "new" / "day" / "auth.log", failed_logins(1, 2))
    seen = []
    wait_for(lambda: seen.extend(follower.poll().actors) or len(seen) >= 2)
    assert sorted(seen) == users(0, 2)


def test_small_files_share_a_batch_in_the_order_of_delivery(follow, folder):
    for region, minute, user in (("a", "0910", "user1"), ("b", "0905", "user0")):
        name = f"1_CloudTrail_{region}_20260309T{minute}Z_x.json"
        (folder / name).write_text(json.dumps({"Records": [cloudtrail(user=user)]}))
    [batch] = follow(folder, once=True).batches()
    assert [event.actor for event in batch.events] == users(0, 2)


def test_a_deleted_file_is_forgotten(follow, folder, log):
    append(log, failed_login())
    follower = follow(folder, once=True)
    follower.poll()
    log.unlink()
    follower.restart().poll()
    assert follower.cursors.under() == {}


def test_the_year_comes_from_the_file_and_spans_new_year(follow, log):
    append(log, failed_login(stamp="Dec 31 23:59:59") + failed_login(stamp="Jan  1 00:00:02"))
    os.utime(log, (datetime(2023, 1, 1, 0, 0, 5, tzinfo=UTC).timestamp(),) * 2)
    assert [event.time.year for event in follow(log).poll().events] == [2022, 2023]


def test_a_clock_that_runs_ahead_is_told_once(follow, log):
    ahead = times.now() + timedelta(hours=3)
    append(log, failed_login(stamp=f"{ahead:%b %d %H:%M:%S}") * 2)
    [problem] = follow(log).poll().problems
    assert problem.kind == "warning" and "timezone" in problem.detail


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("README.md", b"# Logs\nFrom the bucket.", "skipped"),
        ("package.json", b'{\n  "name": "shop"\n}\n', "skipped"),
        ("photo.png", b"\x89PNG\r\n\x1a\n\0\0" + bytes(range(256)), "skipped"),
        ("a.json.gz", gzip.compress(b'{"awsAccountId":"1","digestStartTime":"x"}'), "skipped"),
        ("caf\udce9.txt", b"notes\n", "skipped"),
        ("app.log", b"something happened\n", "unreadable"),
        ("output", b"2026-03-09 09:00:00 INFO started\n", "unreadable"),
        ("export.csv", b"time,actor,action\n01/02/2026 10:00,a,b\nsoon,a,b\n", "unreadable"),
        ("a.json", b'{"Records": [{"eventName": ', "unreadable"),
        ("a.json.gz", gzip.compress(failed_logins(0, 9).encode())[:-20], "unreadable"),
        ("b.json.gz", b"\x1f\x8b not really", "unreadable"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_file_that_is_not_read_is_named(follow, folder, log, name, content, kind):
    append(log, failed_login())
    (folder / name).write_bytes(content)
    follower = follow(folder, once=True)

    def reported():
        problems = follower.restart().poll().problems
        return [(p.kind, p.origin[-4:]) for p in problems if p.kind != "unparsed"]

    assert reported() == [(kind, name[-4:])]
    assert reported() == ([(kind, name[-4:])] if kind == "unreadable" else [])
    assert "unreadable" in follow(folder / name, once=True).poll().kinds


def test_nothing_to_read_differs_from_nothing_new(follow, folder, log):
    follower = follow(folder, once=True)
    assert follower.poll().kinds == ["unreadable"]
    append(log, failed_login())
    follower.restart().poll()
    assert follower.restart().poll() == Read()
    log.write_text("")
    assert follower.restart().poll() == Read()


def test_a_missing_path_is_told_once_and_read_when_it_comes(follow, log):
    follower = follow(log)
    assert (follower.poll().kinds, follower.poll().kinds) == (["unreadable"], [])
    append(log, failed_login())
    [batch] = follower.batches()
    assert (len(batch.events), batch.understood) == (1, {str(log)})


def test_own_files_hidden_folders_pipes_and_loops_are_left_alone(follow, folder, log):
    append(log, failed_login())
    for name in ("findings.jsonl", "private/a.log", ".git/a.log"):
        (folder / name).parent.mkdir(exist_ok=True)
        append(folder / name, failed_login("eve"))
    os.mkfifo(folder / "pipe")
    (folder / "loop").symlink_to(folder)
    follower = follow(folder, exclude=[folder / "findings.jsonl", folder / "private"])
    result = follower.poll()
    assert (result.actors, result.problems) == (["dana"], [])
    append(folder / "findings.jsonl", failed_login("eve"))
    append(log, failed_login("erin"))
    assert follower.poll().actors == ["erin"]
