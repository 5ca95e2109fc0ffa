"""What APIs and log shippers put around a vendor's records."""

import re
from typing import Any

from mallcop.sources.formats.fields import Fields

PAGE_KEYS = (
    *("Records", "value", "items", "Events", "activities", "entries"),
    *("logEvents", "data", "logs", "results"),
)
"""Keys under which a page or a delivery lists its records."""

_SINGLE_RECORDS = ("CloudTrailEvent", "AuditData", "detail")
_EMPTY_PAGES = ("admin#reports#activities", "EventList")
_PREFIX = re.compile(
    rb"(?:[\w.-]+ +\| )?"  # Docker Compose names the service.
    rb"(?:\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d) (?:std(?:out|err) F )?)?"
    rb'(?=\{"|[\da-f.:]+ - \S+ \[|\w{3} [ \d]\d \d\d:|\d{4}[-/]\d\d[-/]\d\d[T ])'
)


def after_prefix(line: bytes) -> bytes | None:
    """The record, if a CloudWatch export or a container runtime has put a stamp before it."""
    prefix = _PREFIX.match(line)
    return line[prefix.end() :] if prefix and prefix.end() else None


def wraps_record(fields: Fields) -> bool:
    """Whether the real record is inside, although some of its fields are repeated outside."""
    return fields.has_any("CloudTrailEvent", "AuditData") or bool(fields.get("properties.log"))


def contents(fields: Fields) -> list[Any] | None:
    """The records inside an envelope or a page, or None if `fields` is neither."""
    for key in _SINGLE_RECORDS:
        inner = fields.get(key)
        if inner and isinstance(inner, str | dict):
            return [inner]
    if isinstance(shipped := _shipped(fields), str | dict):
        return [shipped]
    for key in (*PAGE_KEYS, "data.events"):
        if isinstance(records := fields.get(key), list):
            return records
    if fields.child("tables").has("columns", "rows"):
        return [row for table in fields.each("tables") for row in _rows(table)]
    if not fields.record or fields.text("kind") in _EMPTY_PAGES:
        return []
    # CloudTrail Insights delivers statistics on the calls that the trail itself holds.
    return [] if fields.has("insightDetails") else None


def _shipped(fields: Fields) -> Any:
    if "_source" in fields.record:  # Elasticsearch
        return fields.record["_source"]
    if fields.has("log", "stream"):  # Docker
        return fields.get("log")
    if fields.has("timestamp", "message"):  # CloudWatch Logs
        return fields.get("message")
    return fields.get("properties.log")  # Azure Kubernetes Service


def _rows(table: Fields) -> list[dict[str, Any]]:
    """A Log Analytics query answers with names and values apart."""
    names = [column.text("name") or "" for column in table.each("columns")]
    rows = table.get("rows")
    if not isinstance(rows, list):
        return []
    return [dict(zip(names, row, strict=False)) for row in rows if isinstance(row, list)]
