"""How things stand: what is open, what has been read, and what has not."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Self

from msgspec import Struct

from mallcop import times
from mallcop.assistant import describe
from mallcop.records import SEVERITIES, Finding, Incident, Severity, rank
from mallcop.store.events import evidence
from mallcop.store.findings import FindingQuery
from mallcop.store.health import Health
from mallcop.store.lake import SourceSpan
from mallcop.store.root import Store
from mallcop.text import plural

STALE = timedelta(days=1)
WORST_FINDINGS_READ = 400


class Situation(Struct, frozen=True):
    open: dict[Severity, int]
    spans: list[SourceSpan]
    gaps: list[str]
    """Sentences on why silence may not mean safe."""
    watching: bool

    @classmethod
    def of(cls, store: Store) -> Self:
        health = Health(store.db)
        gaps = [describe.quoted(problem, 300) for problem in health.problems()]
        if unparsed := sum(source.unparsed for source in health.sources()):
            gaps.append(f"{plural(unparsed, 'record')} could not be parsed and went unchecked.")
        heartbeat = health.heartbeat()
        watching = bool(heartbeat and heartbeat.alive)
        return cls(store.findings.count(FindingQuery()), store.lake.spans(), gaps, watching)

    @property
    def open_total(self) -> int:
        return sum(self.open.values())

    @property
    def events(self) -> int:
        return sum(span.events for span in self.spans)

    @property
    def newest(self) -> datetime | None:
        return max((span.last for span in self.spans), default=None)

    @property
    def totals(self) -> str:
        if not self.open_total:
            return "No finding is open."
        return f"{plural(self.open_total, 'open finding')}: {describe.severities(self.open)}."

    @property
    def coverage(self) -> str:
        if self.newest is None:
            return (
                "No log events have been read here, so silence does not mean safe. "
                "Read some with `mallcop watch PATH`."
            )
        span = times.show_span(min(s.first for s in self.spans), self.newest)
        age = times.now() - self.newest
        stale = f" Nothing is known of the {times.show_age(age)} since." if age > STALE else ""
        sources = ", ".join(span.source for span in self.spans)
        return f"The logs cover {span} ({plural(self.events, 'event')} from {sources}).{stale}"


def worst_incidents(store: Store, query: FindingQuery) -> list[Incident]:
    """The matching findings by incident, worst first. However many there are, few are read."""
    members: dict[str, list[Finding]] = {}
    for finding in store.findings.search(query, WORST_FINDINGS_READ):
        members.setdefault(finding.incident_id, []).append(finding)
    return [Incident.of(findings) for findings in members.values()]


def highlights(incident: Incident) -> list[Finding]:
    """Worst first, with one finding of each rule before any repeat, so that a few tell the most."""
    repeats: dict[str, int] = {}
    order = {}
    for f in incident.findings:
        repeats[f.detector] = repeats.get(f.detector, 0) + 1
        order[f.id] = (-rank(f.severity), repeats[f.detector], f.title != incident.title)
    return sorted(incident.findings, key=lambda f: order[f.id])


def by_urgency(incidents: Sequence[Incident], each: int = 12) -> Iterator[Finding]:
    """The worst findings of every incident come before the lesser ones of the first."""
    told = [highlights(incident) for incident in incidents]
    for severity in reversed(SEVERITIES):
        for findings in told:
            yield from [f for f in findings if f.severity == severity][:each]


def in_full(store: Store, found: Finding | Incident, most: int = 12) -> list[str]:
    """A finding or an incident, with why it matters, its evidence and what to do."""
    if isinstance(found, Incident):
        told = highlights(found)[:most]
        timeline = map(describe.finding, sorted(told, key=lambda f: f.timestamp))
        head = [describe.incident(found)]
        head += describe.section("What happened", timeline, len(found.findings))
        proof = describe.section("Evidence", map(describe.event, evidence(store.lake, told[:4], 1)))
    else:
        head = [describe.finding(found), *describe.particulars(found)]
        events = [describe.event(event) for event in evidence(store.lake, [found], most)]
        if found.event_ids and not events:
            events = [f"Not in this workspace's event store: {describe.listed(found.event_ids, 3)}"]
        proof = describe.section("Evidence", events, found.count)
    return [*head, *proof, *describe.steps(found.next_steps)]
