"""How many recorded attacks are caught, and how much is said about ordinary activity?

Every run is the real command in a fresh workspace, so nothing has been learned beforehand. These
are development sets: the rules were written with them at hand. From the project's root:

    python -m benchmarks.detection.run [CORPUS] [--only 'cloudtrail/*']
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import click

ATTACKS = {
    "cloudtrail/stratus": ["*"],
    "m365/det-eng-samples": ["*"],
    "entra/otrf": ["*"],
    "entra/splunk": ["audit*"],
    "azure-activity/splunk": ["*"],
    "gcp/security-analytics": ["*SetIamPolicy-*", "*isSuspicious*", "*disableFlowLogs*"],
    "github/streamalert": ["*"],
    "kubernetes/crowdsec": ["*"],
    "kubernetes/falco": [
        *("anonymous_*", "attach_*", "exec_*", "modify_*", "*_wildcard_*"),
        *("*_hostnetwork*", "*_privileged_*", "*_sensitive_mount*"),
    ],
}
"""The files of each set that hold an attack or a risky change. Each is read by itself."""

RECORDINGS = ["cloudtrail/invictus", "google-workspace/invictus", "linux-auth/elastic"]
"""Attacks mixed with ordinary activity. Each set is read whole."""

ORDINARY = [
    *("cloudtrail/custodian", "cloudtrail/plaso", "azure-activity/azure-sdk"),
    *("azure-activity/plaso", "azure-activity/sumologic", "m365/plaso", "gcp/plaso"),
    *("github/grove", "google-workspace/grove", "okta/grove", "okta/streamalert"),
    *("kubernetes/audit2rbac", "linux-auth/crowdsec", "nginx/crowdsec", "nginx/elastic-combined"),
]
"""No successful attack, though some hold the internet's failed guessing. Each is read whole."""


@dataclass(frozen=True)
class Verdict:
    events: int
    findings: Counter[str]
    """By severity."""
    loud_rules: list[str]
    """The rules that raised warn or worse."""
    loud_incidents: int


def watch(logs: Path) -> Verdict:
    with tempfile.TemporaryDirectory() as workspace:
        passes = _mallcop(workspace, "watch", "--once", str(logs.resolve()))
        findings = _mallcop(workspace, "findings")
    loud = [finding for finding in findings if finding["severity"] != "info"]
    return Verdict(
        events=sum(each["events"] for each in passes),
        findings=Counter(finding["severity"] for finding in findings),
        loud_rules=sorted({finding["detector"] for finding in loud}),
        loud_incidents=len({finding["incident"] for finding in loud}),
    )


def _mallcop(workspace: str, *arguments: str) -> list[dict[str, Any]]:
    """Run without the caller's keys and settings, so that no alert is sent and no model called."""
    kept = {name: os.environ[name] for name in ("HOME", "XDG_CACHE_HOME") if name in os.environ}
    command = [sys.executable, "-m", "mallcop", *arguments, "--json"]
    done = subprocess.run(command, cwd=workspace, env=kept, capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"mallcop {' '.join(arguments)} failed: {done.stderr.strip()}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def report_attacks(corpus: Path, name: str) -> None:
    files = sorted({file for pattern in ATTACKS[name] for file in (corpus / name).glob(pattern)})
    if not files:
        raise click.ClickException(f"{corpus / name} holds none of the expected files.")
    missed = [file.name for file in files if not watch(file).loud_rules]
    click.echo(f"| {name} | {len(files) - len(missed)} of {len(files)} | {', '.join(missed)} |")


def report_noise(corpus: Path, name: str) -> None:
    verdict = watch(corpus / name)
    severities = (verdict.findings[severity] for severity in ("critical", "warn", "info"))
    rules = ", ".join(verdict.loud_rules) if name in ORDINARY else len(verdict.loud_rules)
    cells = (name, verdict.events, *severities, verdict.loud_incidents, rules)
    click.echo(f"| {' | '.join(map(str, cells))} |")


def heading(*columns: str) -> None:
    click.echo(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")


@click.command(help=__doc__)
@click.argument(
    "corpus", envvar="MALLCOP_CORPUS", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--only", default="*", metavar="GLOB", help="Measure only the sets that match.")
def main(corpus: Path, only: str) -> None:
    counts = ("Events", "Critical", "Warn", "Info", "Incidents above info", "Rules above info")
    for columns, names, report in (
        (("Attacks", "Caught at warn or worse", "Missed"), ATTACKS, report_attacks),
        (("Recordings", *counts), RECORDINGS, report_noise),
        (("Ordinary activity", *counts), ORDINARY, report_noise),
    ):
        heading(*columns)
        for name in names:
            if fnmatch(name, only):
                report(corpus, name)


if __name__ == "__main__":
    main()
