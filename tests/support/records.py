"""Made-up records with sensible defaults."""

import itertools
import json
import uuid
from datetime import UTC, datetime, timedelta

from mallcop.records import Event, Finding

START = datetime(2026, 3, 9, 9, 0, tzinfo=UTC)
ACCOUNT = "111122223333"

_numbers = itertools.count(1)


def at(**offset):
    return START + timedelta(**offset)


def event(**fields):
    defaults = {
        "id": f"evt_{next(_numbers):012x}",
        "time": START,
        "source": "cloudtrail",
        "actor": "dana",
        "action": "ListBuckets",
        "outcome": "success",
        "ip": "203.0.113.7",
    }
    return Event(**defaults | fields)


def finding(**fields):
    defaults = {
        "id": f"fnd_{next(_numbers):012x}",
        "timestamp": START,
        "last_seen": fields.get("timestamp", START),
        "detector": "aws-trail-stopped",
        "title": "dana stopped the audit trail main",
        "severity": "critical",
        "source": "cloudtrail",
        "actor": "dana",
        "next_steps": ("Turn the trail back on.",),
    }
    return Finding(**defaults | fields)


def cloudtrail(name="ListBuckets", service="s3", user="dana", time=START, **fields):
    """A CloudTrail record as AWS writes it."""
    return {
        "eventVersion": "1.09",
        "userIdentity": {
            "type": "IAMUser",
            "arn": f"arn:aws:iam::{ACCOUNT}:user/{user}",
            "accountId": ACCOUNT,
            "accessKeyId": "AKIAIOSFODNN7EXAMPLE",
            "userName": user,
        },
        "eventTime": f"{time:%Y-%m-%dT%H:%M:%SZ}",
        "eventSource": f"{service}.amazonaws.com",
        "eventName": name,
        "awsRegion": "us-east-1",
        "sourceIPAddress": "203.0.113.7",
        "userAgent": "aws-cli/2.17.0",
        "requestParameters": None,
        "responseElements": None,
        "eventID": str(uuid.UUID(int=next(_numbers))),
        "eventType": "AwsApiCall",
        "recipientAccountId": ACCOUNT,
    } | fields


def stop_logging(**fields):
    return cloudtrail("StopLogging", "cloudtrail", requestParameters={"name": "main"}, **fields)


def write_lines(path, records, mode="a"):
    with path.open(mode) as file:
        file.writelines(json.dumps(record) + "\n" for record in records)
    return path
