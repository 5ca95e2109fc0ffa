"""Google Cloud and Google Workspace."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mallcop.detect.sigma.fields import Record, View, from_action, from_raw
from mallcop.detect.sigma.tree import All, AnyOf, Text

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


def workspace_application(name: str) -> tuple[View, ...]:
    its = AnyOf(
        (
            Text("eventService", equals=(f"{name}.googleapis.com",)),
            Text("id.applicationName", equals=(name,)),
        )
    )
    return tuple(
        replace(view, guard=All((view.guard, its)) if view.guard else its)
        for view in (WORKSPACE, GCP_WORKSPACE)
    )
