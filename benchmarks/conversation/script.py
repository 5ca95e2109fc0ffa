"""A made-up investigation, with facts planted along it and questions that need them."""

import random
from typing import NamedTuple

_WORDS = """
    access account activity address administrator alert attacker audit bucket change cluster
    console credential database deleted evidence failed finding identity instance key logging
    network password permission policy region request role secret server service session snapshot
    storage token trail unusual user the a of to and in was that is on with for from by it then
"""
WORDS = _WORDS.split()
OPENINGS = (
    "What about the {} {} {}?",
    "Why did the {} touch the {} {}?",
    "Show me every {} with that {} {}.",
    "Is the {} {} {} something to worry about?",
    "I checked the {} and the {} looks like a {}. What next?",
)


class Fact(NamedTuple):
    kind: str
    role: str
    statement: str
    value: str
    question: str


SAME, OTHER, ANSWER = "user's, same words", "user's, other words", "model's, same words"

FACTS = (
    Fact(OTHER, "user", "Our VPN exits at 203.0.113.7.", "203.0.113.7", "Which IP is safe?"),
    Fact(SAME, "user", "The pager rota is led by Ilse.", "Ilse", "Who leads the pager rota?"),
    Fact(ANSWER, "assistant", "The ransom note names wallet W-5521.", "W-5521", "Which wallet?"),
    Fact(OTHER, "user", "Tamsin left the company in May.", "Tamsin", "Any ex-staff involved?"),
    Fact(SAME, "user", "The insurer's claim is CL-88410.", "CL-88410", "What is the claim?"),
    Fact(
        ANSWER, "assistant", "The implant beacons to port 48213.", "48213", "Where is the beacon?"
    ),
    Fact(OTHER, "user", "We freeze deploys on Thursdays.", "Thursdays", "When may I not ship?"),
    Fact(SAME, "user", "Payroll runs on host heron-2.", "heron-2", "Where does payroll run?"),
    Fact(ANSWER, "assistant", "The miner binary is kswapd9.", "kswapd9", "Name the miner binary."),
)


def exchanges(turns: int, answer_words: int = 400) -> list[tuple[str, str]]:
    """Each question with its answer. The first fact is at turn 3; the last turns ask for all."""
    rng = random.Random(turns)
    made = [
        (
            rng.choice(OPENINGS).format(*rng.sample(WORDS[:39], 3)),
            " ".join(rng.choices(WORDS, k=answer_words)),
        )
        for _ in range(turns)
    ]
    for number, fact in enumerate(FACTS):
        at = 2 + number * (turns * 3 // 4) // len(FACTS)
        question, answer = made[at]
        if fact.role == "user":
            made[at] = (f"{fact.statement} {question}", answer)
        else:
            made[at] = (question, f"{answer}. {fact.statement}")
        made[-1 - number] = (fact.question, made[-1 - number][1])
    return made
