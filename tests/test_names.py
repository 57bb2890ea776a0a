import pytest
from hypothesis import given
from hypothesis import strategies as st

from whoseturn.errors import SetupError
from whoseturn.names import checked_name, numbered


def test_a_repeated_name_is_numbered_without_taking_a_name_in_use():
    assert numbered(["Sam", "Sam", "Sam (2)"]) == ("Sam", "Sam (3)", "Sam (2)")


@given(st.lists(st.sampled_from(["Sam", "Sam (2)", "Ada", "x" * 80]), max_size=12))
def test_numbered_names_are_distinct_valid_and_stay_as_they_are(names):
    unique = numbered(names)
    assert len(set(unique)) == len(names)
    assert numbered([checked_name(name) for name in unique]) == unique


@pytest.mark.parametrize("name", ["", "  ", "x" * 81, "A\nB", "A\x1b[2J", None])
def test_a_name_that_cannot_be_shown_is_refused(name):
    with pytest.raises(SetupError):
        checked_name(name)
