"""How long to wait after failures."""

STEPS = (3.0, 6.0, 12.0, 24.0, 60.0)


def delay(failures: int) -> float:
    """Seconds to wait after this many failures in a row."""
    return STEPS[min(failures, len(STEPS)) - 1]
