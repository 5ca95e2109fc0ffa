"""Fill in what a follow-up leaves unsaid: "what else did he do?", "and yesterday?"."""

import re
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from mallcop.assistant.lookup import find_matches
from mallcop.assistant.question import Question, Term, read_question
from mallcop.assistant.references import find_references
from mallcop.assistant.situation import worst_incidents
from mallcop.messages import Message
from mallcop.records import Finding, worst_first
from mallcop.store.findings import FindingQuery
from mallcop.store.root import Store

_SOMEONE = (
    r"he|she|him|his|her|(th(at|is)|same) (user|person|actor|account)|(did|do|have) they"
    r"|(else did|where did|how did|did|has) the (attacker|intruder|hacker)"
)
_SOMEWHERE = r"(th(at|is)|same) (address|ip)|from there"
_ORDINALS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1}


def understand(
    store: Store, text: str, before: Sequence[Message], now: datetime
) -> tuple[Question, list[Finding]]:
    """The question in full, and the findings of the last answer that it may be about."""
    newest = max((span.last for span in store.lake.spans()), default=None)
    question = read_question(text, now, newest)
    answers = [message for message in before if message.role == "assistant"]
    cited = _cited(store, answers[-1]) if answers else []
    if ordinal := re.search(rf"\b({'|'.join(_ORDINALS)}) (one|finding)\b", question.text):
        cited = cited[_ORDINALS[ordinal[1]] :][:1]

    def previous() -> Question | None:
        """The question before, which may itself lean on the one before that."""
        asked = [number for number, message in enumerate(before) if message.role == "user"]
        if not asked:
            return None
        return understand(store, before[asked[-1]].content, before[: asked[-1]], now)[0]

    if question.says(_SOMEWHERE) and not question.references.addresses:
        said = [a for m in reversed(before) for a in find_references(m.content[:9000]).addresses]
        addresses = (*said, *(ip for finding in cited for ip in finding.ips))[:1]
        question = replace(question, references=replace(question.references, addresses=addresses))
    elif question.outcome and not question.terms and question.says("it|they|them|those"):
        if (last := previous()) and last.is_specific:
            question = replace(last, outcome=question.outcome)
    elif question.says(_SOMEONE) and all(term.is_plain for term in question.terms):
        if actor := _subject(store, previous(), cited):
            terms = (Term(actor.lower(), actor.lower()), *question.terms)
            question = replace(question, text=f"{question.text} by {actor.lower()}", terms=terms)
    elif question.says(r"^(and|what about|how about)") and question.period:
        last = None if question.is_specific else previous()
        question = replace(last or question, period=question.period)
    return question, cited


def _cited(store: Store, answer: Message) -> list[Finding]:
    return sorted(
        store.findings.get_many(answer.finding_refs), key=lambda f: answer.finding_refs.index(f.id)
    )


def _subject(store: Store, previous: Question | None, cited: Sequence[Finding]) -> str | None:
    """Whom the last answer was about; failing that, whoever is behind the worst incident."""
    if previous and previous.is_specific:
        activity = find_matches(store, previous, search_records=False).activity
        if activity:
            return activity.history.actors[0].value
    actors = [finding.actor for finding in worst_first(cited) if finding.actor]
    actors += [
        a for incident in worst_incidents(store, FindingQuery())[:1] for a in incident.actors
    ]
    return actors[0] if actors else None
