import pytest

from tests.support.admin import told
from wordgames.lexicon.models import BlockedWord, ChangeSet, Theme, ThemeGroup, Translation, World

WORDS = [
    *("dove", "pigeon", "eagle", "falcon", "finch", "goose", "hawk", "heron", "magpie", "ostrich"),
    *("parrot", "pelican", "penguin", "puffin", "raven", "robin", "swan", "wren", "crane", "kiwi"),
]


def add_theme(curator, *lines, path="Animals/ Our Birds"):
    return told(curator.submit("theme/add/", path=path, title="Ours", words="\r\n".join(lines)))


@pytest.fixture
def theme(curator):
    add_theme(curator, "dove = paloma", "eagle = águila", "pigeon", *WORDS[3:])
    return Theme.objects.get(path="animals/our-birds")


def spanish(theme):
    return dict(Translation.objects.filter(theme=theme.pk).values_list("word", "spanish"))


def test_a_theme_is_saved_with_its_spanish_and_its_warnings_are_told(curator):
    said = add_theme(curator, " DOVE =Paloma", "pigeon\tpaloma", "", "hawks", *WORDS[2:])
    assert "“dove” and “pigeon” are both “paloma”" in said
    assert "“hawk” lies inside “hawks”" in said and "stay English: crane," in said
    theme = Theme.objects.get(path="animals/our-birds")
    assert theme.words.split("\n") == sorted([*WORDS, "hawks"])
    assert spanish(theme) == {"dove": "paloma", "pigeon": "paloma"}


def test_a_faulty_theme_is_refused_with_every_reason(curator):
    BlockedWord.objects.create(text="moss")
    said = add_theme(curator, "owl", "wren", "Wren", "moss", "dove = 7", path="nowhere/birds")
    for reason in ("has 4", "4 to 12", "2 times", "“moss” is blocked", "only letters", "no group"):
        assert reason in said
    assert not ChangeSet.objects.exists()


def test_editing_a_theme_and_its_spanish_is_one_entry(curator, theme):
    curator.edit(theme)
    assert ChangeSet.objects.count() == 1
    curator.edit(
        theme, words="\n".join(["crow = cuervo", "dove = tórtola", "duck", *WORDS[3:]]) + "\nlark"
    )
    assert spanish(theme) == {"crow": "cuervo", "dove": "tórtola"}
    curator.undo()
    assert spanish(theme) == {"dove": "paloma", "eagle": "águila"}


def test_a_deleted_theme_comes_back_with_its_translations(curator, theme):
    curator.post(f"theme/{theme.pk}/delete/", {"confirmed": 1})
    assert spanish(theme) == {}
    curator.undo()
    assert spanish(theme) == {"dove": "paloma", "eagle": "águila"}


def test_retitling_in_the_list_keeps_the_translations(curator, theme):
    curator.submit("theme/?q=our-birds", **{"form-0-title_es": "Aves"})
    assert Theme.objects.get(pk=theme.pk).title_es == "Aves" and len(spanish(theme)) == 2


def test_a_translation_is_checked_in_its_own_list(curator, theme):
    def add(word, spanish):
        return told(curator.submit("translation/add/", theme=theme.pk, word=word, spanish=spanish))

    assert "isn’t a word of Ours" in add("cat", "gato")
    assert "already" in add("Dove", "tórtola")
    assert "are both “paloma”" in add("pigeon", " PALOMA ")
    path = f"translation/?theme__id__exact={theme.pk}"
    assert "only letters" in told(curator.submit(path, **{"form-0-spanish": "a=b"}))


def test_the_last_theme_and_a_group_in_use_stay(curator):
    assert "at least one theme" in told(curator.act("theme/", "delete_rows", confirmed=1))
    animals = ThemeGroup.objects.filter(slug="animals")
    assert "still has" in told(curator.act("themegroup/", "delete_rows", animals, confirmed=1))


def test_a_world_takes_only_words_that_wordfren_can_plant(curator):
    def add(*more):
        fields = {"slug": "Aviary", "title": "Aviary", "position": 99}
        return told(curator.submit("world/add/", **fields, words=", ".join([*WORDS, *more])))

    said = add("zorple", "albatross")
    assert "“zorple” isn’t a word that" in said and "“albatross” must have 4 to 8" in said
    add("EMAIL")
    assert World.objects.get(slug="aviary").words.split() == sorted([*WORDS, "email"])


def test_a_group_has_a_spanish_title(curator):
    curator.submit("themegroup/add/", slug="ours", title="Ours", title_es="Nuestros")
    assert ThemeGroup.objects.get(slug="ours").title_es == "Nuestros"


def test_the_addresses_of_made_and_numbered_puzzles_are_refused(curator):
    assert "is kept for" in told(curator.submit("themegroup/add/", slug="Made", title="Made"))
    assert "is kept for" in add_theme(curator, *WORDS, path="made/birds")
    assert "only digits" in add_theme(curator, *WORDS, path="animals/101")
    assert not ChangeSet.objects.exists()
