"""What APIs and log shippers put around a vendor's records."""

from typing import Any

from mallcop.sources.formats.fields import Fields

PAGE_KEYS = (
    *("Records", "value", "items", "Events", "activities", "entries"),
    *("logEvents", "data", "logs", "results"),
)
"""Keys under which a page or a delivery lists its records."""

_SINGLE_RECORDS = ("CloudTrailEvent", "AuditData", "detail", "_source")
_EMPTY_PAGES = ("admin#reports#activities", "EventList")


def wraps_record(fields: Fields) -> bool:
    """Whether the real record is inside, although some of its fields are repeated outside."""
    return fields.has_any("CloudTrailEvent", "AuditData") or bool(fields.get("properties.log"))


def contents(fields: Fields) -> list[Any] | None:
    """The records inside an envelope or a page, or None if `fields` is neither."""
    for key in _SINGLE_RECORDS:
        inner = fields.get(key)
        if inner and isinstance(inner, str | dict):
            return [inner]
    if isinstance(line := _shipped_line(fields), str):
        return [line]
    for key in (*PAGE_KEYS, "data.events"):
        if isinstance(records := fields.get(key), list):
            return records
    if fields.child("tables").has("columns", "rows"):
        return [row for table in fields.each("tables") for row in _rows(table)]
    if not fields.record or fields.text("kind") in _EMPTY_PAGES:
        return []
    return None


def _shipped_line(fields: Fields) -> Any:
    if fields.has("log", "stream"):  # Docker
        return fields.get("log")
    if fields.has_any("ingestionTime", "logStreamName") or fields.has("id", "timestamp"):
        return fields.get("message")  # CloudWatch Logs
    return fields.get("properties.log")  # Azure Kubernetes Service


def _rows(table: Fields) -> list[dict[str, Any]]:
    """A Log Analytics query answers with names and values apart."""
    names = [column.text("name") or "" for column in table.each("columns")]
    rows = table.get("rows")
    if not isinstance(rows, list):
        return []
    return [dict(zip(names, row, strict=False)) for row in rows if isinstance(row, list)]
