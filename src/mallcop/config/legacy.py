"""Read the mallcop.yaml of mallcop 0.5.x, a different program, without changing it."""

import logging
from typing import Any

from mallcop.workspace import Workspace

log = logging.getLogger(__name__)

Section = dict[Any, Any]

_MARKS = ("secrets", "connectors", "pro", "actor_chain", "actors", "delivery", "squelch", "patrols")
_NO_MEANING = {
    "": (*_MARKS, "github", "research", "notify"),
    "llm": ("api_key", "default_model", "endpoint", "secret_key"),
    "budget": (
        "max_findings_for_actors",
        *(
            f"max_{unit}_per_{scope}"
            for unit in ("donuts", "tokens")
            for scope in ("run", "finding")
        ),
    ),
}
_CONNECTORS = {
    "aws-cloudtrail": ("aws", {"region": "regions"}),
    "azure": ("azure", {"subscription_ids": "subscriptions"}),
    "github": ("github", {"org": "org"}),
    "m365": ("m365", {"content_types": "content_types"}),
}


def translate(document: Section, workspace: Workspace) -> Section:
    """Move the settings that have a meaning here to our keys, and name the rest in one note."""
    if not _is_legacy(document):
        return document
    dropped = [*_move_connectors(document), *_move_keys(document), *_flatten_routing(document)]
    for name, keys in _NO_MEANING.items():
        section = _section(document, name) if name else document
        for key in keys:
            if value := section.pop(key, None):
                inner = (
                    [f"{key}.{k}" for k in value]
                    if key in ("pro", "delivery") and isinstance(value, dict)
                    else [key]
                )
                dropped += (f"{name}.{k}".lstrip(".") for k in inner)
    if dropped:
        _note_once(workspace, ", ".join(dropped))
    return document


def _is_legacy(document: Section) -> bool:
    routes = _section(document, "routing").values()
    return (
        any(key in document for key in _MARKS)
        or any(
            key in _section(document, name)
            for name in ("llm", "budget")
            for key in _NO_MEANING[name]
        )
        or any(isinstance(route, dict) and "chain" in route for route in routes)
    )


def _move_connectors(document: Section) -> list[str]:
    dropped = []
    for name, settings in _section(document, "connectors").items():
        if name not in _CONNECTORS:
            dropped.append(f"connectors.{name}")
            continue
        source, keys = _CONNECTORS[name]
        given = settings if isinstance(settings, dict) else {}
        moved = {keys[key]: value for key, value in given.items() if key in keys and value}
        _place(document, ("sources", source), moved)
        dropped += (f"connectors.{name}.{key}" for key in given if key not in keys)
    document.pop("connectors", None)
    return dropped


def _move_keys(document: Section) -> list[str]:
    pro, llm = _section(document, "pro"), _section(document, "llm")
    for old, new in (("service_token", "api_key"), ("inference_url", "url")):
        if value := pro.pop(old, None):
            _place(document, ("llm", "managed", new), value)
    provider = llm.get("provider", "anthropic")
    if provider == "anthropic" and (key := llm.pop("api_key", None)):
        _place(document, ("llm", "anthropic", "api_key"), key)
    if provider not in ("local", "none"):  # There, a managed key beat this choice. So does `auto`.
        llm.pop("provider", None)
    return ["llm.provider"] if provider in ("bedrock", "bedrock-mantle", "openai-compat") else []


def _flatten_routing(document: Section) -> list[str]:
    """There, a bare name is a chain of model agents, not a channel."""
    routing = _section(document, "routing")
    dropped = []
    for severity, route in list(routing.items()):
        if isinstance(route, dict) and route.pop("chain", None):
            dropped.append(f"routing.{severity}.chain")
        elif isinstance(route, str):
            dropped.append(f"routing.{severity}")
        if not (isinstance(route, dict) and route):
            del routing[severity]
    return dropped


def _section(document: Section, name: str) -> Section:
    section = document.get(name)
    return section if isinstance(section, dict) else {}


def _place(document: Section, path: tuple[str, ...], value: object) -> None:
    """Set a key, unless the user has already set it in our spelling."""
    for key in path[:-1]:
        document[key] = _section(document, key)
        document = document[key]
    document.setdefault(path[-1], value)


def _note_once(workspace: Workspace, dropped: str) -> None:
    """Once, not on every run: cron would mail it every few minutes."""
    noted = workspace.private / "legacy-note"
    if noted.exists() and noted.read_text(encoding="utf-8") == dropped:
        return
    log.warning(
        "%s is in the layout of mallcop 0.5.x. These settings have no meaning here: %s.",
        workspace.config,
        dropped,
    )
    workspace.create()
    noted.write_text(dropped, encoding="utf-8")
