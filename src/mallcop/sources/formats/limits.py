"""The most that one record may be. docs/sources.md states these to users."""

MAX_RECORD_BYTES = 4 * 1024 * 1024
MAX_LINE_BYTES = 256 * 1024
MAX_NESTING = 100
MAX_REPEATS = 1000
"""Events for one line that says `message repeated N times`."""

TOO_LARGE = f"it is larger than the limit of {MAX_RECORD_BYTES // 2**20} MiB for one record"
TOO_LONG = f"it is longer than the limit of {MAX_LINE_BYTES // 2**10} KiB for a line of text"
TOO_DEEP = f"it is nested deeper than the limit of {MAX_NESTING} levels"
