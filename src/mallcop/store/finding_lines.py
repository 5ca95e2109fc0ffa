"""Read one line of a findings file, whether this program, mallcop 0.5.x or a person wrote it."""

import re
from datetime import datetime
from typing import Any

import msgspec

from mallcop import times
from mallcop.records import Finding

_MARKER = re.compile(r"\[(USER_DATA_BEGIN|USER_DATA_END|NEWLINE|TAB)\]")
_MARKER_TEXT = {"NEWLINE": "\n", "TAB": "\t"}
_SEVERITIES = {"low": "info", "medium": "warn", "warning": "warn", "high": "critical"}

_decode = msgspec.json.Decoder(dict[str, Any]).decode


def parse_finding(line: bytes) -> Finding:
    """Raises ValueError if the line is no finding."""
    record = {key: value for key, value in _decode(line).items() if value is not None}
    if "last_seen" not in record:  # Not one of ours, where a marker could only be log text.
        record = _from_elsewhere(record)
    for key in ("timestamp", "last_seen"):
        record[key] = times.as_utc(datetime.fromisoformat(str(record.get(key)).strip().upper()))
    severity = str(record.get("severity")).strip().lower()
    record["severity"] = _SEVERITIES.get(severity, severity)
    record["status"] = str(record.get("status", "open")).strip().lower()
    return msgspec.convert(record, Finding, strict=False)


def _from_elsewhere(record: dict[str, Any]) -> dict[str, Any]:
    record = without_markers(record)
    metadata = record.get("metadata")
    actor = metadata.get("actor") if isinstance(metadata, dict) else None
    return {
        "title": record.get("reason"),
        "detector": record.get("type", "unknown"),
        "last_seen": record.get("timestamp"),
        "actor": actor if isinstance(actor, str) else None,
        **record,
    }


def without_markers(value: Any) -> Any:
    """Undo the wrapping that 0.5.x puts around outside text, at any depth."""
    match value:
        case str():
            return _MARKER.sub(lambda match: _MARKER_TEXT.get(match[1], ""), value)
        case list():
            return [without_markers(item) for item in value]
        case dict():
            return {key: without_markers(item) for key, item in value.items()}
    return value
