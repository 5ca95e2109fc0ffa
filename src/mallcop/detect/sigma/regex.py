"""RE2, which takes linear time whatever an attacker writes into a log."""

from collections.abc import Callable

from mallcop.detect.sigma.tree import RuleError


def searcher(pattern: str) -> Callable[[str], bool]:
    """A test for whether the pattern occurs anywhere in a text."""
    import re2

    options = re2.Options()
    options.log_errors = False
    options.never_capture = True
    try:
        search = re2.compile(pattern.encode(), options).search
    except re2.error as error:
        reason = error.args[0].decode(errors="replace")
        raise RuleError(
            f"RE2, which has no look-around or back-references, refuses '{pattern}': {reason}"
        ) from None
    return lambda text: search(text.encode(errors="replace")) is not None
