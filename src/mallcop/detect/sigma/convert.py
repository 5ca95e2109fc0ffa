"""pySigma's condition tree, turned into ours."""

from collections.abc import Iterable, Sequence
from typing import Any

import re2
from sigma import conditions, types
from sigma.rule import SigmaDetections

from mallcop.detect.sigma import tree
from mallcop.detect.sigma.regex import searcher
from mallcop.detect.sigma.tree import All, AnyOf, Node, Not, RuleError, Text

_ANY = types.SpecialChars.WILDCARD_MULTI
_WILDCARDS: dict[object, str] = {_ANY: ".*", types.SpecialChars.WILDCARD_SINGLE: "."}
_OPERATORS: dict[str, Any] = {"LT": "lt", "LTE": "le", "GT": "gt", "GTE": "ge", "NEQ": "ne"}
_RELATIONS: dict[tuple[bool, bool], Any] = {
    (False, False): "equals",
    (True, False): "starts with",
    (False, True): "ends with",
    (True, True): "contains",
}


def condition_of(detections: SigmaDetections) -> Node:
    if any("|" in condition.condition for condition in detections.parsed_condition):
        raise RuleError("`| count()` and `| near` are old Sigma; write a correlation instead")
    parsed = (condition.parse(postprocess=False) for condition in detections.parsed_condition)
    return _any_of(_node(item, detections) for item in parsed)


def _node(item: object, detections: SigmaDetections) -> Node:
    match item:
        case conditions.ConditionIdentifier():
            return All((_node(item.postprocess(detections), detections),), item.identifier)
        case conditions.ConditionSelector():
            selections = item.resolve_referenced_detections(detections)
            if not selections:
                raise RuleError(f"no selection is named like '{item.pattern}'")
            return _node(item.cond_class([*selections]), detections)
        case conditions.ConditionAND():
            return All(tuple(_node(part, detections) for part in item.args))
        case conditions.ConditionOR():
            return _any_of(_node(part, detections) for part in item.args)
        case conditions.ConditionNOT():
            return Not(_node(item.args[0], detections))
        case conditions.ConditionFieldEqualsValueExpression():
            return _value(item.field, item.value)
        case conditions.ConditionValueExpression():
            return _value(None, item.value)
    raise RuleError("the condition is empty")


def _any_of(nodes: Iterable[Node]) -> Node:
    """Alternative texts for one field become one test, so that the field is read once."""
    texts: dict[tuple[str | None, bool], list[Text]] = {}
    others = []
    for node in nodes:
        if isinstance(node, Text):
            texts.setdefault((node.field, node.cased), []).append(node)
        else:
            others.append(node)
    parts = (*map(_merged, texts.values()), *others)
    return parts[0] if len(parts) == 1 else AnyOf(parts)


def _merged(texts: Sequence[Text]) -> Text:
    kinds = ("equals", "prefixes", "suffixes", "infixes", "patterns")
    values = {kind: tuple(v for text in texts for v in getattr(text, kind)) for kind in kinds}
    return Text(texts[0].field, texts[0].cased, **values)


def _value(field: str | None, value: types.SigmaType) -> Node:
    match value:
        case types.SigmaExpansion():
            return _any_of(_value(field, each) for each in value.values)
        case types.SigmaTimestampPart() if field:
            return _comparison(field, "eq", value)
        case types.SigmaString():
            return _text(field, value.s, isinstance(value, types.SigmaCasedString))
        case types.SigmaNumber() | types.SigmaBool():
            return _text(field, [str(value).lower()], cased=False)
        case types.SigmaRegularExpression():
            flags = "".join(sorted(value.sigma_to_re_flag[flag] for flag in value.flags))
            return _pattern(field, f"(?{flags}){value.regexp}" if flags else str(value.regexp))
    if field is None:
        raise RuleError("a keyword must be text, a number or a regular expression")
    return _field_test(field, value)


def _field_test(field: str, value: types.SigmaType) -> Node:
    match value:
        case types.SigmaNull():
            return tree.Null(field)
        case types.SigmaExists():
            return tree.Exists(field) if value.exists else Not(tree.Exists(field))
        case types.SigmaCIDRExpression():
            return tree.Network(field, str(value.network))
        case types.SigmaCompareExpression():
            return _comparison(field, _OPERATORS[value.op.name], value.number)
        case types.SigmaFieldReference():
            relation = _RELATIONS[value.starts_with, value.ends_with]
            return tree.Reference(field, relation, value.field)
    raise RuleError(f"the value of {field} is of a kind that is not supported")


def _comparison(field: str, operator: Any, value: types.SigmaNumber) -> Node:
    part = value.timestamp_part.name.lower() if isinstance(value, types.SigmaTimestampPart) else ""
    return tree.Compare(field, operator, float(value.number), part)


def _text(field: str | None, parts: Sequence[object], cased: bool) -> Text:
    """Wildcards at either end need no regular expression. A keyword has both."""
    for part in parts:
        if isinstance(part, types.Placeholder):
            raise RuleError(f"replace the placeholder %{part.name}% with your own values")
    open_start = field is None or _ANY in parts[:1]
    open_end = field is None or _ANY in parts[-1:]
    inner = [p for at, p in enumerate(parts) if p is not _ANY or 0 < at < len(parts) - 1]
    if any(part in _WILDCARDS for part in inner):
        body = "".join(_WILDCARDS.get(part) or re2.escape(part) for part in inner)
        start, end = "" if open_start else "^", "" if open_end else "$"
        return _pattern(field, f"(?s{'' if cased else 'i'}){start}{body}{end}")
    literal = ("".join(map(str, inner)),)
    if open_start and open_end:
        return Text(field, cased, infixes=literal)
    if open_start:
        return Text(field, cased, suffixes=literal)
    return Text(field, cased, prefixes=literal) if open_end else Text(field, cased, equals=literal)


def _pattern(field: str | None, pattern: str) -> Text:
    searcher(pattern)  # Refuse it now, and not at the first event that reaches it.
    return Text(field, patterns=(pattern,))
