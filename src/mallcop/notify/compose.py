"""The words of an alert. The most useful lines come first, because the end may be cut."""

import shlex
from collections import Counter
from collections.abc import Iterable

from mallcop import times
from mallcop.notify.notice import Notice
from mallcop.notify.plan import Parcel, by_incident
from mallcop.records import Finding, Incident, worst_first
from mallcop.store.root import Store
from mallcop.text import one_line, plural

TITLE_LENGTH = 160
LISTED_FINDINGS = 8
LISTED_INCIDENTS = 30


def compose(parcel: Parcel, store: Store, summary: str | None = None) -> Notice | None:
    """None if the findings have left the file since they were found to be due."""
    if parcel.kind == "digest":
        return _digest(parcel, store)
    findings = worst_first(store.findings.get_many(e.finding_id for e in parcel.entries))
    if not findings:
        return None
    lead, *others = findings
    whole = Incident.of(findings)
    addresses = _some(ip for finding in findings for ip in finding.ips)
    events = plural(sum(finding.count for finding in findings), "event")
    facts = {
        "Why now": parcel.reason if parcel.kind == "update" else None,
        "Who": (_some(whole.actors) or "unknown") + (f", from {addresses}" if addresses else ""),
        "When": f"{times.show_span(whole.timestamp, whole.last_seen)} ({events})",
        "Do first": next(iter(lead.next_steps), "Open it, and check that this was meant."),
        "Rule by": lead.author,
        "The model's summary": summary,
        "In full": lead.title if len(lead.title) > TITLE_LENGTH else None,
    }
    lines = [f"{label}: {one_line(text, 700)}" for label, text in facts.items() if text]
    if others:
        lines += ["With it:", *map(_line, others[:LISTED_FINDINGS])]
    if rest := others[LISTED_FINDINGS:]:
        lines.append(f"- and {len(rest):,} more")
    opens = ("incidents", lead.incident) if lead.incident else ("findings", lead.id)
    return Notice(
        title=f"[{lead.severity}] {one_line(lead.title, TITLE_LENGTH)}",
        body="\n".join(lines),
        severity=lead.severity,
        reference=one_line(f"Id {lead.id}. Open it: {_command(store, *opens)}", 1000),
    )


def _digest(parcel: Parcel, store: Store) -> Notice:
    leads = [group[0] for group in by_incident(parcel.entries)]
    counts = ", ".join(f"{n:,} {name}" for name, n in Counter(e.severity for e in leads).items())
    start = times.from_epoch(min(entry.first_time for entry in parcel.entries))
    end = times.from_epoch(max(entry.last_time for entry in parcel.entries))
    listed = worst_first(store.findings.get_many(e.finding_id for e in leads[:LISTED_INCIDENTS]))
    lines = [f"When: {times.show_span(start, end)} ({plural(len(parcel.entries), 'finding')})"]
    lines += map(_line, listed)
    if rest := leads[LISTED_INCIDENTS:]:
        lines.append(f"- and {len(rest):,} more")
    return Notice(
        title=f"[{parcel.lead.severity}] {plural(len(leads), 'incident')}: {counts}",
        body="\n".join(lines),
        severity=parcel.lead.severity,
        reference=f"See them all: {_command(store, 'incidents')}",
    )


def _line(finding: Finding) -> str:
    credit = f" (rule by {one_line(finding.author, 80)})" if finding.author else ""
    return f"- {finding.severity} {one_line(finding.id, 80)} {one_line(finding.title, 120)}{credit}"


def _some(names: Iterable[str]) -> str:
    distinct = [one_line(name, 80) for name in dict.fromkeys(names)]
    return ", ".join(distinct[:3]) + (f" and {len(distinct) - 3:,} more" if distinct[3:] else "")


def _command(store: Store, *arguments: str) -> str:
    return shlex.join(["mallcop", *arguments, "--dir", str(store.workspace.root)])
