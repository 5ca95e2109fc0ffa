"""Which events a rule's `logsource` means, and the field names that SigmaHQ uses for them."""

import functools
import re
from collections.abc import Iterator
from dataclasses import replace

from mallcop.detect.sigma.fields import Reader, Record, View, from_action, from_event, from_raw
from mallcop.detect.sigma.tree import All, AnyOf, LogSource, Not, Text

_OUTCOME = from_event("outcome")
_ACTOR = from_event("actor")
_ACTION = from_action(lambda action: [action])


def _is(field: str, *values: str) -> Text:
    return Text(field, equals=values)


def _changed_attribute(record: Record) -> list[str]:
    """EC2 often logs the new value under the attribute's name, and no `attribute`."""
    return ["userData"] if record.at("requestParameters.userData") else []


CLOUDTRAIL = View(
    "cloudtrail",
    action_fields=("eventName",),
    replaced={"userAgent": from_event("user_agent")},
    aliases={"status": (_OUTCOME,), "requestParameters.attribute": (from_raw(_changed_attribute),)},
)

GITHUB = View("github", action_fields=("action",), roots=("", "data."))

OKTA = View("okta", action_fields=("eventType",))


def _request_part(position: int) -> Reader:
    """The action is `verb resource/subresource`."""
    return from_action(lambda action: re.split("[ /]", action, maxsplit=2)[position : position + 1])


_POD_SPECS = ("requestObject.spec", "requestObject.spec.template.spec")
KUBERNETES = View(
    "kubernetes",
    replaced={
        "verb": _request_part(0),
        "objectRef.resource": _request_part(1),
        "objectRef.subresource": _request_part(2),
    },
    aliases={
        "apiGroup": ("objectRef.apiGroup",),
        "hostPath": tuple(f"{spec}.volumes.hostPath" for spec in _POD_SPECS),
        "capabilities": tuple(
            f"{spec}.{containers}.securityContext.capabilities"
            for spec in _POD_SPECS
            for containers in ("containers", "initContainers")
        ),
        "responseStatus.code": ("annotations.authorization.k8s.io/decision",),
    },
)

AUTH = View("auth")
SSHD = View("auth", guard=Text("program", prefixes=("sshd",)))
SUDO = View("auth", guard=Text("program", prefixes=("sudo",)), aliases={"USER": ("run_as",)})

WEB = View(
    "web",
    action_fields=("method", "cs-method"),
    replaced={
        **dict.fromkeys(
            ("cs-user-agent", "c-useragent", "cs(User-Agent)"), from_event("user_agent")
        ),
    },
    aliases={
        **dict.fromkeys(("c-uri", "cs-uri"), ("uri",)),
        **dict.fromkeys(("c-uri-query", "cs-uri-query"), ("query", "uri")),
        **dict.fromkeys(("c-uri-stem", "cs-uri-stem"), ("path",)),
        **dict.fromkeys(("cs-referer", "cs-referrer", "cs(Referer)"), ("referer",)),
        "c-ip": ("client",),
        "cs-username": ("user",),
        "cs-version": ("protocol",),
        "sc-status": ("status",),
        "sc-bytes": ("bytes",),
    },
)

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
        "caller": (_ACTOR,),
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
        "eventName": (_ACTION, "Name"),  # An alert's operation is always AlertTriggered.
        "status": (_OUTCOME,),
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


_SIGN_IN = _is("event.action", "Sign-in")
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
    guard=_is("RecordType", "8", "AzureActiveDirectory"),
    aliases={
        **dict.fromkeys(("Status", "result", "properties.result"), (_OUTCOME,)),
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
        "Status": (_OUTCOME,),
        "ResultType": ("status.errorCode", "Sign-in error code"),
        "status.errorCode": ("ResultType", "Sign-in error code"),
        "ResultDescription": ("status.failureReason", _OUTCOME),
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
    guard=_is("event.action", "UserLoggedIn", "UserLoginFailed"),
    aliases={
        **dict.fromkeys(("ResultType", "status.errorCode"), ("ErrorNumber",)),
        **dict.fromkeys(("Username", "userPrincipalName"), ("UserId",)),
        "Status": (_OUTCOME,),
        "ResultDescription": ("LogonError", _OUTCOME),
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

# SigmaHQ names some methods as Google's reference does, which is not how the audit log has them.
_METHOD_SPELLINGS = (
    (r"(?:v\d+|beta|alpha)\.(compute\..+)", r"\1"),
    (r"(?:beta|alpha)\.(compute\..+)", r"v1.\1"),
    (r"google\.iam\.admin\.v\d+\.(\w+?)ServiceAccount", r"iam.serviceAccounts.\1"),
    (r"google\.privacy\.dlp\.v\w+\.DlpService\.(\w+)Content", r"projects.content.\1"),
    (r"io\.k8s\.admissionregistration\.(.+)", r"admissionregistration.k8s.io.\1"),
    (r"io\.k8s\.batch\.(v\w+)\.(job|cronjob)s\.create", r"io.k8s.api.batch.\1.\2"),
)


def _method_names(method: str) -> Iterator[str]:
    yield method
    for pattern, spelling in _METHOD_SPELLINGS:
        if match := re.fullmatch(pattern, method):
            yield match.expand(spelling)


def _log_ids(record: Record) -> list[str]:
    return [name.rpartition("/logs/")[2] for name in record.at("logName")]


GCP = View(
    "gcp",
    action_fields=("methodName", "protoPayload.methodName", "data.protoPayload.methodName"),
    replaced={"gcp.audit.method_name": from_action(_method_names)},
    roots=("", "protoPayload.", "protopayload_auditlog."),
    aliases={
        **dict.fromkeys(
            ("data.protoPayload", "gcp.audit"), ("protoPayload", "protopayload_auditlog")
        ),
        "protoPayload": ("protopayload_auditlog",),
        "data.protoPayload.resource": ("resource",),
        "data.protoPayload.logName": ("logName", from_raw(_log_ids)),
        "data.resource": ("resource",),
    },
)


def _google_service(record: Record) -> list[str]:
    applications = record.at("id.applicationName")
    # Cloud Logging files a user's changes to their own account under login.
    names = ["login" if name == "user_accounts" else name for name in applications]
    return [f"{name}.googleapis.com" for name in names] + record.at("protoPayload.serviceName")


_EVENT_NAMES = ("eventName", "events.name", "protoPayload.metadata.event.eventName")
_SERVICE = dict.fromkeys(("eventService", "protoPayload.serviceName"), from_raw(_google_service))
WORKSPACE = View(
    "workspace",
    action_fields=_EVENT_NAMES,
    replaced=_SERVICE,
    roots=("", "events.", "events.parameters."),
    aliases={"protoPayload.metadata.event.parameter": ("parameters",)},
)

_LOGGED = "protoPayload.metadata.event"
GCP_WORKSPACE = View(
    "gcp",
    guard=Text("methodName", prefixes=("google.admin.", "google.login.", "google.apps.")),
    action_fields=("methodName", "protoPayload.methodName"),
    replaced={
        **_SERVICE,
        **dict.fromkeys(
            ("event.action", *_EVENT_NAMES), from_raw(lambda r: r.at(f"{_LOGGED}.eventName"))
        ),
        "id.applicationName": from_raw(lambda r: (s.split(".")[0] for s in _google_service(r))),
    },
    roots=("", f"{_LOGGED}.parameter."),
    aliases=dict.fromkeys(("parameters", "events.parameters"), (f"{_LOGGED}.parameter",)),
)
"""Workspace events as Cloud Logging delivers them."""


def _workspace_application(name: str) -> tuple[View, ...]:
    its = AnyOf((_is("eventService", f"{name}.googleapis.com"), _is("id.applicationName", name)))
    return tuple(
        replace(view, guard=All((view.guard, its)) if view.guard else its)
        for view in (WORKSPACE, GCP_WORKSPACE)
    )


_OWN = (CLOUDTRAIL, GITHUB, AZURE, ENTRA, M365, GCP, WORKSPACE, OKTA, KUBERNETES, AUTH, WEB)
_BY_SOURCE = {view.source: view for view in _OWN}

# By product, then service. A rule that names no service gets the entry for "".
_VIEWS: dict[str, dict[str, tuple[View, ...]]] = {
    "aws": dict.fromkeys(("", "cloudtrail"), (CLOUDTRAIL,)),
    "azure": {
        "": (AZURE, ENTRA),
        **dict.fromkeys(("activitylogs", "azureactivity"), (AZURE,)),
        "auditlogs": (ENTRA_AUDIT, M365_DIRECTORY),
        "signinlogs": (ENTRA_SIGN_IN, M365_SIGN_IN),
        "riskdetection": (ENTRA_RISK,),
    },
    "gcp": {"gcp.audit": (GCP,), "audit": (GCP,), "google_workspace": (WORKSPACE, GCP_WORKSPACE)},
    "github": {"audit": (GITHUB,)},
    "google_workspace": {"": (WORKSPACE, GCP_WORKSPACE)},
    "kubernetes": {"audit": (KUBERNETES,)},
    "linux": {"": (AUTH,), "auth": (AUTH,), "sshd": (SSHD,), "sudo": (SUDO,)},
    "m365": dict.fromkeys(("audit", "exchange", "threat_management", "threat_detection"), (M365,)),
    "nginx": dict.fromkeys(("", "access"), (WEB,)),
    "apache": dict.fromkeys(("", "access"), (WEB,)),
    "okta": {"okta": (OKTA,)},
}


@functools.cache
def views(logsource: LogSource) -> tuple[View, ...]:
    """Empty for a log source that we have no reader for."""
    product, service, category = logsource.product, logsource.service, logsource.category
    if category == "webserver":
        return (WEB,)
    if category not in ("", "application") and not service:
        return ()
    if known := _VIEWS.get(product, {}).get(service):
        return known
    if service.startswith("google_workspace."):
        return _workspace_application(service.removeprefix("google_workspace."))
    if product in ("mallcop", "app"):
        return (_BY_SOURCE.get(service) or _application(service or "app"),)
    name = product or service
    return (_BY_SOURCE[name],) if name in _BY_SOURCE and service in ("", name) else ()


def application_views(logsource: LogSource) -> tuple[View, ...]:
    """A log source that we do not know may be the `source` of the user's own events."""
    names = (logsource.product, logsource.service) if logsource.product not in _VIEWS else ()
    return tuple(_application(n) for n in dict.fromkeys(names) if n and n not in _BY_SOURCE)


def _application(source: str) -> View:
    names = ("actor", "target", "outcome", "ip", "user_agent", "account", "region")
    return View(
        source,
        action_fields=("action",),
        aliases={name: (from_event(name),) for name in names},
    )
