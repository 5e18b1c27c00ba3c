import pytest
from check_themes import ACCEPTED, Dictionaries, read_accepted, read_pairs, report
from derive.definitions.wiktionary import translations
from derive.errors import BuildError
from derive.hunspell import spellings

from tests.data.committed import DATA

BOOKS = Dictionaries(
    {"eagle", "boots"}, {"águila", "botas"}, {"eagle": {"águila"}, "boot": {"bota"}}
)


@pytest.mark.parametrize(
    ("word", "spanish", "failed"),
    [
        ("eagle", "águila", []),
        ("boots", "botas", []),
        ("eagle", "botas", ["translation"]),
        ("eagle", "aguila", ["spanish", "translation"]),
        ("eagle", "", ["spanish", "translation"]),
        ("eagel", "águila", ["english", "translation"]),
    ],
)
def test_each_dictionary_catches_its_own_mistake(word, spanish, failed):
    assert BOOKS.failed(word, spanish) == failed


def test_a_doubt_fails_until_it_is_accepted_and_so_does_a_needless_acceptance(capsys):
    pairs, doubt = [("a/b", "eagle", "botas")], ("translation", "eagle", "botas")
    assert report(pairs, BOOKS, set()) == 1
    assert "a/b; FreeDict has águila" in capsys.readouterr().out
    assert report(pairs, BOOKS, {doubt}) == 0
    assert "translation: 0 agree, 1 accepted, 0 open" in capsys.readouterr().out
    assert report([], BOOKS, {doubt}) == 1


def test_an_affix_needs_its_flag_and_its_condition():
    affixes = "SFX S Y 2\nSFX S 0 s [aeo]\nSFX S z ces z\nPFX r Y 1\nPFX r 0 re/S .\n"
    found = spellings("3\nluz/S\nbota/Sr\nmesa\n", affixes)
    assert found == {"luz", "luces", "bota", "botas", "rebota", "mesa"}


def test_translations_come_from_every_sense_and_never_from_a_gloss():
    text = "bat /bat/ <n>\n1. murciélago\nA mammal, small.\n2. bate, pala\nA club.\n"
    assert translations(text) == {"bat": {"murciélago", "bate", "pala"}}


def test_every_accepted_pair_is_in_a_theme():
    pairs = {(word, spanish) for _, word, spanish in read_pairs(DATA)}
    assert {(word, spanish) for _, word, spanish in read_accepted(ACCEPTED)} <= pairs


def test_a_bad_row_is_named(tmp_path):
    (path := tmp_path / "accepted.tsv").write_text("french\teagle\taigle\n")
    with pytest.raises(BuildError, match="french"):
        read_accepted(path)
