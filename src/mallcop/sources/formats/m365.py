"""The Microsoft 365 unified audit log, as the Management API and Purview's `AuditData` give it."""

from mallcop.records import Event, Outcome
from mallcop.sources.formats.fields import UNKNOWN, Fields


def recognises(fields: Fields) -> bool:
    return fields.has("Operation") and fields.has_any("CreationTime", "OfficeWorkload")


def parse(fields: Fields, raw: str) -> list[Event]:
    action = fields.required("Operation")
    event = Event(
        id=fields.identity("Id", "OfficeId"),
        time=fields.time("CreationTime", "TimeGenerated"),
        source="m365",
        actor=fields.person("UserId", "UserKey") or UNKNOWN,
        action=action,
        target=fields.text("ObjectId", "OfficeObjectId", "MailboxOwnerUPN", "TeamName"),
        outcome=_outcome(fields, action),
        ip=fields.ip("ClientIP", "ClientIPAddress", "ActorIpAddress"),
        user_agent=fields.text("UserAgent", "ClientInfoString")
        or fields.pairs("ExtendedProperties").text("UserAgent"),
        account=fields.text("OrganizationId"),
        raw=raw,
    )
    return [event]


def _outcome(fields: Fields, action: str) -> Outcome | None:
    """For a sign-in, `ResultStatus` may only say that the HTTP request went through."""
    if action == "UserLoginFailed":
        return "failure"
    if action == "UserLoggedIn" and fields.text("LogonError") not in (None, "None"):
        return "success" if fields.text("ErrorNumber") == "0" else "failure"
    return fields.outcome("ResultStatus") if fields.text("ResultStatus") else "success"
