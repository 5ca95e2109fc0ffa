"""A bounded digest of what the user stated, word for word.

A summariser can lose a fact, and a search finds it only if the question shares its words. What
the user said is short and cannot be looked up in any log, so it is carried whatever they do.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from mallcop.assistant.context.tokens import cut_middle, estimate
from mallcop.messages import Message

SENTENCE_TOKENS = 130
SENTENCES_A_MESSAGE = 6
PREMISES = 8
"""The first statements set the scene, and stay whatever is said later."""

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[\u3002\uff1f])|\n")
_REQUEST = re.compile(
    r"(?:(?:and|so|ok|okay|now|please|then)\W+)*(?:wh(?:at|o|y|ich)|how|tell|show|list|explain|"
    r"give|describe|summari[sz]e|continue|go on|thanks?|(?:ok|okay|yes|no|hi|hello)(?=\W*$))\b",
    re.IGNORECASE,
)
_EMPHASIS = re.compile(
    r"\b(?:remember|note|fyi|btw|by the way|important|for the record|in mind|for later|always|"
    r"never|from now on|actually|correction|no longer|decided|given that|know that|assume)\b",
    re.IGNORECASE,
)
_OWN = re.compile(r"\b(?:our|ours|we|my|mine)\b", re.IGNORECASE)
_DIGITS = re.compile(r"\d+")


def digest(carried: Sequence[str], messages: Iterable[Message], tokens: int) -> tuple[str, ...]:
    """Add the messages' statements to those carried, and keep the best, in the order said."""
    new = (s for m in messages if m.role == "user" for s in _statements(m.content))
    candidates = list(reversed(dict.fromkeys(reversed([*carried, *new]))))
    shapes = Counter(map(_shape, candidates))

    def priority(at: int) -> tuple[bool, bool, int, int]:
        """Lowest stays. Boilerplate goes first; among equals, the middle of the conversation."""
        boilerplate = shapes[_shape(candidates[at])] > 3
        return at >= PREMISES, boilerplate, -_weight(candidates[at]), min(at, len(candidates) - at)

    chosen = []
    for at in sorted(range(len(candidates)), key=priority):
        if (size := estimate(candidates[at]) + 1) <= tokens:
            tokens -= size
            chosen.append(at)
    return tuple(candidates[at] for at in sorted(chosen))


def _statements(text: str) -> list[str]:
    """A long paste gives only its best few sentences, so that it crowds nothing else out."""
    sentences = (cut_middle(s.strip(), SENTENCE_TOKENS) for s in _SENTENCE_END.split(text))
    stated = [s for s in dict.fromkeys(sentences) if s and _weight(s) > 0]
    shapes = Counter(map(_shape, stated))
    best = sorted(stated, key=lambda s: (shapes[_shape(s)] > 3, -_weight(s)))[:SENTENCES_A_MESSAGE]
    return [sentence for sentence in stated if sentence in best]


def _weight(sentence: str) -> int:
    """How likely the sentence is to hold a standing fact. A bare question holds none."""
    asks = sentence.endswith(("?", "\uff1f")) or _REQUEST.match(sentence)
    return (0 if asks else 2) + 2 * bool(_EMPHASIS.search(sentence)) + bool(_OWN.search(sentence))


def _shape(sentence: str) -> str:
    return _DIGITS.sub("0", sentence.lower())
