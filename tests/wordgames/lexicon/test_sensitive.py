import pytest

from wordgames.lexicon.sensitive import hurtful_words, is_demeaning, is_mature


@pytest.mark.parametrize(
    ("meaning", "mature", "demeaning"),
    [
        ("to have sex with", True, False),
        ("to remove the entrails of; disembowel", True, False),
        ("the sex of a flower that has both", False, False),
        ("oil from the seeds of rapeseed", False, False),
        ("an Eskimo hut", False, True),
        ("a dirty untidy woman", False, True),
        ("a woman who runs a farm", False, False),
    ],
)
def test_a_meaning_is_told_by_its_wording(meaning, mature, demeaning):
    assert (is_mature(meaning), is_demeaning(meaning)) == (mature, demeaning)


def test_an_example_is_denied_by_whole_words():
    assert hurtful_words("Muslim women hide their faces") == ["muslim", "women"]
    assert hurtful_words("She has the skill to begin a shop") == []
