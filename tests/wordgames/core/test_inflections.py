import pytest

from wordgames.core.inflections import is_plain_inflection, is_plain_plural

WORDS = {"wren", "fox", "pony", "glas", "hop", "bake", "carry", "be", "car"}


@pytest.mark.parametrize(
    ("word", "plural", "inflection"),
    [
        ("wrens", True, True),
        ("foxes", True, True),
        ("ponies", True, True),
        ("glass", False, False),
        ("cares", False, False),
        ("hopping", False, True),
        ("baked", False, True),
        ("carried", False, True),
        ("being", False, False),
    ],
)
def test_regular_endings(word, plural, inflection):
    assert (is_plain_plural(word, WORDS), is_plain_inflection(word, WORDS)) == (plural, inflection)
