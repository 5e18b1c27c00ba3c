from django.utils import translation

from wordgames.core.phrases import Grouped, Phrase
from wordgames.web.phrases import translated


def test_a_phrases_thousands_are_marked_as_its_language_does():
    phrase = Phrase("That list is too long. The limit is %(rows)s rows.", rows=Grouped(1_048_576))
    assert "1,048,576" in str(phrase) and "1,048,576" in translated(phrase)
    with translation.override("es"):
        assert "1\N{NO-BREAK SPACE}048\N{NO-BREAK SPACE}576" in translated(phrase)
