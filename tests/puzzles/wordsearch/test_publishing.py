from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from urllib.request import urlopen

import pytest
from django.test import Client

from accounts.models import Result
from puzzles.wordsearch import publishing
from puzzles.wordsearch.engine import RULES_VERSION
from puzzles.wordsearch.models import WordSearch
from tests.puzzles.wordsearch.checker import faults
from tests.puzzles.wordsearch.playing import BIRDS, Tab, news, soup, texts
from wordgames.core.days import ONE_DAY
from wordgames.lexicon.models import BlockedWord
from wordgames.web.days import today


def rows():
    return list(WordSearch.objects.order_by("pk").values())


@pytest.fixture
def edit_themes(monkeypatch, vocabulary):
    """From the call on, every theme lacks its first five words."""
    themes = {path: replace(one, words=one.words[5:]) for path, one in vocabulary.themes.items()}
    edited = replace(vocabulary, themes=themes)
    return lambda: monkeypatch.setattr(publishing, "vocabulary", lambda edition: edited)


def test_the_first_request_stores_all_three_grids_with_their_origins(client, db, settings):
    settings.PUZZLE_SALT = "pepper"
    client.get("/wordsearch/2025-03-01/")
    client.get(BIRDS)
    stored = WordSearch.objects.values_list("seed", "difficulty", "edition", "rules_version")
    assert sorted(stored) == [
        (seed, level, 1, version)
        for seed, version in [("2025-03-01pepper", 1), ("animals/birds", RULES_VERSION)]
        for level in ("easy", "hard", "medium")
    ]


def test_storing_ahead_twice_changes_nothing(db):
    publishing.store_ahead(today() + ONE_DAY)
    before = rows()
    publishing.store_ahead(today() + ONE_DAY)
    assert len(before) == 6
    assert rows() == before


def test_an_edit_replaces_a_coming_day_but_no_published_puzzle(client, db, edit_themes):
    client.get(BIRDS)
    for day in (today(), today() + ONE_DAY):
        publishing.store_ahead(day)
    before = rows()
    edit_themes()
    for day in (today(), today() + ONE_DAY):
        publishing.store_ahead(day)
    client.get(BIRDS)
    after = rows()
    assert len(after) == 15
    assert after[:9] == before[:9]
    assert after[9]["words"] != before[9]["words"]


def test_a_stored_coming_day_can_be_neither_seen_nor_played(client, db):
    tomorrow = today() + ONE_DAY
    publishing.store_ahead(tomorrow)
    move = {"puzzle": rows()[0]["id"], "hint": 0}
    assert client.get(f"/wordsearch/{tomorrow}/").status_code == 404
    assert client.post(f"/wordsearch/{tomorrow}/", move).status_code == 404
    assert client.post("/wordsearch/", move).status_code == 404


def test_the_loser_of_a_race_to_store_takes_the_winners_grid(client, db, monkeypatch):
    draft = publishing._draft_theme

    def draft_and_be_overtaken(*origin):
        WordSearch.objects.bulk_create(draft(*origin))
        return draft(*origin)

    monkeypatch.setattr(publishing, "_draft_theme", draft_and_be_overtaken)
    assert client.get(BIRDS).status_code == 200
    assert WordSearch.objects.count() == 3


def test_twelve_first_requests_at_once_store_one_set(site):
    def open_birds(_):
        with urlopen(site + BIRDS) as reply:
            return reply.status

    with ThreadPoolExecutor(12) as pool:
        assert list(pool.map(open_birds, range(12))) == [200] * 12
    assert WordSearch.objects.filter(name="animals/birds").count() == 3


def test_blocking_a_listed_word_gives_newcomers_new_grids(client, db):
    old = Tab(client)
    BlockedWord.objects.create(text=old.words[0])
    easy, hard = (Tab(client, f"{BIRDS}?difficulty={level}") for level in ("easy", "hard"))
    assert set(old.words) - set(easy.words) == {old.words[0]}
    assert easy.words == hard.words
    assert faults(hard.search.grid, hard.search.puzzle.words, "hard", {old.words[0]}) == []
    refusal = old.post(hint=1)
    assert refusal.status_code == 409
    assert "has been replaced" in refusal.text


def test_blocking_a_word_in_the_fill_replaces_only_that_grid(client, db):
    old = Tab(client)
    stray = old.search.grid[0].lower()
    BlockedWord.objects.create(text=stray)
    new = Tab(client)
    assert new.words == old.words
    assert faults(new.search.grid, new.search.puzzle.words, "medium", {stray}) == []
    assert list(WordSearch.objects.exclude(replaced_at=None)) == [old.search]


def test_a_player_under_way_finishes_the_old_grid_without_the_blocked_word(client, db):
    tab = Tab(client)
    blocked, *others = tab.words
    tab.post(hint=0)
    BlockedWord.objects.create(text=blocked)
    assert Tab(Client()).search != tab.search

    mine = Tab(client)
    assert mine.search == tab.search
    assert blocked not in str(mine.page)
    assert texts(mine.page, ".withdrawn") == ["•" * len(blocked) + " withdrawn"]
    assert news(tab.find(blocked)) == "That isn’t on the list."
    for word in others:
        tab.find(word)
    assert Result.objects.get().finished


def test_a_player_whose_last_word_is_blocked_can_still_finish(client, db):
    tab = Tab(client)
    for word in tab.words[1:]:
        tab.find(word)
    BlockedWord.objects.create(text=tab.words[0])
    assert texts(Tab(client).page, "[name=finish]") == ["Finish the puzzle"]
    assert texts(soup(tab.post(finish=1)), ".stats dd")[0] == str(len(tab.words) - 1)


def test_a_theme_blocked_down_to_too_few_words_says_so(client, db, vocabulary):
    for word in vocabulary.themes["animals/birds"].words[3:]:
        BlockedWord.objects.create(text=word)
    response = client.get(BIRDS)
    assert response.status_code == 404
    assert "only 3 words" in response.text
