"""A rule with its references followed and its filters applied: what the matcher runs."""

from collections.abc import Iterator
from dataclasses import dataclass

from mallcop.detect.sigma.fields import View
from mallcop.detect.sigma.tree import Correlation, LogSource, Node


@dataclass(frozen=True, eq=False)
class Selector:
    """Picks out single events."""

    name: str
    logsource: LogSource
    conditions: dict[View, Node]


@dataclass(frozen=True, eq=False)
class Correlator:
    """Relates the events that its steps pick out. There is a step for each of `spec.rules`."""

    name: str
    spec: Correlation
    steps: tuple["Plan", ...]


Plan = Selector | Correlator


def selectors(plan: Plan) -> Iterator[Selector]:
    if isinstance(plan, Selector):
        yield plan
    else:
        for step in plan.steps:
            yield from selectors(step)


def sources(plan: Plan) -> tuple[str, ...]:
    return tuple(dict.fromkeys(v.source for each in selectors(plan) for v in each.conditions))
