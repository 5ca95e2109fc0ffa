"""The peer: azuma with SigmaHQ's AWS rules. `python peer.py RULES EVENTS`."""

import json
import sys
from pathlib import Path

import azuma

rules = [azuma.Rule.model_validate_yaml(p.read_text()) for p in Path(sys.argv[1]).rglob("*.yml")]
with Path(sys.argv[2]).open("rb") as lines:
    print(sum(rule.match(event) for event in map(json.loads, lines) for rule in rules))
