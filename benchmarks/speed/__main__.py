"""`make bench`: whole-process figures, with ratios to a baseline measured in the same run."""

import json
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import click

from benchmarks.speed import inputs
from benchmarks.speed.measure import (
    MALLCOP,
    Command,
    Cost,
    daemon,
    median_wall,
    run,
    seconds_to_prompt,
    share_of_a_core,
)
from tests.support.records import stop_logging, write_lines
from tests.support.service import FakeService

BASELINE = "import json, sys\nfor line in open(sys.argv[1]): json.loads(line)"
PEER_EVENTS = 10_000
QUESTIONS = (
    "What happened?",
    "Who deleted the bucket?",
    "What did user42 do?",
    "Is 203.0.113.9 bad?",
)


class Bench:
    def __init__(self, corpus: Path, scratch: Path) -> None:
        self.corpus = corpus
        self.scratch = scratch
        self.env = {"HOME": str(scratch), "PATH": os.environ["PATH"], "TERM": "xterm"}

    def mallcop(self, workspace: str, *arguments: str | Path) -> Command:
        return (*MALLCOP, "--dir", self.scratch / workspace, *arguments)

    def baseline(self, log: Path) -> float:
        return run((sys.executable, "-c", BASELINE, log), self.env).cpu

    def ingest(self, workspace: str, events: int, *arguments: str | Path) -> Cost:
        shutil.rmtree(self.scratch / workspace, ignore_errors=True)
        cost = run(self.mallcop(workspace, "watch", "--once", "--json", *arguments), self.env)
        if json.loads(cost.output)["events"] != events:
            raise click.ClickException(f"Expected {events} events, but got {cost.output}")
        return cost

    def log(self, events: int) -> Path:
        path = self.scratch / f"{events}.jsonl"
        return inputs.one_file(path, inputs.records(self.corpus, events))

    def throughput(self, events: int) -> float:
        """Three interleaved rounds; medians. Returns CPU seconds per event."""
        log, sigmahq = self.log(events), ("--rules", self.corpus / "sigmahq")
        cold = self.ingest("small", events, log).cpu
        self.ingest("small", 1, self.log(1), *sigmahq)
        rounds = [
            (
                self.baseline(log),
                self.ingest("small", events, log),
                self.ingest("small", events, log, *sigmahq),
            )
            for _ in range(3)
        ]
        base = statistics.median(r[0] for r in rounds)
        ours, more = (statistics.median(r[n].cpu for r in rounds) for n in (1, 2))
        report(f"Baseline: json.loads on {events:,} lines", f"{base:.2f} s CPU")
        report("watch --once", f"{ours / base:.2f} x baseline, {rounds[0][1].megabytes:.0f} MB")
        report("The same, before the rules are cached", f"{cold / base:.2f} x baseline")
        report("With SigmaHQ's rules added", f"{more / ours - 1:+.0%}")

        script, rules = Path(__file__).with_name("peer.py"), self.corpus / "sigmahq/rules/cloud/aws"
        few, many = (
            run((sys.executable, script, rules, self.log(n)), self.env).cpu
            for n in (1, PEER_EVENTS)
        )
        peer = few + (many - few) * events / PEER_EVENTS
        report(f"azuma, scaled up from {PEER_EVENTS:,} events", f"{peer / base:.0f} x baseline")
        return ours / events

    def at_scale(self, events: int, per_event: float) -> None:
        folder = inputs.small_files(self.scratch / "s3", inputs.records(self.corpus, events))
        log = self.log(events)
        files = f"{events // inputs.RECORDS_PER_SMALL_FILE:,} gzip files"
        for name, workspace, path in (("one file", "large", log), (files, "files", folder)):
            cost = self.ingest(workspace, events, path)
            change = cost.cpu / events / per_event - 1
            report(
                f"{events:,} events in {name}", f"{change:+.0%} per event, {cost.megabytes:.0f} MB"
            )
        lake = sum(p.stat().st_size for p in (self.scratch / "large").rglob("*.parquet"))
        report("The lake", f"1/{log.stat().st_size / lake:.1f} of the raw JSON")
        self.following("large", log, log, "one file")
        self.following("files", folder, folder / "0000" / "new.jsonl", files)
        count = "SELECT action, count(*) FROM events GROUP BY 1"
        for name, arguments in (
            ("An actor's events", ("events", "--actor", "benjamin")),
            ("A count by action", ("events", "--sql", count)),
        ):
            report(name, f"{median_wall(self.mallcop('large', *arguments), self.env):.2f} s")

    def following(self, workspace: str, watched: Path, log: Path, name: str) -> None:
        findings = self.scratch / workspace / "findings.jsonl"
        with daemon(self.mallcop(workspace, "watch", watched), self.env) as watcher:
            time.sleep(15)
            idle = share_of_a_core(watcher.pid, 60)
            delays = []
            for user in (f"newcomer{n}" for n in range(5)):
                offset, started = findings.stat().st_size, time.perf_counter()
                write_lines(log, [stop_logging(user=user)])
                with findings.open() as file:
                    file.seek(offset)
                    while user not in file.read():
                        time.sleep(0.01)
                delays.append(time.perf_counter() - started)
        report(
            f"Following {name}", f"idle {idle:.2%} of a core; finding within {max(delays):.2f} s"
        )

    def responsiveness(self) -> None:
        folder = self.scratch / "chat"
        folder.mkdir()
        inputs.one_file(folder / "findings.jsonl", inputs.findings(100_000))
        inputs.one_file(folder / "conversations.jsonl", inputs.transcript(100))
        service = FakeService()
        env, chat = self.env | service.env, self.mallcop("chat", "chat")
        report(
            "Indexing 100,000 findings and 100 MB of chat",
            f"{run(chat, env, 'Hi').wall:.1f} s, once",
        )
        few, many = (run(chat, env, "\n".join(QUESTIONS * n)).cpu for n in (1, 11))
        report("Our own time in a chat turn", f"{(many - few) / 10 / len(QUESTIONS):.3f} s CPU")
        prompt = statistics.median(seconds_to_prompt(chat, env) for _ in range(5))
        service.stop()
        run(self.mallcop("chat", "notify"), self.env)
        report("The chat prompt", f"{prompt:.2f} s")
        report(
            "notify with nothing due",
            f"{median_wall(self.mallcop('chat', 'notify'), self.env):.2f} s",
        )
        report("--help", f"{median_wall((*MALLCOP, '--help'), self.env):.2f} s")


def report(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


@click.command(help=__doc__)
@click.option(
    "--corpus",
    envvar="MALLCOP_CORPUS",
    default="../shared/corpus",
    type=click.Path(exists=True, path_type=Path),
)
@click.option("--events", default=300_000, help="The large run has ten times as many.")
@click.option("--only", type=click.Choice(["throughput", "responsiveness"]))
def main(corpus: Path, events: int, only: str | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(corpus.absolute(), Path(scratch))
        print("| What | Measured |\n|---|---|")
        if only != "responsiveness":
            per_event = bench.throughput(events)
            if not only:
                bench.at_scale(10 * events, per_event)
        if only != "throughput":
            bench.responsiveness()


main()
