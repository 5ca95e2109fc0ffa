"""Deliver what is due on one channel: hold, group, summarise, send, record."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property

from mallcop import times
from mallcop.config import Config
from mallcop.notify import channels, plan
from mallcop.notify.compose import compose
from mallcop.notify.errors import DeliveryError
from mallcop.notify.notice import Notice
from mallcop.notify.plan import Parcel
from mallcop.notify.policy import Policy
from mallcop.notify.report import Outcome
from mallcop.notify.routes import Routes
from mallcop.records import stable_id
from mallcop.store.locks import locked
from mallcop.store.outbox import Due, Outbox
from mallcop.store.root import Store

LOCK_SECONDS = 30


@dataclass(frozen=True)
class Office:
    """What the couriers of one command share."""

    config: Config
    store: Store
    dry_run: bool = False
    send: Callable[[Config, str, Notice], None] = channels.send
    closing: threading.Event = field(default_factory=threading.Event)
    """Once set, no further message is begun."""

    @cached_property
    def routes(self) -> Routes:
        return Routes(self.config)

    def couriers(self) -> list["Courier"]:
        managed = [name for name in self.routes.routed if name.startswith(channels.MANAGED)]
        own = [IncidentCourier(self, name) for name in self.routes.routed if name not in managed]
        return [*own, ManagedCourier(self, managed)] if managed else [*own]


class Courier(ABC):
    """Works under its channel's lock, so that runs which overlap repeat nothing."""

    def __init__(self, office: Office, key: str, routed: list[str]) -> None:
        self.name = ", ".join(routed)
        self._office = office
        self._store = office.store
        self._outbox = Outbox(office.store.db)
        self._severities = {channel: office.routes.severities(channel) for channel in routed}
        self._settled = f"alerts:settled:{key}"
        self._lock = office.store.workspace.private / f"{stable_id('channel', key)}.lock"

    def stamp(self) -> str:
        """Changes whenever a finding or this channel's routes do."""
        with suppress(FileNotFoundError):
            stat = self._store.workspace.findings.stat()
            return f"{stat.st_ino} {stat.st_size} {stat.st_mtime_ns} {self._severities}"
        return "no findings"

    def due(self) -> list[Due]:
        """Costs next to nothing while nothing has changed since nothing was due."""
        stamp = self.stamp()
        if self._store.db.recall(self._settled) == stamp:
            return []
        self._store.findings.refresh()
        due = [e for route in self._severities.items() for e in self._outbox.due(*route)]
        if not due and not self._office.dry_run:
            self._store.db.remember(self._settled, stamp)
        return due

    def has_notices(self) -> bool:
        return bool(self._outbox.notices(self.name))

    def deliver(self, policy: Policy) -> list[Outcome]:
        return self._exclusively(self._alerts(policy))

    def deliver_notices(self, policy: Policy) -> list[Outcome]:
        if policy.is_quiet or not self.has_notices():
            return []
        return self._exclusively(self._notices())

    @abstractmethod
    def _alerts(self, policy: Policy) -> Iterator[Outcome]:
        """Each outcome is recorded before the next is made."""

    @abstractmethod
    def _send(self, parcel: Parcel, summary: str | None) -> Notice | None:
        """Raises DeliveryError. Returns the words, where they are ours."""

    def _exclusively(self, steps: Iterator[Outcome]) -> list[Outcome]:
        outcomes = []
        with locked(self._lock, LOCK_SECONDS) as mine:
            if not mine:
                busy = "Another mallcop is still delivering to this channel."
                return [Outcome(self.name, "pending", busy)]
            for outcome in steps:
                if not self._office.dry_run:
                    self._outbox.record(outcome.entries, outcome.state, outcome.reason)
                outcomes.append(outcome)
        return outcomes

    def _hold(self, due: list[Due], policy: Policy) -> tuple[list[Due], list[Outcome]]:
        """What may go now, and the outcome of the rest."""
        lesser = [entry for entry in due if not entry.is_critical]
        if lesser and (reason := policy.reason_to_hold()):
            return [e for e in due if e.is_critical], [Outcome(self.name, "held", reason, lesser)]
        return due, []

    def _send_all(self, parcels: list[Parcel], policy: Policy) -> Iterator[Outcome]:
        if not parcels:
            return
        if problem := channels.problem(self._office.config, parcels[0].lead.channel):
            yield self._unsent(parcels, problem)
            return
        summaries = policy.summaries(p.lead.incident for p in parcels if p.kind != "digest")
        for number, parcel in enumerate(parcels):
            if self._office.closing.is_set():
                return
            try:
                notice = self._send(parcel, summaries.get(parcel.lead.incident))
            except DeliveryError as error:
                yield self._unsent(parcels[number:] if error.channel_down else [parcel], str(error))
                if error.channel_down:
                    return
            else:
                yield Outcome(self.name, "sent", parcel.reason, parcel.entries, notice)

    def _unsent(self, parcels: list[Parcel], reason: str) -> Outcome:
        return Outcome(self.name, "pending", reason, [e for p in parcels for e in p.entries])

    def _notices(self) -> Iterator[Outcome]:
        for topic, title, body in self._outbox.notices(self.name):
            notice = Notice(title, body, "info")
            if not self._office.dry_run:
                try:
                    self._office.send(self._office.config, self.name, notice)
                except DeliveryError as error:
                    yield Outcome(self.name, "pending", str(error))
                    return
                self._outbox.drop_notice(topic, self.name)
            yield Outcome(self.name, "sent", "a notice", notice=notice)


class IncidentCourier(Courier):
    """For stdout and Apprise: one message per incident, reminders, and a digest for a backlog."""

    def __init__(self, office: Office, name: str) -> None:
        super().__init__(office, name, [name])

    def _alerts(self, policy: Policy) -> Iterator[Outcome]:
        due = self.due()
        told = self._outbox.told(self.name, {entry.incident for entry in due})
        news, covered = plan.split_covered(due, told)
        if covered:
            yield Outcome(self.name, "covered", "its incident was already sent", covered)
        going, held = self._hold(news, policy)
        parcels = plan.incident_parcels(going, told, self._reminders())
        most = self._office.config.alerts.digest_after
        yield from self._send_all(plan.with_digest(parcels, most), policy)
        yield from held

    def _reminders(self) -> list[Due]:
        hours = self._office.config.alerts.remind_hours
        if not hours or "critical" not in self._severities[self.name]:
            return []
        return self._outbox.unacknowledged(self.name, times.now() - timedelta(hours=hours))

    def _send(self, parcel: Parcel, summary: str | None) -> Notice | None:
        notice = compose(parcel, self._store, summary)
        if notice and not self._office.dry_run:
            self._office.send(self._office.config, self.name, notice)
        return notice


class ManagedCourier(Courier):
    """For the managed service: one request per finding, which names all its channels."""

    def __init__(self, office: Office, routed: list[str]) -> None:
        super().__init__(office, channels.MANAGED, routed)

    @cached_property
    def _service(self) -> channels.ManagedChannels:
        return channels.ManagedChannels(self._office.config)

    def _alerts(self, policy: Policy) -> Iterator[Outcome]:
        going, held = self._hold(self.due(), policy)
        groups = plan.grouped(going, lambda entry: entry.finding_id)
        yield from self._send_all([Parcel(g, "new to this channel") for g in groups], policy)
        yield from held

    def _send(self, parcel: Parcel, summary: str | None) -> None:
        finding = self._store.findings.get(parcel.lead.finding_id)
        waiting = {entry.channel for entry in parcel.entries}
        names = [name for name in self._office.routes.of(parcel.lead.severity) if name in waiting]
        if finding and not self._office.dry_run:
            self._service.send(finding, names, summary)
