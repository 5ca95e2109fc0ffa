"""A disk that is full, read-only or has damaged a file."""

import random
import resource
import shutil

import pytest

from tests.support.faults import SEEDS, bound_by_permissions, contents, deliver, limited

pytestmark = pytest.mark.parametrize("seed", SEEDS)


@pytest.fixture
def watch(mallcop, tmp_path, seed):
    """The arguments of a watch, in a workspace that has read two deliveries and alerted."""
    arguments = ("watch", "--once", tmp_path / "logs")
    for day in (0, 1):
        deliver(tmp_path / "logs", seed, day)
        mallcop(*arguments)
    assert mallcop("notify").stdout
    return arguments


def test_a_full_or_read_only_disk_is_named_and_loses_nothing(mallcop, watch, tmp_path, seed):
    undisturbed = shutil.copytree(mallcop.root, tmp_path / "undisturbed")
    deliver(tmp_path / "logs", seed, day=5, count=20)
    mallcop("--dir", undisturbed, *watch)

    everything = [mallcop.root, *mallcop.root.rglob("*")]
    for path in everything:
        path.chmod(path.stat().st_mode & ~0o200)
    assert "ermission" in mallcop(*watch, before=bound_by_permissions, code=1).stderr
    for path in everything:
        path.chmod(path.stat().st_mode | 0o200)

    findings = (mallcop.root / "findings.jsonl").stat().st_size
    for room in (random.Random(seed).randrange(100, findings), findings + 300):
        full = mallcop(*watch, before=limited(resource.RLIMIT_FSIZE, room), code=1)
        assert "space" in full.stderr
    mallcop(*watch)
    assert contents(mallcop.root) == contents(undisturbed)


def test_a_damaged_lake_file_is_named_and_read_again(mallcop, workspace, watch, seed):
    before, rng = contents(mallcop.root), random.Random(seed)
    victim = rng.choice(sorted(workspace.lake.rglob("*.parquet")))
    victim.write_bytes(victim.read_bytes()[: rng.randrange(victim.stat().st_size)])
    assert "doctor --repair" in mallcop("events", code=1).stderr
    assert victim.name in mallcop("doctor", code=1).stdout.replace("\n", "")
    mallcop("doctor", "--repair")
    mallcop(*watch)
    assert contents(mallcop.root) == before
    assert mallcop("notify").stdout == ""


def test_a_damaged_state_is_rebuilt_with_its_triage(mallcop, workspace, watch, seed):
    mallcop("ack", mallcop("findings", "--json").json[0]["id"])
    mallcop("mute", "--actor", "nobody", "--reason", "kept")
    before = contents(mallcop.root)
    with workspace.state.open("r+b") as file:
        file.write(random.Random(seed).randbytes(20_000))
    for command in (watch, ["findings"], ["notify"]):
        assert "doctor --repair" in mallcop(*command, code=1).stderr
    assert "alerted once more" in mallcop("doctor", "--repair").stdout
    assert contents(mallcop.root) == before
    assert mallcop(*watch, "--json").json[0]["events"] == 0
    assert contents(mallcop.root) == before
    assert "kept" in mallcop("mute").stdout
