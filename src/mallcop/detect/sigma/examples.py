"""Expand a rule's short examples into the records that a vendor would write."""

import itertools
import json
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec

from mallcop import times
from mallcop.detect.sigma.fields import View
from mallcop.detect.sigma.tree import RuleError
from mallcop.detect.sigma.views import microsoft

MAX_RECORDS = 10_000
START = datetime(2025, 3, 10, 14, tzinfo=UTC)

Native = dict[str, Any]

_USER, _ADDRESS, _ACCOUNT = "dana@example.com", "203.0.113.7", "111122223333"
_ID, _TIME = "{id}", "{time}"

_DEFAULTS: dict[str, Native] = {
    "cloudtrail": {
        "eventVersion": "1.09",
        "userIdentity": {
            "type": "IAMUser",
            "arn": f"arn:aws:iam::{_ACCOUNT}:user/dana",
            "accountId": _ACCOUNT,
            "userName": "dana",
        },
        "eventTime": _TIME,
        "eventSource": "example.amazonaws.com",
        "awsRegion": "us-east-1",
        "sourceIPAddress": _ADDRESS,
        "userAgent": "aws-cli/2.17.0",
        "eventID": _ID,
        "eventType": "AwsApiCall",
        "recipientAccountId": _ACCOUNT,
    },
    "kubernetes": {
        "auditID": _ID,
        "stage": "ResponseComplete",
        "requestReceivedTimestamp": _TIME,
        "user": {"username": "dana"},
        "sourceIPs": [_ADDRESS],
        "responseStatus": {"code": 200},
    },
    "m365": {
        "Id": _ID,
        "CreationTime": _TIME,
        "RecordType": 1,
        "Workload": "Exchange",
        "UserId": _USER,
        "ClientIP": _ADDRESS,
        "ResultStatus": "Success",
    },
    "entra": {
        "id": _ID,
        "activityDateTime": _TIME,
        "result": "success",
        "initiatedBy": {"user": {"userPrincipalName": _USER, "ipAddress": _ADDRESS}},
        "targetResources": [],
    },
    "azure": {
        "eventDataId": _ID,
        "eventTimestamp": _TIME,
        "caller": _USER,
        "category": {"value": "Administrative"},
        "httpRequest": {"clientIpAddress": _ADDRESS},
        "resourceId": "/subscriptions/0000/resourceGroups/shop",
        "subscriptionId": "0000",
        "status": {"value": "Succeeded"},
    },
    "gcp": {
        "insertId": _ID,
        "timestamp": _TIME,
        "logName": "projects/shop/logs/cloudaudit.googleapis.com%2Factivity",
        "protoPayload": {
            "authenticationInfo": {"principalEmail": _USER},
            "requestMetadata": {"callerIp": _ADDRESS},
        },
    },
    "workspace": {
        "id": {"time": _TIME, "uniqueQualifier": _ID, "applicationName": "admin"},
        "actor": {"email": _USER},
        "ipAddress": _ADDRESS,
    },
    "github": {
        "_document_id": _ID,
        "@timestamp": _TIME,
        "actor": "dana",
        "actor_ip": _ADDRESS,
        "org": "example-org",
    },
    "okta": {
        "uuid": _ID,
        "published": _TIME,
        "actor": {"alternateId": _USER, "type": "User"},
        "client": {"ipAddress": _ADDRESS},
        "outcome": {"result": "SUCCESS"},
    },
}
_SIGN_IN = {
    "id": _ID,
    "createdDateTime": _TIME,
    "userPrincipalName": _USER,
    "ipAddress": _ADDRESS,
    "status": {"errorCode": 0},
}
_REQUEST = {"client": _ADDRESS, "user": "-", "method": "GET", "uri": "/", "status": 200}
_REQUEST |= {"bytes": 512, "referer": "-", "user_agent": "Mozilla/5.0"}
_ACCESS_LINE = (
    '{client} - {user} [{time:%d/%b/%Y:%H:%M:%S %z}] "{method} {uri} HTTP/1.1" '
    '{status} {bytes} "{referer}" "{user_agent}"'
)
# In a rule for several shapes, a key that only one of them has shows which an example is in.
_TELLTALES = {
    "m365": ("Operation",),
    "gcp": ("protoPayload",),
    "entra": ("activityDisplayName",),
    "cloudtrail": ("eventName",),
    "okta": ("eventType",),
    "github": ("action",),
    "web": ("uri",),
}


class _Step(msgspec.Struct, forbid_unknown_fields=True):
    record: Native | str
    repeat: int = 1
    every: str = "1s"
    after: str = "1s"


def records(example: object, views: list[View]) -> Iterator[Native | str]:
    """The native records of an example, which is one step or a list of them."""
    time, numbers = START - timedelta(seconds=1), itertools.count(1)
    for step in map(_step, example if isinstance(example, list) else [example]):
        for n in range(1, step.repeat + 1):
            time += times.parse_duration(step.every if n > 1 else step.after)
            if (number := next(numbers)) > MAX_RECORDS:
                raise RuleError(f"it has more than {MAX_RECORDS:,} records")
            short = _substituted(step.record, {"{n}": str(n)})
            yield _completed(short, _view_of(short, views), time, number)


def _step(step: object) -> _Step:
    is_long_form = isinstance(step, dict) and "record" in step
    return msgspec.convert(step if is_long_form else {"record": step}, _Step)


def _substituted(value: object, replacements: dict[str, str]) -> Any:
    text = json.dumps(value)
    for placeholder, replacement in replacements.items():
        text = text.replace(placeholder, replacement)
    return json.loads(text)


def _view_of(short: Native | str, views: list[View]) -> View:
    if isinstance(short, str):
        return next((view for view in views if view.source == "auth"), views[0])
    keys = {key.partition(".")[0] for key in short}
    return next((v for v in views if keys.intersection(_TELLTALES.get(v.source, ()))), views[0])


def _completed(short: Native | str, view: View, time: datetime, number: int) -> Native | str:
    if isinstance(short, str):
        return f"{time.isoformat()} host {short}" if view.source == "auth" else short
    if view.source == "web":
        return _ACCESS_LINE.format_map(_REQUEST | short | {"time": time})
    identity = f"00000000-0000-4000-8000-{number:012d}"
    record = _substituted(_default(view), {_ID: identity, _TIME: f"{time:%Y-%m-%dT%H:%M:%SZ}"})
    for path, value in short.items():
        key, *inner = path.split(".")
        for name in reversed(inner):
            value = {name: value}
        if key == "initiatedBy" or (path == "userIdentity" and "type" in (value or ())):
            record.pop(key, None)  # Another kind of identity has other keys.
        _overlay(record, {key: value})
    return dict(record)


def _default(view: View) -> Native:
    if view in (microsoft.ENTRA_SIGN_IN, microsoft.ENTRA_RISK):
        return _SIGN_IN
    if view in (microsoft.M365_DIRECTORY, microsoft.M365_SIGN_IN):
        kind = 8 if view is microsoft.M365_DIRECTORY else 15
        return _DEFAULTS["m365"] | {"RecordType": kind, "Workload": "AzureActiveDirectory"}
    own = {"id": _ID, "time": _TIME, "source": view.source, "actor": "dana", "ip": _ADDRESS}
    return _DEFAULTS.get(view.source, own)


def _overlay(record: Native, changes: Native) -> None:
    for key, value in changes.items():
        if value is None:
            record.pop(key, None)
        elif isinstance(value, dict) and isinstance(record.get(key), dict):
            _overlay(record[key], value)
        else:
            record[key] = value
