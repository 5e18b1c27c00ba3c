import re
import tomllib
from itertools import permutations

import pytest

from tests.data.committed import DATA, text_of, tier_rows, words_in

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
    assert len(titles) == len(THEMES) >= 12
    assert {"Birds", "Space", "Mythology", "Musical Terms"} <= titles
    assert THEMES["animals/birds"]["title"] == "Birds"


def test_paths_are_slugs_and_every_group_has_a_title():
    assert all(re.fullmatch("[a-z-]+/[a-z-]+", path) for path in THEMES)
    groups = tomllib.loads(text_of("themes/groups.toml"))
    assert groups.keys() == {path.split("/")[0] for path in THEMES}


@each_theme
def test_a_theme_has_enough_words_that_fit_the_grid(theme):
    assert theme.keys() == {"title", "title_es", "words", "es"}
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
