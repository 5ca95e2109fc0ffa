"""`kill -9` just after a write, a lock or a request, chosen by seed."""

import json
import random
import shutil
import signal
import subprocess
from collections import Counter

import pytest

from tests.support.command import PATIENCE, environment, wait_for
from tests.support.faults import SEEDS, contents, crash_points, crashing, deliver, run_crashing
from tests.support.records import finding

pytestmark = pytest.mark.parametrize("seed", SEEDS)


def copy_of(root, name):
    return shutil.copytree(root, root.with_name(name))


def test_watch_ends_as_if_undisturbed(mallcop, tmp_path, seed):
    logs, root = tmp_path / "logs", mallcop.root
    watch = ("watch", "--once", logs)
    deliver(logs, seed, day=0)
    mallcop(*watch)
    deliver(logs, seed, day=1)
    deliver(logs, seed, day=5)
    undisturbed = copy_of(root, "undisturbed")
    points = crash_points(random.Random(seed), 3, undisturbed, *watch)
    expected = contents(undisturbed)
    assert len(expected[0]) == 360
    for n, point in enumerate([("fsync", 3), *points]):  # The first: findings written, no commit.
        crashed = copy_of(root, f"crashed{n}")
        assert run_crashing(point, crashed, *watch).returncode == -signal.SIGKILL or n
        mallcop("--dir", crashed, *watch)
        assert contents(crashed) == expected, point


def test_notify_loses_no_alert_and_repeats_at_most_one(mallcop, store, service, seed):
    store.findings.save(finding(id=f"fnd_{n}", actor=f"user{n}") for n in range(4))
    store.db.close()
    mallcop.configure(routing={"critical": {"notify": ["slack"]}}, alerts={"max_summaries": 0})
    rehearsal = copy_of(mallcop.root, "rehearsal")
    for n, point in enumerate(
        crash_points(random.Random(seed), 2, rehearsal, "notify", env=service.env)
    ):
        service.requests.clear()
        root = copy_of(mallcop.root, f"crashed{n}")
        run_crashing(point, root, "notify", env=service.env)
        mallcop("--dir", root, "notify", env=service.env)
        sent = Counter(body["finding_id"] for body in service.notified)
        assert sorted(sent) == [f"fnd_{n}" for n in range(4)], point
        assert sent.total() <= 5, point


def test_chat_keeps_whatever_it_showed(mallcop, store, seed):
    store.findings.save([finding()])
    store.db.close()
    chat, questions = ("chat", "--json", "--session", "s"), b"What happened?\nWhat did dana do?\n"
    rehearsal = copy_of(mallcop.root, "rehearsal")
    shown = 0
    for point in crash_points(random.Random(seed), 3, rehearsal, *chat, stdin=questions):
        shown += run_crashing(point, mallcop.root, *chat, stdin=questions).stdout.count(b"\n")
    shown += len(mallcop(*chat, stdin=questions).json)
    lines = [json.loads(line) for line in store.workspace.conversations.read_text().splitlines()]
    answers = [line["reply_to"] for line in lines if line["role"] == "assistant"]
    assert len({line["id"] for line in lines}) == len(lines)
    assert shown <= len(answers) == len(set(answers))
    assert set(answers) <= {line["id"] for line in lines if line["role"] == "user"}


def test_the_bridge_answers_each_question_once(mallcop, store, start_server, seed):
    store.findings.save([finding()])
    server, rng = start_server(serve={"lease_seconds": 1}), random.Random(seed)
    sessions = [f"web-{n}" for n in range(4)]
    for session in sessions:
        server.ask("What happened?", session)
    for point in (("fsync", rng.randint(1, 4)), ("recv", rng.randint(1, 3))):
        command = crashing(*point, mallcop.root, "watch", "--bridge")
        died = subprocess.run(
            command, env=environment(server.bridge_env), capture_output=True, timeout=PATIENCE
        )
        assert died.returncode == -signal.SIGKILL
    watcher = mallcop.start("watch", "--bridge", env=server.bridge_env)
    wait_for(lambda: all(server.answers(s)[0] for s in sessions), "the answers")
    wait_for(lambda: "Watching" in watcher.stderr)
    watcher.stop()
    lines = [json.loads(line) for line in store.workspace.conversations.read_text().splitlines()]
    told = Counter((line["session_id"], line["role"]) for line in lines)
    assert told == {(s, role): 1 for s in sessions for role in ("user", "assistant")}
