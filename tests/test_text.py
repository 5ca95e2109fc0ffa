import unicodedata
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mallcop import times
from mallcop.text import inert, one_line

ANY_TEXT = st.text(st.characters() | st.sampled_from("\x1b\x9b\r\u202e\ud800"))


@given(ANY_TEXT)
def test_inert_text_holds_nothing_that_a_terminal_obeys(text):
    result = inert(text)
    assert all(c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs") for c in result)
    assert "\u202e" not in result
    assert inert(result) == result


@given(ANY_TEXT)
def test_one_line_is_one_short_line(text):
    result = one_line(text, 20)
    assert len(result) <= 20
    assert len(result.splitlines()) <= 1


def test_moments_as_people_type_them():
    assert times.parse_moment("2026-03-09 10:00+01:00") == times.parse_moment("2026-03-09t09:00")
    assert abs(times.now() - times.parse_moment("2 D") - timedelta(days=2)) < timedelta(hours=1)
    for bad in ("03/09/2026", "999999w", ""):
        with pytest.raises(ValueError, match="neither a time"):
            times.parse_moment(bad)
