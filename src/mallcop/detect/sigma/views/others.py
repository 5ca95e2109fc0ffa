"""GitHub, Okta, Kubernetes, Linux and web servers."""

import re

from mallcop.detect.sigma.fields import Reader, View, from_action, from_event
from mallcop.detect.sigma.tree import Text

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
