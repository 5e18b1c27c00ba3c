import pytest

from tests.support.admin import told
from wordgames.core.vocabulary import Tier
from wordgames.lexicon import history
from wordgames.lexicon.admin.themes import findings
from wordgames.lexicon.cards import Dictionary
from wordgames.lexicon.importing.kinds import KINDS
from wordgames.lexicon.missing_definitions import undefined
from wordgames.lexicon.models import (
    BlockedWord,
    ChangeSet,
    Definition,
    Origin,
    Pronunciation,
    Report,
    Theme,
    Word,
    World,
)

BIRDS = [
    *("dove", "pigeon", "eagle", "falcon", "finch", "goose", "hawk", "heron", "magpie", "ostrich"),
    *("parrot", "pelican", "penguin", "puffin", "raven", "robin", "swan", "wren", "crane", "kiwi"),
]


def word(text):
    return Word.objects.get(text=text)


@pytest.fixture
def zorple(db):
    return Word.objects.create(text="zorple", tier=Tier.RARE)


def test_a_real_definition_is_a_words_own_or_its_lemmas(db):
    Definition.objects.create(word="rewren", kind="parts", text="re- + wren", lemma="wren")
    Definition.objects.create(word="zorples", kind="form", text="plural of", lemma="zorple")
    words = ["wren", "wrens", "rewren", "zorple", "zorples"]
    assert undefined(words) == ["rewren", "zorple", "zorples"]


def test_a_theme_or_world_names_its_undefined_words(curator, zorple):
    words, warning = "\n".join([*BIRDS, "zorple"]), "no real definition: zorple."
    assert warning in told(curator.submit("theme/add/", path="animals/x", title="X", words=words))
    assert warning in findings(Theme.objects.get(path="animals/x"))[0]
    page = curator.submit("world/add/", slug="x", title="X", position=9, words=words)
    assert warning in told(page)
    assert warning in curator.open(f"world/{World.objects.get(slug='x').pk}/change/").text
    assert warning in " ".join(KINDS["themes"].plan(words, "animals/y").notes)


def test_a_common_word_with_no_definition_is_named_however_it_comes_about(curator, zorple):
    notes = KINDS["words"].plan("frobnic,common\nflorp,rare\nwrens,common").notes
    assert "no real definition: frobnic." in " ".join(notes)
    assert "definition" not in told(curator.act("word/", "make_epic", [zorple]))
    page = curator.act("word/", "make_common", [zorple, word("wrens")])
    assert "no real definition: zorple." in told(page)
    stone = Definition.objects.filter(word="stone")
    assert "definition: stone." in told(
        curator.act("definition/", "delete_rows", stone, confirmed=1)
    )


@pytest.mark.parametrize("way", ["list", "page", "import"])
def test_a_meaning_typed_over_plural_of_is_the_words_own(curator, vocabulary, way):
    def card_after(text):
        if way == "list":
            curator.submit("definition/?q=wrens.", **{"form-0-text": text})
        elif way == "page":
            curator.edit(Definition.objects.get(word="wrens"), text=text)
        else:
            plan = KINDS["definitions"].plan(f"word,definition,kind,lemma\nwrens,{text},form,wren")
            plan.apply(None, "a test", False)
        return Dictionary(vocabulary, set()).card("wrens")

    assert card_after("the plural of").definition.endswith("(the plural of wren)")
    card = card_after("small brown birds")
    assert (card.definition, card.kind, card.lemma) == ("small brown birds", "entry", "")


def test_a_meaning_cannot_be_called_a_form(curator):
    wren = Definition.objects.get(word="wren")
    assert "ends in “of”" in told(curator.edit(wren, kind="form", lemma="bird"))
    plan = KINDS["definitions"].plan("word,kind,lemma\nwren,form,bird")
    assert "ends in “of”" in plan.verdicts[0].detail


def test_a_large_change_waits_for_a_yes_to_its_true_count(curator):
    rows = Word.objects.filter(text__startswith="j")
    page = curator.act("word/?q=j", "make_epic")
    assert page.select_one("#content h1").text == f"Change {rows.count():,} words?"
    assert "Set the tier to epic" in page.text and not ChangeSet.objects.exists()
    fields = page.select("#content form [name]")
    curator.post("word/?q=j", {field["name"]: field["value"] for field in fields})
    assert set(rows.values_list("tier", flat=True)) == {Tier.EPIC}


@pytest.mark.parametrize(
    ("line", "text", "pos", "note"),
    [
        ("wren,a small bird,noun", "a small bird", "noun", "part of speech was recognised"),
        ("wren\ta small bird\tNoun", "a small bird", "noun", "part of speech was recognised"),
        ("wren,noun,a small, shy bird", "a small, shy bird", "noun", "were joined"),
        ("wren,a small, shy bird", "a small, shy bird", "", "joined as the definition in row 1"),
        ("wren,a bird,noun,It sang.", "a bird", "noun", "left out of row 1"),
        ("wren\ta bird\tIt sang.", "a bird", "", "left out of row 1"),
    ],
)
def test_a_third_item_with_no_header_is_never_taken_silently(db, line, text, pos, note):
    plan = KINDS["definitions"].plan(f"{line}\nowl{line[4]}a night bird")
    assert [(row.text, row.pos) for row in plan.objects] == [(text, pos), ("a night bird", "")]
    assert note in " ".join(plan.notes)


def test_a_renamed_word_keeps_its_card_and_its_forms(curator, zorple):
    rows = [
        Definition.objects.create(word="zorple", text="a fruit"),
        Pronunciation.objects.create(word="zorple", ipa="zɔpl"),
        Origin.objects.create(word="zorple", origins="Latin"),
    ]
    form = Definition.objects.create(word="zorples", kind="form", text="plural of", lemma="zorple")

    def spellings():
        for row in (*rows, form):
            row.refresh_from_db()
        return {*(row.word for row in rows), form.lemma}

    curator.edit(zorple, text="zorpel")
    assert spellings() == {"zorpel"}
    curator.undo()
    assert spellings() == {"zorple"}


def test_the_history_is_searched_by_its_authors_as_shown_and_names_words(curator):
    type(curator.user).objects.filter(pk=curator.user.pk).update(username=None)
    curator.submit(
        "definition/?q=acorn.+wren.", **{"form-0-text": "a nut", "form-1-text": "a bird"}
    )
    with history.recording(None, "By a script") as changes:
        changes.save([BlockedWord(text="moss")])

    def found(term):
        return [cell.text for cell in curator.open(f"changeset/?q={term}").select(".field-reason")]

    assert found(f"Account+{curator.user.pk}") == ["Edited definitions: acorn, wren"]
    assert found("command+line") == ["By a script"]


def test_a_words_history_has_its_blocks(curator):
    curator.act("word/", "block", [word("wren")])
    curator.act("blockedword/?q=wren.", "delete_rows", confirmed=1)
    text = curator.open(f"word/{word('wren').pk}/history/").text
    assert "Added blocked word" in text and "Deleted blocked word" in text


@pytest.mark.parametrize("marker", ["{}. ", "{})\t", "{} ", "• "])
def test_a_words_box_takes_numbers_and_bullets(curator, marker):
    words = "\r\n".join(marker.format(at) + bird for at, bird in enumerate(BIRDS, 1))
    curator.submit("theme/add/", path="animals/x", title="X", words=f"{words} = kivi")
    curator.submit("world/add/", slug="x", title="X", position=9, words=words)
    for row in (Theme.objects.get(path="animals/x"), World.objects.get(slug="x")):
        assert row.words.split() == sorted(BIRDS)


def test_a_blocked_word_with_no_spanish_gets_no_warning_about_its_spanish(db):
    theme = Theme.objects.create(path="animals/x", title="X", words="\n".join(BIRDS))
    BlockedWord.objects.create(text="eagle")
    said = " ".join(findings(theme))
    assert "“eagle” is blocked" in said and "the Spanish for" not in said


def test_a_block_made_outside_the_queue_closes_the_words_reports(curator):
    for text in ("moss", "fern", "reed", "sedge"):
        Report.objects.create(word=text, kind="offensive")
    still_open = Report.objects.filter(closed=False).values_list("word", flat=True)
    curator.submit("blockedword/add/", text="moss")
    curator.act("word/", "block", [word("fern")])
    KINDS["blocked"].plan("reed").apply(None, "an import", skip_refused=False)
    assert set(still_open.all()) == {"sedge"}
    curator.undo()
    assert set(still_open.all()) == {"reed", "sedge"}


def test_an_accent_hides_no_blocked_word_in_a_title(curator):
    BlockedWord.objects.create(text="pajaros")
    birds = Theme.objects.get(path="animals/birds")
    assert "“pajaros” is blocked" in told(curator.edit(birds, title_es="Pájaros"))


def test_an_action_closes_the_words_other_reports_that_it_answers(curator):
    reports = {kind: Report.objects.create(word="moss", kind=kind) for kind in Report.Kind.values}
    Report.objects.create(word="fern", kind="offensive")
    still_open = Report.objects.filter(closed=False)
    curator.act("report/", "block", [reports["offensive"]])
    assert [report.word for report in still_open.all()] == ["fern"]
    curator.undo()
    curator.act("report/", "refuse", [reports["offensive"]])
    assert {report.kind for report in still_open.filter(word="moss")} == {"missing", "definition"}
