"""The last step before a request is sent: whatever else has failed, it fits the window."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from mallcop.assistant.context.tokens import (
    cut_middle,
    estimate,
    fair_share,
    request_tokens,
    turn_tokens,
)
from mallcop.llm.types import ModelError, Request, Turn

Pair = tuple[Turn, Turn]
"""What may only be dropped together: a question and its answer, or calls and their results."""

DROPPED = (
    Turn("user", "[Earlier messages were left out here to fit the window.]"),
    Turn("assistant", "Noted."),
)


def fit(
    request: Request, memory: Sequence[Turn], history: Sequence[Pair], recent: int, room: int
) -> Request:
    """Put memory and history before the request's own turns, within `room` tokens.

    Each step is taken only as far as is needed, and the last `recent` turns of history stay word
    for word until all the older ones are gone.
    """
    draft = _Draft(request, memory, history, room)
    steps: tuple[Callable[[], None], ...] = (
        draft.drop_thinking,
        lambda: draft.drop_history(keep=recent),
        lambda: draft.cut(floor=room // 10),
        lambda: draft.drop_history(keep=0),
        lambda: draft.cut(floor=room // 40),
        draft.drop_rounds,
        lambda: draft.cut(floor=0, system=True),
    )
    for step in steps:
        if draft.excess() > 0:
            step()
    if draft.excess() > 0:
        raise ModelError(
            f"The window has room for only {room:,} tokens, which is too few for any question. "
            "Raise context.budget, or use a model with a larger window."
        )
    return draft.assembled()


class _Draft:
    def __init__(
        self, request: Request, memory: Sequence[Turn], history: Sequence[Pair], room: int
    ) -> None:
        self._request = request
        self._memory = tuple(memory)
        self._history = list(history)
        self._room = room
        self._marker: tuple[Turn, ...] = ()

    def assembled(self) -> Request:
        history = (turn for pair in self._history for turn in pair)
        turns = (*self._memory, *self._marker, *history, *self._request.turns)
        return replace(self._request, turns=turns)

    def excess(self) -> int:
        return request_tokens(self.assembled()) - self._room

    def drop_thinking(self) -> None:
        """Thinking is bound to all that came before it, and is refused once any of that changes."""
        turns = tuple(replace(turn, thinking=()) for turn in self._request.turns)
        self._request = replace(self._request, turns=turns)

    def drop_history(self, keep: int) -> None:
        if len(self._history) > keep:
            self._marker = DROPPED
        excess = self.excess()
        while excess > 0 and len(self._history) > keep:
            excess -= sum(map(turn_tokens, self._history.pop(0)))

    def drop_rounds(self) -> None:
        """Drop this turn's oldest tool calls with their results. The latest stay."""
        while self.excess() > 0 and len(turns := self._request.turns) > 3:
            self._request = replace(self._request, turns=(turns[0], *turns[3:]))

    def cut(self, floor: int, *, system: bool = False) -> None:
        """Shorten the longest texts to one length, but not below `floor` tokens."""
        turns = self.assembled().turns
        texts = [text for t in turns for text in (t.text, *(r.content for r in t.results))]
        sizes = [estimate(text) for text in (*texts, *(self._request.system if system else ()))]
        cap = max(fair_share(sizes, sum(sizes) - self.excess()), floor)
        self._memory = tuple(_cut(turn, cap) for turn in self._memory)
        self._history = [(_cut(a, cap), _cut(b, cap)) for a, b in self._history]
        self._request = replace(
            self._request,
            turns=tuple(_cut(turn, cap) for turn in self._request.turns),
            system=tuple(cut_middle(s, cap) if system else s for s in self._request.system),
        )


def _cut(turn: Turn, tokens: int) -> Turn:
    results = tuple(replace(r, content=cut_middle(r.content, tokens)) for r in turn.results)
    return replace(turn, text=cut_middle(turn.text, tokens), results=results)
