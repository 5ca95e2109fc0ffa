"""Settings for a chat turn."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Chat(Struct, frozen=True):
    lane: Literal["patrol", "detective", "forensic"] = "detective"
    """The lane that answers questions. `/model` changes it for one session."""
    max_rounds: Annotated[int, Meta(ge=1, le=20)] = 6
    """Requests to the model for one question. The last may not call a tool."""
    max_donuts_per_turn: Annotated[float, Meta(ge=0)] = 40
    """A question that is about to cost more than this gets its last round; 0 is no cap."""
