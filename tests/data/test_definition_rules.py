import pytest
from derive.definitions import forms, overrides, webster, wiktionary, wordnet, written
from derive.definitions.model import Sense
from derive.definitions.resolving import Resolver
from derive.definitions.written_checks import Checker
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
    assert rows["stones"][1:9] == ("form", "noun", "plural of", "stone", "", "", "wordnet", "")
    assert (rows["stoned"].pos, rows["stoned"].gloss) == ("verb", "")  # STONE shows that sense.
    rows = resolve({"stone": [stone[0], sense("verb", "pelt", "webster")]}, "stoned")
    assert (rows["stoned"].text, rows["stoned"].gloss) == ("past tense of", "pelt")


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
    assert rows["of"][2:9] == ("preposition", "belonging to", "", "top of it", "", "model", "")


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


def test_further_senses_are_current_distinct_and_fit_for_a_child():
    crane = [
        sense("noun", "a tall wading bird", count=9),
        sense("noun", "a tall bird"),
        sense("noun", "a prostitute"),
        sense("noun", "a siphon", "webster"),
        sense("noun", "a lifting machine", examples=("the crane killed a man", "a crane swung")),
        sense("verb", "stretch the neck"),
    ]
    assert [tuple(one[1:3]) for one in resolve({"crane": crane})["crane"].further] == [
        ("stretch the neck", ""),
        ("a lifting machine", "a crane swung"),
    ]


def test_a_prefix_that_makes_no_meaning_leaves_the_word_undefined():
    assert "prelegal" not in resolve({"legal": [sense("adjective", "lawful")]}, "prelegal")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("hand | n | the end of your arm | Wash your hands.", None),
        ("hand | n | the prehensile end of your arm | Wash your hands.", "not plain: prehensile"),
        ("worship | n | the worshipping of | We worship.", "circular: worshipping"),
        ("hand | n | the end of your arm | Be handy.", "the example must use the word"),
        ("hand | n | the end of your arm | Zork hands.", "not harmless"),
    ],
)
def test_a_written_entry_is_checked(tmp_path, line, fault):
    (tmp_path / "senses.txt").write_text(line)
    [(word, senses)] = written.read(tmp_path / "senses.txt").items()
    checker = Checker({"the", "end", "of", "your", "arm", "worship"}, {"zork"}, {})
    found = list(checker.faults(word, senses))
    assert [each[: len(fault)] for each in found] == ([fault] if fault else [])
