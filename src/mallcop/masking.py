"""Take secrets out of records before they are stored.

Identifiers stay, because rules and people need them: key ids, the names and ARNs of secrets, and
switches such as `passwordResetRequired`. The patterns run on RE2, in linear time.
"""

import re
from functools import lru_cache
from typing import Any

import msgspec
import re2

MASK = "[masked]"

_SECRET_WORD = (
    r"(?:pass(?:word|wd|phrase|code)(?:[_-]?(?:hash|confirmation|[12]))?|[_-]p(?:ass|wd)|token"
    r"|secret(?:[_-]?(?:string|binary|text|value))?|credentials?|cookie|connection[_-]?string"
    r"|(?:secret|private|api|account|master|primary|secondary|signing|encryption|shared)"
    r"[_-]?(?:access[_-]?)?key(?:[_-]?data)?|key[_-]?material)"
)
_SECRET_NAME = re.compile(rf"(?:{_SECRET_WORD}|^authorization|^pass)$", re.IGNORECASE)
_HARMLESS_TOKEN = (
    r"(?:next|page|client|request|continuation|pagination|idempotency|change|lock|hashed)[_-]?token"
)
_HARMLESS_NAME = re.compile(rf"(?:{_HARMLESS_TOKEN}|nopasswd|^credential)$", re.IGNORECASE)
# Most records that only seem to hold a secret are cleared by these, without being decoded.
_HARMLESS_FIELDS = (b'lientToken"', b'equestToken"', b'extToken"', b'":false', b'": false')
_HARMLESS_VALUE = re.compile(
    r"[\"']?(?:true|false|null|none|yes|no|\**|\[\]|\[masked\]|hidden_due_to_security_reasons"
    r"|arn:aws\S*|projects/\S*/secrets/\S*|(?:AKIA|ASIA)[A-Z0-9]{16}(?:/.*|%2F.*)?)[\"']?",
    re.IGNORECASE,
)

# Keys of a pair such as {"Name": "Password", "Value": "..."}.
_NAME_KEYS = ("name", "key", "displayname", "parameterkey", "parametername")
_VALUE_KEYS = ("value", "values", "newvalue", "oldvalue", "parametervalue")

_VALUE = r"""(?P<secret>"[^"]*"|'[^']*'|[^\s"'&]+)"""
_ARGUMENT = r"""(?P<secret>"[^"]*"|'[^']*'|[^\s"'-]\S*)"""
_NAME = rf"(?P<name>[\w.-]*{_SECRET_WORD})"
_TEXT_PATTERNS = (
    r"(?s)BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?P<secret>.+?)(?:-----END|$)",
    r"(?i)authorization[\"']?\s*[:=]\s*[\"']?(?:basic|token|ssws|digest) +(?P<secret>[^\s\"']+)",
    r"(?i)bearer(?: +|%20|\+)(?P<secret>[\w.~+/=-]*[\d._-][\w.~+/=-]+|[\w.~+/=-]{16,})",
    rf"""(?i){_NAME}(?:=|%3D|: +|["']\s*[:=]\s*)"""
    r"""(?P<secret>"[^"]*"|'[^']*'|[^\s"'&{\[][^\s"'&]*)""",
    rf"(?i)(?:\s--?|\sset\s+){_NAME}\s+{_ARGUMENT}",
    rf"(?i)(?:[?&](?:sig|[\w-]*signature|pass|pwd|pw|jwt)|;pwd|\spass|-from-literal=[\w.-]+)"
    rf"={_VALUE}",
    r"(?i)[?&](?:key|code|auth|sid|session|session_?id)=(?P<secret>[\w.~+/=%-]{12,})",
    r"://[^\s/:@\"]*:(?P<secret>[^\s/\"]+)@",
    rf"(?:mysql|mariadb)\w*(?: [^ |;]+)*? -p{_ARGUMENT}",
    rf"(?:sshpass|docker login|az login|useradd|usermod|mongo\w*)(?: [^ |;]+)*? -p ?{_ARGUMENT}",
    rf"redis-cli(?: [^ |;]+)*? -a {_ARGUMENT}",
    r"curl(?: [^ |;]+)*? (?:-u|--user)[ =]?[\"']?[^\s:]+:(?P<secret>[^\s\"']+)",
    r"echo [\"']?[\w.-]+:(?P<secret>[^\s|\"']+)[\"']? *\| *(?:sudo )?chpasswd",
    r"htpasswd -\w*b\w* \S+ \S+ (?P<secret>\S+)",
    rf"(?i)(?:identified by|with password) {_VALUE}",
    r"hooks\.slack\.com/services/(?P<secret>[\w/]+)",
    r"(?P<secret>(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sk-ant-|sk-proj-|[sr]k_live_|AIza"
    r"|ya29\.)[\w.-]{16,}|eyJ[\w-]{8,}\.eyJ[\w-]+\.[\w-]*)",
)
# What only the structure of a record shows, and escapes that could hide a pattern.
_RECORD_HINTS = (
    rf'(?i)"(?:{"|".join(_NAME_KEYS)})"\s*:\s*"[^"]*(?:{_SECRET_WORD}|authorization)"',
    rf'(?i){_SECRET_WORD}"\s*:|"(?:authorization|pass)"\s*:\s*\[?\s*"',
    rf'(?i)"--[\w-]*{_SECRET_WORD}"',
    r'"(?:Secret|SecretList|secrets|SecureString)"|u00[0-7][0-9a-fA-F]',
)


_LATIN1 = re2.Options()
_LATIN1.encoding = re2.Options.Encoding.LATIN1


def _pattern_set(patterns: tuple[str, ...]) -> Any:
    """One pass over the bytes tells which of the patterns are worth running."""
    found = re2.Set.SearchSet(_LATIN1)
    for pattern in patterns:
        found.Add(pattern.encode())
    found.Compile()
    return found


_IN_TEXT = _pattern_set(_TEXT_PATTERNS)
_IN_RECORD = _pattern_set(_TEXT_PATTERNS + _RECORD_HINTS)


def mask_text(text: str) -> str:
    """Mask the secrets in free text, such as a URL or a command line."""
    data = text.encode(errors="replace")
    found = _IN_TEXT.Match(data)
    if not found:
        return text
    for index in sorted(found):
        data = _compiled(index).sub(_replace, data)
    return data.decode(errors="replace")


def mask_json(record: bytes) -> bytes:
    """Mask the secrets in a JSON document. One that holds none is returned as it is."""
    text = record.replace(b"\\", b"")
    if not _IN_RECORD.Match(text):
        return record
    for field in _HARMLESS_FIELDS:
        text = text.replace(field, b"#")
    if not _IN_RECORD.Match(text):
        return record
    value = msgspec.json.decode(record)
    masked = _mask(value)
    return record if masked == value else msgspec.json.encode(masked)


@lru_cache
def _compiled(index: int) -> Any:
    return re2.compile(_TEXT_PATTERNS[index].encode(), _LATIN1)


def _replace(match: Any) -> bytes:
    whole: bytes = match[0]
    groups = {name: match[number] for name, number in match.re.groupindex.items()}
    name, secret = groups.get(b"name", b"secret"), groups[b"secret"]
    if not _is_secret_name(name.decode()) or _HARMLESS_VALUE.fullmatch(secret.decode("latin-1")):
        return whole
    start, end = (at - match.start() for at in match.span(match.re.groupindex[b"secret"]))
    quote = secret[:1] if secret[:1] in b"\"'" else b""
    return whole[:start] + quote + MASK.encode() + quote + whole[end:]


@lru_cache(maxsize=4096)
def _is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name)) and not _HARMLESS_NAME.search(name)


def _mask(value: Any) -> Any:
    if isinstance(value, str):
        return _mask_string(value)
    if isinstance(value, dict):
        return _mask_object(value)
    if isinstance(value, list):
        return _mask_list(value)
    return value


def _mask_string(text: str) -> str:
    """Vendors put whole JSON documents inside strings, and those must stay JSON."""
    if text.startswith(("{", "[")):
        try:
            return mask_json(text.encode()).decode()
        except (msgspec.DecodeError, RecursionError):
            pass
    return _mask_short_text(text) if len(text) <= 200 else mask_text(text)


_mask_short_text = lru_cache(maxsize=4096)(mask_text)  # Regions, ARNs and agents recur.


def _mask_list(items: list[Any]) -> list[Any]:
    """In a command's arguments, a secret follows its flag."""
    return [
        _hide(item)
        if isinstance(flag, str) and flag.startswith("--") and _is_secret_name(flag[-40:])
        else _mask(item)
        for flag, item in zip([None, *items], items, strict=False)
    ]


def _mask_object(record: dict[str, Any]) -> dict[str, Any]:
    names = [name for key, name in record.items() if key.lower() in _NAME_KEYS]
    secret_pair = record.get("type") == "SecureString" or any(
        isinstance(name, str) and _is_secret_name(name[-40:]) for name in names
    )
    if _is_about_kubernetes_secret(record):
        record = _hide_secret_data(record)
    return {
        key: _hide(value)
        if _is_secret_name(key[-40:]) or (secret_pair and key.lower() in _VALUE_KEYS)
        else _mask(value)
        for key, value in record.items()
    }


def _hide(value: Any) -> Any:
    """Mask what stands under a secret's name. An object there describes or wraps the secret."""
    if isinstance(value, list):
        return [_hide(item) for item in value]
    if isinstance(value, dict):
        return _mask({k: _hide(v) if k.lower() in _VALUE_KEYS else v for k, v in value.items()})
    if isinstance(value, str):
        return value if _HARMLESS_VALUE.fullmatch(value) else MASK
    return MASK if isinstance(value, int) and value > 999 else value


def _is_about_kubernetes_secret(record: dict[str, Any]) -> bool:
    subject = record.get("objectRef")
    return record.get("kind") in ("Secret", "SecretList") or (
        isinstance(subject, dict) and subject.get("resource") == "secrets"
    )


def _hide_secret_data(value: Any, inside: bool = False) -> Any:
    if isinstance(value, list):
        return [_hide_secret_data(item, inside) for item in value]
    if isinstance(value, dict):
        return {
            key: _hide_secret_data(item, inside or key in ("data", "stringData", "value"))
            for key, item in value.items()
        }
    return MASK if inside and isinstance(value, str) else value
