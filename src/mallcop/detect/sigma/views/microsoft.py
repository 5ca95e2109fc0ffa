"""Azure, Microsoft 365 and Entra, whose events also appear in the log of Microsoft 365."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mallcop.detect.sigma.fields import (
    ACTION,
    ACTOR,
    OUTCOME,
    Record,
    View,
    from_action,
    from_event,
    from_raw,
)
from mallcop.detect.sigma.tree import Not, Text

_AZURE_STATUSES = {"Success": "Succeeded", "Start": "Started", "Failure": "Failed"}


def _azure_status(record: Record) -> list[str]:
    statuses = record.at("resultType") + record.at("ActivityStatusValue")
    return [_AZURE_STATUSES.get(status, status) for status in statuses]


AZURE = View(
    "azure",
    action_fields=("operationName", "operationName.value", "OperationNameValue"),
    replaced={"ResourceProviderValue": from_action(lambda action: action.split("/")[:1])},
    aliases={
        **dict.fromkeys(
            ("category", "CategoryValue"), ("category", "eventSource", "properties.eventCategory")
        ),
        **dict.fromkeys(("status", "status.value"), (from_raw(_azure_status),)),
        "resourceId": ("resourceUri",),
        "caller": (ACTOR,),
        "callerIpAddress": (from_event("ip"),),
        "claims": ("identity.claims",),
        "authorization": ("identity.authorization",),
    },
)

M365 = View(
    "m365",
    action_fields=("Operation",),
    aliases={
        "eventSource": ("Workload",),
        "eventName": (ACTION, "Name"),  # An alert's operation is always AlertTriggered.
        "status": (OUTCOME,),
        "Payload": (from_raw(lambda record: filter(None, record.everything())),),
        "RequestType": ("ExtendedProperties.RequestType",),
        "UserAgent": ("ExtendedProperties.UserAgent",),
    },
)


def _activity(action: str) -> str:
    return action.rstrip(". ")


def _changes(record: Record) -> Iterator[str]:
    """Each changed property as the text that SigmaHQ's rules expect in `properties.message`."""
    for root in ("", "properties."):
        for value in record.at(f"{root}targetResources.modifiedProperties"):
            if value.startswith("{"):
                yield value[1:-1]


def _spaced_types(record: Record) -> list[str]:
    types = record.at("targetResources.type") + record.at("properties.targetResources.type")
    return [re.sub("(?<=[a-z])(?=[A-Z])", " ", name) for name in types]


def _m365_category(record: Record) -> list[str]:
    names = record.at("ExtendedProperties.extendedAuditEventCategory")
    return [name + suffix for name in names for suffix in ("", "Management")]


_SIGN_IN = Text("event.action", equals=("Sign-in",))
_ACTIVITY_FIELDS = ("activityDisplayName", "operationName", "activityType")
ENTRA = View(
    "entra",
    action_fields=_ACTIVITY_FIELDS,
    action=_activity,
    roots=("properties.", ""),
    aliases={
        "properties.message": (from_action(lambda a: [_activity(a)]), from_raw(_changes)),
        "properties.result": ("result",),
        "properties.targetResources": ("targetResources",),
        "Status": ("result", "resultReason"),
        "failure_status_reason": ("resultReason",),
        "Target": ("targetResources",),
        "targetResources.type": (from_raw(_spaced_types),),
        "modifiedProperties": ("targetResources.modifiedProperties",),
        "ConsentContext": ("targetResources.modifiedProperties.ConsentContext",),
    },
)
ENTRA_AUDIT = replace(ENTRA, guard=Not(_SIGN_IN))
M365_DIRECTORY = View(
    "m365",
    action_fields=(*_ACTIVITY_FIELDS, "Operation", "properties.message"),
    action=_activity,
    guard=Text("RecordType", equals=("8", "AzureActiveDirectory")),
    aliases={
        **dict.fromkeys(("Status", "result", "properties.result"), (OUTCOME,)),
        **dict.fromkeys(
            ("targetResources", "properties.targetResources"), ("Target", "ModifiedProperties")
        ),
        "category": (from_raw(_m365_category),),
        "targetResources.modifiedProperties": ("ModifiedProperties",),
        "targetResources.modifiedProperties.displayName": ("ModifiedProperties.Name",),
        "ConsentContext": ("ModifiedProperties.ConsentContext",),
    },
)


def _protocol(record: Record) -> list[str]:
    names = record.at("authenticationProtocol") + record.at("properties.authenticationProtocol")
    return ["Device Code" if name == "deviceCode" else name for name in names]


def _no_locations(record: Record) -> list[str]:
    listed = record.at("networkLocationDetails") + record.at("properties.networkLocationDetails")
    return [] if listed else ["[]"]


ENTRA_SIGN_IN = View(
    "entra",
    roots=("properties.", ""),
    guard=_SIGN_IN,
    aliases={
        "Status": (OUTCOME,),
        "ResultType": ("status.errorCode", "Sign-in error code"),
        "status.errorCode": ("ResultType", "Sign-in error code"),
        "ResultDescription": ("status.failureReason", OUTCOME),
        "properties.message": (from_raw(_protocol),),
        "ActivityDetails": (from_action(lambda _: ["Sign-ins"]),),
        "ClientApp": ("clientAppUsed",),
        "Username": ("userPrincipalName",),
        "NetworkLocationDetails": (from_raw(_no_locations),),
        "location": ("LocationDetails",),
    },
)
M365_SIGN_IN = View(
    "m365",
    guard=Text("event.action", equals=("UserLoggedIn", "UserLoginFailed")),
    aliases={
        **dict.fromkeys(("ResultType", "status.errorCode"), ("ErrorNumber",)),
        **dict.fromkeys(("Username", "userPrincipalName"), ("UserId",)),
        "Status": (OUTCOME,),
        "ResultDescription": ("LogonError", OUTCOME),
        "appId": ("ApplicationId",),
        "userAgent": ("ExtendedProperties.UserAgent",),
        "ipAddress": (from_event("ip"),),
    },
)
ENTRA_RISK = View(
    "entra",
    roots=("properties.", ""),
    aliases={"riskEventType": ("riskEventTypes_v2", "riskEventTypes")},
)
