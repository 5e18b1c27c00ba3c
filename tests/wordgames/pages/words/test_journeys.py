import pytest
from django.utils import translation

from wordgames.core.origins import KNOWN_LANGUAGES
from wordgames.lexicon.cards import Card
from wordgames.pages.templatetags.word_cards import origin, plain_origin, term


@pytest.mark.parametrize(
    ("origins", "language", "journey"),
    [
        (("Spanish", "Nahuatl"), "en", "Nahuatl → Spanish → English"),
        (("Spanish", "Nahuatl"), "es", "náhuatl → español → inglés"),
        (("Old English", "imitative"), "en", "Old English → English; it imitates a sound"),
        (("imitative",), "en", "it imitates a sound"),
        ((), "en", ""),
    ],
)
def test_a_journey_runs_from_the_oldest_language_to_english(origins, language, journey):
    with translation.override(language):
        assert plain_origin(Card("word", origins=origins)) == journey


def test_a_screen_reader_gets_a_word_for_each_arrow_and_a_name_stays_text():
    assert origin(Card("word", origins=("<b>",))) == (
        '&lt;b&gt;<span aria-hidden="true"> →</span>'
        '<span class="visually-hidden">, then</span> English'
    )


def test_every_known_language_has_its_spanish():
    with translation.override("es"):  # Spanish gives a language no capital, so none is the same.
        assert [name for name in sorted(KNOWN_LANGUAGES) if term(name) == name] == []
