import pytest

from puzzles.wordsearch.clues import suggest
from puzzles.wordsearch.maker import made_puzzles
from tests.support.forms import filled
from wordgames.lexicon.models import Definition

pytestmark = pytest.mark.django_db
MAKE = "/wordsearch/make/"


def form(page):
    return filled(page, f"form[action='{MAKE}']")


def checked(client, words, step="check"):
    return form(client.post(MAKE, {"words": words, "step": step}))


def hidden_words():
    return {word for word, _ in made_puzzles().latest("pk").words}


def define(word, text, **more):
    fields = {"text": text, "kind": "entry", "lemma": "", "further": "", "mature": False} | more
    Definition.objects.update_or_create(word=word, defaults=fields)


def test_columns_are_swapped_a_line_restored_and_a_cell_mended(client):
    sent = checked(client, "English,Spanish\ncat,gato\ndog,pero")
    assert not made_puzzles().exists()
    assert (sent["cell-0-0"], "use-0" in sent) == ("English", False)
    client.post(
        MAKE, sent | {"role-0": "clue", "role-1": "word", "use-0": "on", "cell-2-1": "perro"}
    )
    assert made_puzzles().get().clues == {"Spanish": "English", "gato": "cat", "perro": "dog"}


def test_a_list_that_may_lose_words_is_shown_before_it_is_made(client):
    sent = form(client.post(MAKE, {"words": "cat\tsea lion\towl\ndog\tpolar bear\tbee"}))
    client.post(MAKE, sent | {"role-1": "word", "role-2": "word"})
    assert hidden_words() == {"cat", "sea lion", "owl", "dog", "polar bear", "bee"}


def test_a_made_puzzles_reading_can_be_changed(client):
    made = client.post(MAKE, {"words": "Bonus words\nA1\tcat\tit purrs\nA2\tdog\tit barks"})
    sent = form(client.get(f"{made.url}edit/?check"))
    assert sent["cell-1-2"] == "A1"
    client.post(MAKE, sent | {"use-0": "on"})
    assert hidden_words() == {"Bonus words", "cat", "dog"}


def test_a_table_with_no_column_of_words_is_kept_and_refused(client):
    page = client.post(MAKE, checked(client, "cat\ndog") | {"role-0": ""})
    assert "Choose which column" in page.text
    assert (page.status_code, form(page)["cell-1-0"]) == (400, "dog")


def test_a_list_too_long_for_one_form_comes_back_whole_as_text(client):
    words = "\n".join(f"cat{number}" for number in range(450))
    assert form(client.post(MAKE, checked(client, words) | {"step": "text"}))["words"] == words


def test_suggestions_fill_only_empty_clues(client):
    define("cat", "a pet that purrs")
    sent = checked(client, "dog: my own\nCat\nzzqx", "suggest")
    assert [sent[f"cell-{row}-1"] for row in range(3)] == ["my own", "a pet that purrs", ""]


def test_a_suggestion_is_neither_a_giveaway_nor_mature():
    further = "noun | for grown-ups |  | mature\nnoun | a pet that purrs"
    define("cat", "one of the cats", further=further)
    define("dog", "a doglike animal")
    assert suggest(["cat", "dog"]) == {"cat": "a pet that purrs"}


def test_an_emoji_is_refused_in_a_title_and_dropped_from_a_heading(client):
    assert "can’t be printed" in client.post(MAKE, {"words": "cat", "title": "Pets 🐶"}).text
    client.post(MAKE, {"words": "Week 3 words 🐶\ncat\ndog"})
    assert made_puzzles().get().title == "Week 3 words"
