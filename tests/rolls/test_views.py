import re
from datetime import UTC, datetime
from math import prod

import pytest
import time_machine
from bs4 import BeautifulSoup
from django.test import Client

from accounts.models import Player
from accounts.share_links import link_to
from rolls.models import Roll
from tests.rolls.dealt import next_word
from wordgames.lexicon.models import BlockedWord
from wordgames.web.dictionary import dictionary_now

HTMX = {"HX-Request": "true"}
pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(db):
    with time_machine.travel(datetime(2026, 12, 31, 23, 58, tzinfo=UTC), tick=False) as clock:
        yield clock


def soup(reply):
    assert reply.status_code == 200
    return BeautifulSoup(reply.text, "html.parser")


def text(page, selector):
    return [" ".join(part.text.split()) for part in page.select(selector)]


def generate(client, word):
    with next_word(word):
        return soup(client.post("/roll/", headers=HTMX))


def cards_of(reveal):
    return reveal.select(".deck .card")


def test_a_newcomer_sees_generate_the_countdown_and_the_credit_and_nothing_is_stored(client):
    page = soup(client.get("/roll/"))
    assert text(page, "h1") == ["RWGdle #730"]
    assert text(page, "form button") == ["Generate"]
    assert text(page, "header [role=timer]") == ["0:02:00"]
    assert "BenWesty123" in page.footer.text
    assert not Player.objects.exists()


def test_a_plain_form_leads_to_the_whole_result(client):
    with next_word("coffee"):
        page = soup(client.post("/roll/", follow=True))
    assert text(page, "[data-score]") == ["193,536"]
    assert text(page, ".verdict h2") == [f"{Roll.objects.get().tier} roll"]
    assert text(page, ".definition") == [f"coffee {dictionary_now().card('coffee').definition}"]
    assert "ffee" in text(page, ".hits mark")
    hit, missed = text(page, ".hits h3")[2:], text(page, ".misses h3")
    missed += text(page, ".missed-origins li")
    assert len({*hit, *missed}) == len(hit) + len(missed) == 82
    assert set(text(page, ".misses .value")) == {"—"}


def test_the_results_figures_add_up(client):
    generate(client, "pares")
    page = soup(client.get("/roll/"))

    def numbers(selector):
        digits = re.findall(r"\d[\d,]*", " ".join(text(page, selector)))
        return [int(number.replace(",", "")) for number in digits]

    assert [prod(numbers(".hits .value"))] == numbers(".sum") == [Roll.objects.get().score]
    assert text(page, ".breakdown h2") == ["12 of 82 cards hit", "70 of 82 cards missed"]
    assert len(page.select(".hits a")) == 12
    generate(client := Client(), "planetoid")
    page = soup(client.get("/roll/"))
    *others, _median = numbers(".place p")
    assert sum(others) + 1 == numbers(".place h2")[1]


def test_a_tier_always_says_what_it_is_a_tier_of(client):
    welcome = soup(client.get("/roll/"))
    generate(client, "pares")
    paths = ("/roll/", "/roll/history/", "/cards/", "/how-to-play/roll/", "/leaderboard?game=roll")
    pages = [welcome, *(soup(client.get(path)) for path in paths)]
    said = " ".join(" ".join(text(page, "main")) for page in pages)
    assert set(re.findall(r"(?:Common|Uncommon|Rare|Epic|Mythic)\b\W*(\w+)", said)) == {
        "roll",
        "card",
    }
    assert not pages[-1].select("[class*=tier-] .word")


def test_the_reveal_goes_from_tiles_to_length_to_the_best_card(client):
    reveal = generate(client, "coffee")
    assert text(reveal, ".tile") == ["c3", "o1", "f4", "f4", "e1", "e1"]
    assert "193,536" not in str(reveal)
    first, *_, last = cards_of(reveal)
    assert (first.h2.text, first.li["data-total"]) == ("6 letters", "112")
    assert (last.h2.text, last.li["data-lit"]) == ("Double twins", "2 3 4 5")
    assert last.li["data-total"] == "193536"


def test_a_reveal_brings_its_cards_and_fetches_only_the_result(client):
    reveal = generate(client, "coffee")
    assert [one["hx-get"] for one in reveal.select("[hx-get]")] == ["/roll/2026-12-31/result/"]
    assert reveal.select("[data-last]") == reveal.select(".card[hidden]")[-1:]


def test_each_card_can_still_be_fetched_by_itself_and_asks_for_the_next(client):
    reveal, fetched, path = generate(client, "coffee"), [], "/roll/2026-12-31/reveal/0/"
    while path:
        fetched.append(soup(client.get(path, headers=HTMX)).article)
        path = fetched[-1].get("hx-get")
    assert [one.text for one in fetched] == [one.text for one in reveal.select(".card")]
    assert [one for one in fetched if one.has_attr("data-last")] == fetched[-1:]


def test_a_big_hand_groups_its_repeats_and_is_paced_more_quickly(client):
    cards = cards_of(generate(client, "pares"))
    names = [card.h2.text for card in cards]
    assert len(names) == len(set(names))
    totals = [int(match["data-total"]) for card in cards for match in card.select("li")]
    assert len(totals) == 1 + len(Roll.objects.get().cards) == 30
    assert totals == sorted(set(totals))
    assert totals[-1] == 64_939_905_515_520_000
    planned = sum(
        int(c["data-hold"]) + int(c["data-step"]) * len(c.select("li")[1:]) for c in cards
    )
    assert planned < 22_000
    other = Client()
    small = cards_of(generate(other, "strengths"))
    assert int(cards[0]["data-hold"]) < int(small[0]["data-hold"])


def test_generate_again_shows_the_saved_word_until_midnight_utc(client, clock):
    generate(client, "coffee")
    clock.shift(119)
    again = generate(client, "banana")
    assert again.select_one(".rolled")["aria-label"] == "coffee"
    assert "already rolled today" in again.text
    clock.shift(1)
    assert text(soup(client.get("/roll/")), "form button") == ["Generate"]
    fresh = generate(client, "banana")
    assert fresh.select_one(".rolled")["aria-label"] == "banana"
    assert text(fresh, "[hx-swap-oob] h1") == ["RWGdle #731"]


def test_a_reveal_runs_on_past_midnight(client, clock):
    reveal = generate(client, "queue")
    clock.shift(300)
    assert cards_of(reveal)[-1].select("li")[-1]["data-total"] == "26880"
    result = soup(client.get(reveal.select_one("[data-result]")["hx-get"], headers=HTMX))
    assert text(result, "[data-score]") == ["26,880"]


def test_the_sixty_first_request_of_a_minute_is_refused(client, clock):
    assert {client.post("/roll/").status_code for _ in range(60)} == {302}
    refused = Client().post("/roll/", headers=HTMX)
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    assert "Try again in 60 seconds" in refused.text
    assert Client(REMOTE_ADDR="192.0.2.7").post("/roll/").status_code == 302
    clock.shift(60)
    assert client.post("/roll/").status_code == 302


def test_the_share_text_has_the_word_score_and_standing(client):
    generate(client, "pares")
    assert soup(client.get("/roll/")).textarea.text.splitlines() == [
        "RWGdle #730 🎲 PARES",
        "64,939,905,515,520,000 points from 12 cards",
        "★★★★★ Mythic roll, beats 99.9%",
        link_to([Roll.objects.get().result], "/roll/"),
    ]


def test_a_rude_word_is_dealt_but_not_bragged_of(client):
    generate(client, "shit")
    page = soup(client.get("/roll/"))
    assert page.dfn.text == "shit"
    assert page.textarea.text.startswith("RWGdle #730 🎲 ••••\n")


def everything_shown(client):
    reveal = soup(client.get("/roll/2026-12-31/reveal/", headers=HTMX))
    parts = [soup(client.get("/roll/")), reveal, *cards_of(reveal)]
    return " ".join(f"{part} {part.text}" for part in parts).lower()


def test_a_rolled_word_that_is_blocked_later_is_masked_and_keeps_its_score(client):
    generate(client, "bacon")
    before = text(soup(client.get("/roll/")), "[data-score]")
    assert "ba · co · n" in everything_shown(client)
    BlockedWord.objects.create(text="bacon")
    page, shown = soup(client.get("/roll/")), everything_shown(client)
    assert text(page, ".rolled .tile") == ["•"] * 5
    assert text(page, "[data-score]") == before
    assert not page.select(".chip, textarea")
    assert "bacon" not in shown
    assert "ba · co · n" not in shown


def test_home_invites_nobody_to_roll_again_once_their_word_is_blocked(client):
    generate(client, "bacon")
    BlockedWord.objects.create(text="bacon")
    tile = soup(client.get("/")).select_one(".home-games .game-roll")
    assert "•••••" in tile.text
    assert text(tile, ".home-done, .button") == ["Done today"]


def test_a_named_word_that_is_blocked_later_is_neither_named_nor_lit(client):
    generate(client, "bookkeeper")
    assert "keeper" in text(soup(client.get("/roll/")), "mark")
    BlockedWord.objects.create(text="keeper")
    page = soup(client.get("/roll/"))
    assert "keeper" not in text(page, "mark, .chip")
    assert "••••••" in text(page, ".chip")
    assert text(page, "[data-score]") == ["8,515,584"]
    assert 'data-lit="4 5 6 7 8 9"' not in everything_shown(client)


def test_a_saved_roll_keeps_a_card_that_has_left_the_game(client):
    generate(client, "queue")
    roll = Roll.objects.get()
    roll.cards[0] |= {"name": "Retired", "key": "Gone"}
    roll.save()
    assert "Retired" in text(soup(client.get("/roll/")), ".hits h3")


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("2026-12-31/reveal/99/", "no such card"),
        (f"2026-12-31/reveal/{10**30}/", "no such card"),
        ("2026-12-30/result/", "no roll for 2026-12-30"),
        ("2027-01-01/result/", "isn’t out yet"),
        ("2026-02-30/reveal/", "not a day of the calendar"),
        ("soon/reveal/0/", "not a date"),
    ],
)
def test_a_wrong_address_gets_a_404_that_says_why(client, path, message):
    generate(client, "queue")
    for headers in (HTMX, {}):
        reply = client.get(f"/roll/{path}", headers=headers)
        assert reply.status_code == 404
        assert message in reply.text


def test_a_fragment_is_its_owners_and_is_never_a_page_by_itself(client):
    generate(client, "queue")
    assert Client().get("/roll/2026-12-31/result/", headers=HTMX).status_code == 404
    assert client.get("/roll/2026-12-31/result/").url == "/roll/"


def test_a_bad_request_to_generate_deals_nothing(client):
    assert client.put("/roll/").status_code == 405
    assert client.post("/roll/", {"word": "x" * 70_000}).status_code == 413
    assert Client(enforce_csrf_checks=True).post("/roll/").status_code == 403
    assert not Roll.objects.exists()
