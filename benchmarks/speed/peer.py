"""The peer: azuma with those of SigmaHQ's AWS rules that it supports. `peer.py RULES EVENTS`."""

import json
import sys
from contextlib import suppress
from pathlib import Path

from azuma import Rule
from azuma.exceptions import UnsupportedFeatureError

rules = []
for path in Path(sys.argv[1]).rglob("*.yml"):
    with suppress(UnsupportedFeatureError):
        rules.append(Rule.model_validate_yaml(path.read_text()))
with Path(sys.argv[2]).open("rb") as lines:
    hits = sum(rule.match(event) for event in map(json.loads, lines) for rule in rules)
print(f"{len(rules)} rules, {hits} hits")
