"""Expected facts, computed from the raw logs. Nothing here uses mallcop's own parsers."""

import csv
import gzip
import json
import re
from collections import Counter
from pathlib import Path

AUTH_LINES = {
    "accepted": r"Accepted \w+ for (?P<user>\S+) from (?P<ip>\S+)",
    "failed": r"Failed password for (?:invalid user )?(?P<user>\S+) from (?P<ip>\S+)",
    "new_user": r"new user: name=(?P<user>[^,]+)",
    "sudo": r"sudo: +(?P<user>\S+) : .*COMMAND=",
}
WEB_LINE = r'(?P<client>\S+) .*?"\w+ (?P<path>\S+)'


def read_records(folder):
    return [record for path in sorted(folder.rglob("*.*")) for record in _read(path)]


def expected_facts(records, question):
    """Each fact is a set of strings, any one of which states it."""
    chosen = [r for r in records if all(_fits(r, *c) for c in question["where"].items())]
    if not chosen:
        raise ValueError(f"No raw record bears on {question['ask']!r}")
    facts = []
    for expectation in question["expect"]:
        [(kind, field)] = expectation.items()
        if kind == "count":
            facts.append({str(len(chosen)), f"{len(chosen):,}"})
            continue
        values = Counter(value for r in chosen if (value := _field(r, field)))
        if kind == "all":
            facts += [{value} for value in values]
        else:
            floor = max(values.values()) if kind == "top" else 1
            facts.append({value for value, count in values.items() if count >= floor})
    return facts


def states(text, fact):
    """Whether the text holds the fact as a whole word or number."""
    alternatives = "|".join(map(re.escape, fact))
    return bool(re.search(rf"(?<!\w)(?<!\d[:,.-])({alternatives})(?!\w|[:,.-]\d)", text, re.I))


def _read(path: Path):
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    text = data.decode("utf-8-sig").strip()
    if path.name == "auth.log":
        for kind, pattern in AUTH_LINES.items():
            yield from ({"kind": kind, **m.groupdict()} for m in re.finditer(pattern, text))
    elif path.name == "access.log":
        yield from (re.match(WEB_LINE, line).groupdict() for line in text.splitlines())
    elif path.suffix == ".csv":
        yield from (json.loads(row["AuditData"]) for row in csv.DictReader(text.splitlines(True)))
    else:
        while text:
            document, end = json.JSONDecoder().raw_decode(text)
            text = text[end:].lstrip()
            yield from _unwrap(document)


def _unwrap(document):
    if isinstance(document, list):
        return document
    if "activities" in document:
        return [activity | e for activity in document["activities"] for e in activity["events"]]
    return document.get("Records", [document])


def _field(record, path):
    for key in path.split("."):
        record = record.get(key) if isinstance(record, dict) else None
    return None if record is None else str(record)


def _fits(record, path, pattern):
    value = _field(record, path)
    return value is None if pattern is None else bool(value and re.fullmatch(pattern, value))
