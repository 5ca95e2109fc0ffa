"""Settings for the context window."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from mallcop.config.secret import Secret

TopicMode = Literal["off", "suggest", "auto"]
StrategyName = Literal["checkpoint", "tree", "truncate"]


class Classifier(Struct, frozen=True):
    """A System One decision endpoint. Without a `url`, the patrol lane decides."""

    url: str | None = None
    """The whole address to post to."""
    model: str = "default"
    """The name by which the endpoint knows its model."""
    key: Secret | None = None
    """A `${NAME}` reference. A local endpoint may need none."""
    auth: Literal["bearer", "api-key"] = "bearer"
    """The word before the key in the Authorization header."""
    timeout: Annotated[float, Meta(gt=0, le=120)] = 4
    """Seconds to wait for a decision, from the patrol lane too."""
    confidence: Annotated[float, Meta(ge=0, le=1)] = 0.85
    """How sure a decision must be for `auto` to act on it."""


class Context(Struct, frozen=True):
    strategy: StrategyName = "checkpoint"
    """What becomes of older messages."""
    budget: Annotated[int, Meta(ge=1000)] = 100_000
    """Tokens in one request and its answer. A model's smaller window takes its place."""
    compact_turns: Annotated[int, Meta(ge=0)] = 20
    """Compact at this many uncompacted questions; 0 is off."""
    compact_tokens: Annotated[int, Meta(ge=0)] = 12_000
    """Compact at this many tokens of uncompacted history; 0 is off."""
    compact_percent: Annotated[float, Meta(ge=0, le=100)] = 60
    """Compact when a request would take this much of the budget; 0 is off."""
    topics: TopicMode = "off"
    """Whether a change of topic compacts or clears. `/auto-compact` overrides the file."""
    classifier: Classifier = field(default_factory=Classifier)
