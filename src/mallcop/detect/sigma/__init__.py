"""Sigma rules. pySigma parses and validates them; this package matches them against events."""

from mallcop.detect.sigma.matcher import Matcher
from mallcop.detect.sigma.ruleset import RuleSet, load_rules

__all__ = ["Matcher", "RuleSet", "load_rules"]
