"""Playing in Spanish, as a learner, and on a maker's puzzle."""

import re

import pytest
from django.test import Client

from accounts.models import Player
from accounts.rate_limits import Limit
from puzzles.grid import LEFT, RIGHT
from puzzles.letters import is_blocked, masked_text
from puzzles.wordsearch.engine.shapes import Shape
from puzzles.wordsearch.models import Find, Solve
from puzzles.wordsearch.views import playing
from tests.puzzles.wordsearch.made import made
from tests.puzzles.wordsearch.playing import BIRDS, Tab, ends, news, soup, texts
from wordgames.lexicon.models import BlockedWord
from wordgames.pages.words.found_words import found_by

pytestmark = pytest.mark.django_db
AVES = f"/es{BIRDS}"


def follow(tab, selector):
    return Tab(tab.client, tab.page.select_one(selector)["href"])


def says(page, word):
    return bool(re.search(rf"\b{re.escape(word)}\b", str(page), re.IGNORECASE))


def test_a_spanish_page_lists_spanish_words_that_open_english_cards(client):
    tab = Tab(client, AVES)
    assert tab.page.html["lang"] == tab.search.language == "es"
    assert tab.page.select_one("header .game-wordsearch[aria-current]")["href"] == "/es/wordsearch/"
    assert texts(tab.page, ".ws-words [lang=es]") == tab.words
    cards = {link.text: link["href"] for link in tab.page.select(".ws-words a")}
    card = "/es/words/{}/?theme=animals/birds".format
    assert cards == {word: card(other) for word, other in tab.search.clues.items()}


def test_switching_language_keeps_the_difficulty_and_both_grids_finds(client):
    english = Tab(client, f"{BIRDS}?difficulty=hard")
    english.find(english.words[0])
    spanish = follow(english, "#ws-language")
    assert (spanish.search.language, spanish.search.difficulty) == ("es", "hard")
    spanish.find(spanish.words[1])
    back = follow(spanish, "#ws-language")
    assert texts(back.page, "s") == english.words[:1]
    assert texts(follow(back, "#ws-language").page, "s") == spanish.words[1:2]
    assert [find.word for find in found_by(Player.objects.get())] == english.words[:1]


@pytest.mark.parametrize("path", [BIRDS, AVES])
def test_a_learner_sees_no_hidden_word_until_it_is_found(client, path):
    plain = Tab(client, path)
    tab = follow(plain, "#ws-learn")
    assert tab.search == plain.search
    hidden = [word for word, clue in tab.search.clues.items() if not says(clue, word)]
    assert len(hidden) > 5
    word, clue = hidden[0], tab.search.clues[hidden[0]]
    hinted = soup(tab.post(hint=tab.words.index(word)))
    assert clue in news(hinted)
    for page in (tab.page.select_one("#ws"), hinted):
        assert [one for one in hidden if says(page, one)] == []
    found = tab.find(word)
    assert texts(found, f".found b[lang={tab.search.language}]") == [word]
    assert [one for one in hidden[1:] if says(found, one) and not says(word, one)] == []
    links = tab.page.select("#ws-levels a, #ws-language")
    assert ["learn=1" in link["href"] for link in links] == [True] * 4


def test_learners_mode_is_kept_until_it_is_left(client):
    plain = Tab(client, BIRDS)
    follow(plain, "#ws-learn")
    later = Tab(client, "/es/wordsearch/")
    assert later.page.select(".ws-clue")
    assert not soup(plain.post(hint=0)).select(".ws-clue")
    assert not follow(later, "#ws-learn").page.select(".ws-clue")
    assert not Tab(client, BIRDS).page.select(".ws-clue")


def test_no_browser_translates_the_grid_or_its_words(client):
    tab = Tab(client, BIRDS)
    tab.find(tab.words[0])
    for path in (BIRDS, f"{BIRDS}?learn=1"):
        game = Tab(client, path).page.select_one("#ws")
        for kept in game.select("[translate=no]"):
            kept.extract()
        assert not game.select("[data-cell]")
        assert set(texts(game, "#ws-words li")) == {"", ", found"}


def test_a_plain_form_stays_in_learners_mode(client):
    tab = Tab(client, f"{AVES}?learn=1")
    assert soup(tab.post(htmx=False, hint=0)).select(".ws-clue")


def test_a_made_puzzle_has_its_directions_and_no_tabs(client):
    tab = Tab(client, made(["otter", "heron"], directions=(RIGHT, LEFT)))
    assert texts(tab.page, ".ws-runs") == ["Words run: across, backwards."]
    assert not tab.page.select("#ws-levels, #ws-learn")
    assert tab.page.select_one("#ws-print")["href"].startswith("/wordsearch/print/?puzzle=made%2F")


def test_clues_and_titles_stay_text_and_the_message_waits_for_the_end(client):
    clues = {"otter": '<img src=x> "swims"', "heron": "It wades"}
    tab = Tab(client, made(clues, clues, title="<i>Pond</i>", message="Well <u>done"))
    assert texts(tab.page, ".ws-words li") == [f"{clue} (5)" for clue in clues.values()]
    assert tab.page.title.text.startswith("<i>Pond</i>")
    assert not tab.page.select("main img, h1 i")
    assert not any(says(tab.page, word) for word in ("otter", "heron", "done"))
    assert not says(tab.find("otter"), "done")
    end = tab.find("heron")
    assert texts(end, ".ws-secret strong") == ["Well <u>done"]
    cells = [map(int, one["data-spare"].split(",")) for one in end.select("[data-spare]")]
    assert "".join(tab.search.grid[row][column] for row, column in cells) == "WELLUDONE"


def test_only_a_makers_real_english_words_have_cards_and_are_collected(client):
    tab = Tab(client, made(["Otter", "zxqvk", "R2D2", "ice cream"]))
    assert [link["href"] for link in tab.page.select(".ws-words a")] == ["/words/otter/"]
    tab.solve()
    assert [find.word for find in found_by(Player.objects.get())] == ["otter"]


def test_a_cell_outside_the_shape_cannot_be_chosen(client):
    tab = Tab(client, made(["otter", "heron"], shape=Shape.HEART, size=12))
    assert len(tab.page.select("[name=cell]")) == len("".join(tab.search.grid).replace(" ", ""))
    refusal = tab.post(cell=["11,0", "11,5"])
    assert (refusal.status_code, Solve.objects.count()) == (400, 0)
    assert "leaves the shape" in refusal.text


@pytest.mark.parametrize(
    ("word", "hit"),
    [("León", True), ("sea-lion", True), ("le on", True), ("leona", False), ("año", False)],
)
def test_a_block_reaches_other_spellings_and_parts_of_phrases(word, hit):
    assert is_blocked(word, frozenset({"leon", "lion", "ano"})) is hit


def test_a_block_masks_whole_words_of_a_text():
    assert masked_text("Moss, mossy (móss)", frozenset({"moss"})) == "••••, mossy (••••)"


def test_a_block_withdraws_a_made_word_and_masks_it_everywhere(client):
    words, clues = ["Sea Móss", "heron"], {"heron": "No moss on it"}
    tab = Tab(client, made(words, clues, title="Moss", message="moss"))
    BlockedWord.objects.create(text="moss")
    assert news(tab.find("Sea Móss")) == "That isn’t on the list."
    tab.find("heron")
    page = Tab(client, tab.action).page
    assert page.select("#ws-finish")
    assert not says(page, "moss") and not says(page, "móss")


def test_a_player_at_their_limit_does_not_use_up_the_classrooms(client, monkeypatch):
    monkeypatch.setattr(playing, "A_PLAYER", Limit("player", 1, 300))
    monkeypatch.setattr(playing, "AN_ADDRESS", Limit("address", 3, 300))
    tab, classmate = Tab(client), Tab(Client())
    replies = [
        one.post(cell=ends(one.answers[word]))
        for one, count in ((tab, 4), (classmate, 2))
        for word in one.words[:count]
    ]
    assert [reply.status_code for reply in replies] == [200, 200, 429, 429, 200, 429]
    assert 0 < int(replies[-1]["Retry-After"]) <= 300
    assert Find.objects.count() == 3


def test_every_print_link_keeps_learners_mode(client):
    for query in ("", "?learn=1"):
        links = Tab(client, AVES + query).page.select('a[href*="/print/"]')
        assert ["learn=1" in link["href"] for link in links] == [bool(query)] * 2


def test_a_clue_has_its_letter_counts_until_it_is_found(client):
    clues = {"ice cream": "Cold", "rock & roll": "Loud"}
    tab = Tab(client, made(clues, clues))
    assert texts(tab.page, ".ws-clue") == ["Cold (3,5)", "Loud (4,4)"]
    assert texts(tab.find("ice cream"), ".ws-clue") == ["Cold", "Loud (4,4)"]
