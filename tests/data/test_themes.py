import re
import tomllib
from itertools import permutations

import pytest

from tests.data.committed import DATA, text_of, tier_rows, words_in
from wordgames.lexicon.theme_checks import check_theme

THEMES = {
    f"{path.parent.name}/{path.stem}": tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(DATA.glob("themes/*/*.toml"))
}
each_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


@pytest.fixture(scope="module")
def familiar():
    return {word for word, tier, _ in tier_rows() if tier in ("common", "uncommon", "rare")}


def test_the_catalogue_has_the_promised_themes_under_distinct_titles():
    titles = {theme["title"] for theme in THEMES.values()}
    assert len(titles) == len(THEMES) >= 60
    assert {"Birds", "Space", "Mythology", "Musical Terms"} <= titles
    assert THEMES["animals/birds"]["title"] == "Birds"


def test_paths_are_slugs_and_every_group_has_a_title():
    assert all(re.fullmatch("[a-z-]+/[a-z-]+", path) for path in THEMES)
    groups = tomllib.loads(text_of("themes/groups.toml"))
    assert groups.keys() == {path.split("/")[0] for path in THEMES}
    assert len(groups) >= 10
    for titled in (groups, THEMES):
        assert len({each["title_es"] for each in titled.values()} - {""}) == len(titled)


@each_theme
def test_a_theme_has_enough_words_that_fit_the_grid(theme):
    assert theme.keys() - {"senses"} == {"title", "title_es", "words", "es"}
    assert len(theme["words"]) >= 26
    assert [word for word in theme["words"] if not re.fullmatch("[a-z]{4,12}", word)] == []


@each_theme
def test_its_words_are_familiar(theme, familiar):
    assert set(theme["words"]) - familiar == set()


@each_theme
def test_none_lies_inside_another_either_way_round(theme):
    pairs = permutations(theme["words"], 2)
    assert [(short, long) for short, long in pairs if short in long or short[::-1] in long] == []


@each_theme
def test_none_hides_an_unwanted_word(theme):
    unwanted = words_in("blocked-words.txt") + words_in("rude-words.txt")
    text = " ".join(theme["words"])
    assert [word for word in unwanted if word in text or word[::-1] in text] == []


@each_theme
def test_every_word_has_spanish_that_the_admin_would_take(theme):
    assert list(theme["es"]) == theme["words"]
    unwanted = set(words_in("blocked-words.txt") + words_in("rude-words.txt"))
    assert [p.message for p in check_theme(theme["words"], theme["es"], unwanted) if p.fatal] == []


def test_only_the_starfish_outgrows_the_usual_grid():
    spanish = {text for theme in THEMES.values() for text in theme["es"].values()}
    assert {text for text in spanish if len(text.replace(" ", "")) > 12} == {"estrella de mar"}


def test_a_translation_has_its_themes_sense():
    birds = THEMES["animals/birds"]["es"]
    assert birds["dove"] == birds["pigeon"] == "paloma"
    assert (birds["crane"], THEMES["travel/vehicles"]["es"]["crane"]) == ("grulla", "grúa")
