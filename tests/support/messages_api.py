"""What the real Messages APIs refuse, and how they spell a stream."""

import json
import re

KNOWN_KEYS = {
    *("model", "max_tokens", "messages", "system", "tools", "tool_choice", "stream"),
    *("output_config", "cache_control", "metadata", "stop_sequences", "thinking"),
}
BLOCK_KEYS = {
    "text": {"text", "citations"},
    "thinking": {"thinking", "signature"},
    "redacted_thinking": {"data"},
    "tool_use": {"id", "name", "input", "caller"},
    "tool_result": {"tool_use_id", "content", "is_error"},
}


def count_tokens(body):
    parts = [body.get(key) for key in ("system", "tools", "messages")]
    return len(json.dumps(parts, ensure_ascii=False).encode(errors="replace")) // 4


def blocks(message):
    content = message.get("content")
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def faults(body, dialect):
    """Each reason why this body would be answered with 400."""
    if not isinstance(body, dict) or not isinstance(body.get("model"), str):
        yield "model: field required"
        return
    for key in body.keys() - KNOWN_KEYS:
        yield f"{key}: not supported"
    if not isinstance(body.get("max_tokens"), int) or not 0 < body["max_tokens"] <= 32_768:
        yield "max_tokens: out of range"
    if body.get("tool_choice", {}).get("type") in ("any", "tool"):
        yield "tool_choice: a tool cannot be forced"
    if "tool_choice" in body and not body.get("tools"):
        yield "tool_choice: needs tools"
    if "thinking" in body and body["thinking"] != {"type": "adaptive"}:
        yield "thinking: cannot be disabled or given a budget"
    for tool in body.get("tools", ()):
        if (
            not re.fullmatch(r"[\w-]{1,64}", tool["name"])
            or tool["input_schema"]["type"] != "object"
        ):
            yield "tools: malformed"
    if any(not block["text"].strip() for block in blocks({"content": body.get("system")})):
        yield "system: text must not be empty"
    yield from _message_faults(body, dialect)


def _message_faults(body, dialect):
    messages = body.get("messages") or [{}]
    if messages[0].get("role") != "user":
        yield "messages: the first must be the user's"
    if messages[-1].get("role") != "user":
        yield "messages: prefill is not supported"
    awaited = set()
    for message in messages:
        yield from _content_faults(message)
        kinds = [block.get("type") for block in blocks(message)]
        results = {b["tool_use_id"] for b in blocks(message) if b.get("type") == "tool_result"}
        if results != awaited or "text" in kinds[: len(results)]:
            yield "messages: each tool_use needs its tool_result first in the next message"
        awaited = {b["id"] for b in blocks(message) if b.get("type") == "tool_use"}
        if awaited and dialect != "local" and not body.get("tools"):
            yield "tools: required when the messages hold tool_use blocks"


def _content_faults(message):
    if message.get("role") not in ("user", "assistant"):
        yield "messages: the role must be user or assistant"
    if not blocks(message):
        yield "messages: content must not be empty"
    misplaced = "tool_use" if message.get("role") == "user" else "tool_result"
    for block in blocks(message):
        kind = block.get("type")
        if kind == misplaced or block.keys() - {"type", "cache_control", *BLOCK_KEYS.get(kind, ())}:
            yield f"messages: malformed {kind} block"
        if kind == "text" and not block["text"].strip():
            yield "messages: text must not be empty"


def events(message):
    """The server-sent events that deliver `message`."""
    usage = message["usage"]
    opening = {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
    yield {"type": "message_start", "message": message | opening}
    for index, block in enumerate(message["content"]):
        empty, deltas = _in_pieces(block)
        yield {"type": "content_block_start", "index": index, "content_block": block | empty}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    yield {
        "type": "message_delta",
        "delta": {"stop_reason": message["stop_reason"], "stop_sequence": None},
        "usage": {"output_tokens": usage["output_tokens"]},
    }
    yield {"type": "message_stop"}


def _in_pieces(block):
    if block["type"] == "text":
        words = re.findall(r"\S+\s*|\s+", block["text"])
        return {"text": ""}, [{"type": "text_delta", "text": word} for word in words]
    if block["type"] == "thinking":
        return {"thinking": "", "signature": ""}, [
            {"type": "thinking_delta", "thinking": block["thinking"]},
            {"type": "signature_delta", "signature": block["signature"]},
        ]
    text = json.dumps(block["input"])
    halves = (text[: len(text) // 2], text[len(text) // 2 :])
    return {"input": {}}, [{"type": "input_json_delta", "partial_json": half} for half in halves]
