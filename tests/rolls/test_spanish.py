"""RWGdle under /es/."""

import pytest
from django.test import Client
from django.utils import translation

from accounts import games
from rolls.engine.cards import CARDS
from rolls.models import Roll
from rolls.wording import translated_note
from tests.rolls.dealt import next_word
from tests.rolls.test_views import HTMX, cards_of, soup, text
from tests.support.accounts import account, client_of
from tests.support.spanish import english_in, english_in_text
from wordgames.lexicon.models import BlockedWord
from wordgames.web.days import today

pytestmark = [pytest.mark.django_db, pytest.mark.once]

NAMES = ["BenWesty", "strengths", "coffee"]
ENGLISH = "Las palabras de RWGdle y sus definiciones están en inglés."


def english(page):
    """Leaves out the parts that every game shares."""
    for shared in page.select(".after-play, .of-games"):
        shared.extract()
    spoken = " ".join(tag["data-say"] for tag in page.select("[data-say]"))
    return english_in(f"<body>{page}{spoken}</body>", NAMES)


def main(client, path):
    return soup(client.get(f"/es{path}")).main


def test_every_card_and_family_has_a_spanish_name_of_its_own_and_a_rule():
    texts = {text for card in CARDS for text in (card.name, card.description, card.family)}
    with translation.override("es"):
        assert [text for text in texts if translation.gettext(text) == text] == []
        assert len({translation.gettext(card.name) for card in CARDS}) == len(CARDS)
        assert list(map(translated_note, ["5 in a row", "Japanese", "Ba · Co · N"])) == [
            "5 seguidas",
            "japonés",
            "",
        ]


@pytest.mark.parametrize("logged_in", [False, True])
def test_every_page_is_in_spanish_and_a_roll_is_stored_in_english(logged_in):
    client = client_of(account("Pat")) if logged_in else Client()
    pages = [main(client, path) for path in ("/roll/", "/roll/history/", "/roll/score/")]
    assert ENGLISH in pages[0].text
    with next_word("strengths"):
        reveal = soup(client.post("/es/roll/", headers=HTMX))
    cards = cards_of(reveal)
    assert cards[0].h2.text == "9 letras"
    later = ("/roll/", "/roll/history/", f"/roll/history/{today()}/", "/cards/")
    pages += [reveal, *cards, *(main(client, path) for path in later)]
    pages += [main(client, "/cards/?show=collected"), main(client, "/roll/score/?word=tycoon")]
    pages += main(client, "/").select(
        ".home-top.game-roll, .home-games .game-roll > p:not(.home-done)"
    )
    assert [text for page in pages for text in english(page)] == []
    links = {link["href"] for page in pages for link in page.select("a[href^='/']")}
    assert {link for link in links if not link.startswith("/es/")} == set()
    roll = Roll.objects.get()
    assert (roll.tier, roll.hits[0].name) == ("Common", "Inside")
    assert "5 in a row" in [hit.note for hit in roll.hits]
    BlockedWord.objects.create(text="strengths")
    assert english(main(client, "/roll/")) == []


def test_the_help_says_that_the_words_are_english_only_in_spanish(client):
    page = main(client, "/how-to-play/roll/")
    assert ENGLISH in page.text
    assert [text for part in page.select(".panel") for text in english(part)] == []
    assert "in English" not in soup(client.get("/how-to-play/roll/")).main.text


def test_what_is_shared_counted_or_refused_is_in_spanish(client):
    with next_word("coffee"):
        page = soup(client.post("/es/roll/", follow=True))
    assert page.textarea.text.splitlines()[1] == "193\xa0536 puntos con 6 cartas"
    assert text(page, ".verdict h2") == ["Tirada común"]
    game, result = games.get("roll"), Roll.objects.get().result
    with translation.override("es"):
        summary = game.summary(result, set())
        said = [summary.sentence, summary.tiles_said, summary.pitch, summary.invitation]
        said += [game.share_line(result, set()), game.statistic(result, today(), set()).detail]
        said += map(str, [game.description, game.aim, game.measure.note])
    said.append(client.get("/es/roll/2025-06-01/result/", headers=HTMX).text)
    assert english_in_text(" ".join(said), NAMES) == []
    assert "no está en el diccionario" in client.get("/es/roll/score/?word=zzq").text
    assert "vale en WordFren" in client.get("/es/roll/score/?word=blog").text
