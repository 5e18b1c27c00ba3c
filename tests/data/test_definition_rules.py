import pytest
from derive.definitions import forms, overrides, webster, wiktionary, wordnet
from derive.definitions.model import Sense
from derive.definitions.resolving import Resolver
from derive.errors import BuildError
from derive.other_suite import source_line


def sense(pos, text, source="wordnet", **more):
    return Sense(pos, text, source, **more)


def resolve(senses, others="", *, blocked=(), rude=(), labels=""):
    words = {*senses, *others.split()}
    resolver = Resolver(words, {*blocked}, {*rude}, {}, senses, overrides=overrides.read(labels))
    return {row.word: row for row in resolver.rows()}


@pytest.mark.parametrize(
    ("word", "ending", "stem", "not_stem"),
    [("hoped", "ed", "hope", "hop"), ("hopped", "ed", "hop", "hope"), ("ring", "ing", None, "re")],
)
def test_a_stem_must_spell_the_form(word, ending, stem, not_stem):
    found = forms.stems(word, ending)
    assert stem in found if stem else found == []
    assert not_stem not in found


def test_a_form_carries_a_gloss_only_when_it_needs_another_sense():
    stone = [sense("noun", "a rock", count=9), sense("verb", "pelt with rocks")]
    rows = resolve({"stone": stone}, "stones stoned")
    assert rows["stones"][1:] == ("form", "noun", "plural of", "stone", "", "", "wordnet", "")
    assert (rows["stoned"].text, rows["stoned"].gloss) == ("past tense of", "pelt with rocks")


def test_an_agent_noun_is_not_a_comparative():
    rows = resolve({"calm": [sense("adjective", "still")]}, "calmer calmest")
    assert rows["calmer"].text == "comparative of"
    rows = resolve({"open": [sense("adjective", "not shut"), sense("verb", "unshut")]}, "opener")
    assert (rows["opener"].kind, rows["opener"].text) == ("parts", "open + -er")


def test_a_form_of_a_built_word_counts_as_parts():
    rows = resolve({"glaze": [sense("verb", "coat")]}, "reglaze reglazed reglazing")
    assert rows["reglaze"].gloss == "to glaze again (glaze: coat)"
    assert rows["reglazed"][1:5] == ("parts", "verb", "re- + glaze + -ed", "reglaze")


def test_unfit_and_improper_senses_give_way_to_the_next():
    senses = [sense("noun", text) for text in ("offensive term for a fool", "a zork", "a bird")]
    assert resolve({"booby": senses}, blocked=["zork"])["booby"].text == "a bird"
    assert resolve({"booby": senses}, rude=["zork"])["booby"].text == "a bird"
    assert resolve({"booby": senses}, rude=["zork", "booby"])["booby"].text == "a zork"


def test_an_example_must_use_the_word():
    run = sense("verb", "go fast", examples=("she dashed off", "he is running"))
    assert resolve({"run": [run]})["run"].example == "he is running"


def test_a_label_picks_or_writes_the_sense():
    senses = {"bat": [sense("noun", "a club"), sense("noun", "a flying mammal")]}
    rows = resolve(senses, "of", labels="bat n ~flying\nof p belonging to | top of it")
    assert rows["bat"].text == "a flying mammal"
    assert rows["of"][2:] == ("preposition", "belonging to", "", "top of it", "", "model", "")


@pytest.mark.parametrize("labels", ["bat x a club", "bat n\nbat v", "bat n ~wing", "bat n club."])
def test_a_bad_label_is_named(labels):
    with pytest.raises(BuildError, match=r"definitions\.txt: .*bat"):
        resolve({"bat": [sense("noun", "a club")]}, labels=labels)


def test_only_senses_marked_as_the_1913_webster_are_taken():
    text = (
        'Zarf \\Zarf"\\, n. [Ar.]\n   1. A holder; as, a zarf.\n      [1913 Webster]\n\n'
        "   2. A sleeve.\n      [1913 Webster +PJC]\n\n   3. A band.\n      [WordNet 1.5]\n\n"
        "Zurf \\Zurf\\, n.\n   See {Zarf}.\n   [1913 Webster]\n"
    )
    senses, pointers = webster.read(text, {"zarf", "zurf"})
    assert senses == {"zarf": [Sense("noun", "A holder", "webster")]}
    assert pointers == {"zurf": "zarf"}


def test_translations_names_and_insults_are_not_wiktionary_glosses():
    text = (
        "bat //bat// <n>\n1. maila\n(sports) A club.\n2. akka\n(derogatory) A crone.\n"
        "bat //bat// <pn>\nBat\nA town.\n"
    )
    assert wiktionary.senses(text, {"bat"}) == {"bat": [Sense("noun", "A club.", "wiktionary")]}


def test_a_wordnet_gloss_parts_from_its_examples_and_drops_quotations():
    gloss = 'go fast; hurry; "run home"; "run, fool"- A. Poet'
    assert wordnet.split_gloss(gloss) == ("go fast; hurry", ("run home",))


@pytest.mark.parametrize(
    "line", ["URIs: http://m.test/debian", "deb http://m.test/debian old main"]
)
def test_another_suite_comes_from_the_machines_own_debian_archive(line):
    sources = f"URIs: http://m.test/debian-security\n{line}\n"
    assert source_line(sources, "trixie").endswith(" http://m.test/debian trixie main\n")
    assert source_line("URIs: http://m.test/node", "trixie") is None


def test_a_form_does_not_spell_its_rude_lemma_unless_it_is_rude_too():
    senses = {"darn": [sense("verb", "mend with thread")]}
    assert set(resolve(senses, "darns darned", rude=["darn", "darns"])) == {"darn", "darns"}


def test_a_plus_label_gives_the_forms_a_sense_and_leaves_the_entry():
    senses = {"bark": [sense("noun", "a tree's skin", count=9), sense("verb", "speak crossly")]}
    rows = resolve(senses, "barked", labels="+bark v to cry as a dog does")
    assert (rows["bark"].text, rows["barked"].gloss) == ("a tree's skin", "to cry as a dog does")


def test_a_grammar_note_does_not_open_a_gloss():
    rows = resolve({"aware": [sense("adjective", "(sometimes followed by `of') knowing")]})
    assert rows["aware"].text == "knowing"


def test_a_loose_prefix_is_not_put_on_a_short_base_of_many_senses():
    many = [sense("noun", f"meaning number {number}") for number in range(13)]
    assert "superfix" in resolve({"fix": many[:1]}, "superfix")
    assert "superfix" not in resolve({"fix": many}, "superfix")
