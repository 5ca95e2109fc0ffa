"""Answers with no model: the store's own words, with evidence and next steps."""

import re
from collections.abc import Sequence

from mallcop import times
from mallcop.assistant import describe
from mallcop.assistant.activity import ONLY_MENTIONED, Activity
from mallcop.assistant.answer import NO_MODEL
from mallcop.assistant.lookup import (
    FINDINGS_READ,
    Matches,
    event_scope,
    find_matches,
    find_named,
    finding_scope,
)
from mallcop.assistant.question import Question
from mallcop.assistant.situation import (
    Situation,
    by_urgency,
    highlights,
    in_full,
    proof,
    worst_incidents,
)
from mallcop.records import Finding
from mallcop.store.baselines import Baselines
from mallcop.store.events import history
from mallcop.store.findings import FindingQuery
from mallcop.store.root import Store
from mallcop.text import plural

LISTED = 8
EXAMPLES = (
    "What needs my attention?",
    "What happened yesterday?",
    "What did NAME do?",
    "Who deleted a bucket? Who logged in?",
    "What came from ADDRESS?",
    "What should I do?",
)
USUAL_STEPS = (
    "Ask whoever owns the account whether this was them.",
    "If it was not, disable that account's keys and sessions, then look at what else it did.",
)


def answer_offline(store: Store, question: Question, earlier: Sequence[Finding]) -> str:
    """`earlier` holds the findings that a follow-up such as "what should I do?" is about."""
    answerer = _Answerer(store, question, earlier)
    body = re.sub(r"\n{3,}", "\n\n", "\n".join(answerer.answer())).strip()
    situation = answerer.situation
    gaps = describe.section("Not everything is being seen", situation.gaps[:5], len(situation.gaps))
    totals = "" if situation.totals in body else f"{situation.totals} "
    return "\n".join((NO_MODEL, "", body, *gaps, "", totals + situation.coverage))


class _Answerer:
    def __init__(self, store: Store, question: Question, earlier: Sequence[Finding]) -> None:
        self.store = store
        self.question = question
        self.earlier = earlier
        self.situation = Situation.of(store)

    def answer(self) -> list[str]:
        question = self.question
        if named := find_named(self.store, question):
            stories = (
                line for found in named.records for line in ("", *in_full(self.store, found))
            )
            events = describe.section("Events", map(describe.event, named.events))
            return [*named.problems, *stories, *events]
        if question.source and not self._has_read(question.source):
            return [f"I cannot tell: no {question.source} log has been read here."]
        if not question.is_specific or question.intent == "help":
            return self._general()
        matches = find_matches(self.store, question, search_records=True)
        if matches:
            return self._matches(matches)
        general = self._general() if question.intent else self._not_understood()
        return [self._nothing_matches(), "", *general]

    def _general(self) -> list[str]:
        question = self.question
        refers_back = question.says(
            r"it|that|this|these|those|one|^\W*(who|when|where|why|how)\W*$"
        )
        match question.intent:
            case "help":
                return ["I answer from your logs.", *describe.section("Ask, for example", EXAMPLES)]
            case "thanks":
                return ["You are welcome."]
            case "health":
                return self._health()
            case "advice":
                return self._advice()
            case "ranking":
                return self._activity() or ["No stored event matches."]
            case "explain" | None if self.earlier and not question.period:
                if question.intent or refers_back:
                    return in_full(self.store, self.earlier[0])
        if question.intent or self._scope != FindingQuery() or question.says("who|any(thing)?"):
            return self._overview()
        return self._not_understood()

    @property
    def _scope(self) -> FindingQuery:
        return finding_scope(self.question, self.question.period)

    def _has_read(self, source: str) -> bool:
        return source in {span.source for span in self.situation.spans} or bool(
            self.store.findings.search(FindingQuery(source=source), 1)
        )

    def _not_understood(self) -> list[str]:
        if self.question.terms and all(term.is_plain for term in self.question.terms):
            return self._worst()
        if self.question.references.addresses or self.question.says(r"what (did|has)|who is"):
            return self._worst()
        return [
            "I did not understand that. Without a model I know only simple questions.",
            *describe.section("Try", EXAMPLES),
            *self._worst(),
        ]

    def _worst(self) -> list[str]:
        """So that no answer to a narrow question hides a fire."""
        worst = list(by_urgency(worst_incidents(self.store, FindingQuery())[:3]))[:3]
        title = "Open findings, worst first"
        return describe.section(title, map(describe.finding, worst), self.situation.open_total)

    def _nothing_matches(self) -> str:
        question = self.question
        words = [*(term.word for term in question.terms), *question.references.addresses]
        outcome = {"failure": " that failed", "success": " that succeeded", None: ""}
        about = f" matches {_in_quotes(words)}" if words else " was found"
        return f"No finding or stored event{outcome[question.outcome]}{about}."

    def _health(self) -> list[str]:
        running = "A watcher is running." if self.situation.watching else "No watcher is running."
        read = (
            f"{s.source}: {plural(s.events, 'event')}, {times.show_span(s.first, s.last)}"
            for s in self.situation.spans
        )
        return [running, *describe.section("Read so far", read)]

    def _overview(self) -> list[str]:
        """What happened, or what needs attention, within the question's time and filters."""
        incidents = worst_incidents(self.store, self._scope)
        if not incidents:
            return self._quiet()
        counts = self.store.findings.count(self._scope)
        total = sum(counts.values())
        lead = self.situation.totals
        if self._scope != FindingQuery():
            lead = f"{plural(total, 'finding')} {self._filters()}: {describe.severities(counts)}."
        first = incidents[0]
        if self.question.intent != "attention" and len(first.findings) > 1:
            others = [describe.finding(f) for f in by_urgency(incidents[1:], 2)][:5]
            rest = describe.section("Also", others, total - len(first.findings))
            worst = f"The worst: {describe.quoted(first.title, 240)}."
            return [f"{lead} {worst}", "", *in_full(self.store, first, 10), *rest]
        urgent = list(by_urgency(incidents, 5 if incidents[1:] else LISTED))[:LISTED]
        return [
            lead,
            *describe.section("Worst first", map(describe.finding, urgent), total),
            *proof(self.store, urgent[:3]),
            *_steps(urgent),
        ]

    def _quiet(self) -> list[str]:
        period = self.question.period
        if self._scope == FindingQuery():
            if not self.situation.spans:
                return ["I cannot tell, because nothing has been read."]
            doubt = " That may be only because of the gaps below." if self.situation.gaps else ""
            story = self._activity() if self.question.intent == "story" else []
            return [self.situation.totals + doubt, "", *story]
        lead = f"There is no finding {self._filters()}."
        activity = self._activity() if period else []
        if period and not activity:
            lead = f"I cannot tell: nothing is stored {period}."
        return [lead, "", *activity, *self._worst()]

    def _filters(self) -> str:
        question = self.question
        kinds = [" or ".join(self._scope.statuses)]
        kinds += [" or ".join(question.severities)] * (len(question.severities) < 3)
        source = f" in {question.source}" if question.source else ""
        return f"marked {' and '.join(kinds)}{source} {question.period}".strip()

    def _activity(self) -> list[str]:
        scope = event_scope(self.question, self.question.period)
        if not self.store.lake.files(scope.since, scope.until):
            return []
        summary = history(self.store.lake, scope, top=6)
        return describe.history(summary) if summary.total else []

    def _advice(self) -> list[str]:
        chosen = highlights([finding for finding in self.earlier if finding.status == "open"])
        chosen = chosen or list(by_urgency(worst_incidents(self.store, self._scope)))
        if not chosen:
            return self._quiet()
        lines: list[str] = []
        given: list[str] = []
        for finding in chosen[:3]:
            steps = [step for step in finding.next_steps or USUAL_STEPS if step not in given]
            given += steps
            lines += ["", describe.finding(finding), *describe.steps(steps)[2:]] if steps else []
        done = f"mallcop resolve {describe.quoted(chosen[0].id)}"
        return [*lines, "", f"Once one is dealt with, or was expected, close it: `{done}`."]

    def _matches(self, matches: Matches) -> list[str]:
        """A near miss is said to be one, and is kept short."""
        doubts = _doubts(matches, self.question)
        most = 3 if doubts else LISTED
        lines = [*doubts, ""]
        activity = matches.activity
        if activity:
            lines += [*describe.history(activity.history), *self._baseline(activity)]
        still_open = highlights([f for f in matches.findings if f.status == "open"])
        findings = [*still_open, *(f for f in matches.findings if f.status != "open")]
        if len(findings) < FINDINGS_READ:
            lines += describe.section(
                "Findings", map(describe.finding, findings[:most]), len(findings)
            )
        else:
            lines += describe.section(
                "The worst of many findings", map(describe.finding, findings[:most])
            )
        if activity:
            deeds = activity.deeds[: most if len(activity.deeds) <= most else min(most, 5)]
            lines += describe.section("Evidence", map(describe.deed, deeds), len(activity.deeds))
        else:
            lines += proof(self.store, findings[:3])
        if not findings:
            return [*lines, "", "No open finding rests on these events."]
        return lines if matches.ignored else [*lines, *_steps(still_open)]

    def _baseline(self, activity: Activity) -> list[str]:
        if not self.question.says(r"normal\w*|\w*usual\w*|baseline|who is"):
            return []
        profiles = Baselines(self.store.db).of_actor(activity.history.actors[0].value)
        return [f"- {describe.baseline(profile)}" for profile in profiles]


def _doubts(matches: Matches, question: Question) -> list[str]:
    doubts = []
    if matches.ignored:
        doubts.append(f"Nothing matches all of that. Leaving out {_in_quotes(matches.ignored)}:")
    if matches.outside_period:
        doubts.append(f"Nothing {question.period} matches. At other times:")
    if matches.activity and matches.activity.query.text:
        doubts.append(ONLY_MENTIONED)
    return doubts


def _steps(findings: Sequence[Finding]) -> list[str]:
    steps = [step for finding in findings for step in finding.next_steps]
    return describe.steps(steps or USUAL_STEPS, 4) if findings else []


def _in_quotes(words: Sequence[str]) -> str:
    return " + ".join(f'"{describe.quoted(word)}"' for word in words)
