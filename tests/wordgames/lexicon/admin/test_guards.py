"""What holds whichever way a list is changed: by a form, an action, an import or an undo."""

import pytest

from tests.support.admin import told
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.common_words import count_common
from wordgames.lexicon.importing.kinds import KINDS
from wordgames.lexicon.models import (
    BlockedWord,
    ChangeSet,
    Report,
    RudeWord,
    Theme,
    ThemeGroup,
    Word,
)
from wordgames.lexicon.models.lists import FEWEST_COMMON, TOO_FEW_COMMON

MAMMALS = (
    "otter badger weasel stoat ferret rabbit hamster gerbil squirrel hedgehog "
    "mink marmot vole shrew mouse mole lemming chipmunk skunk meerkat"
)


def import_theme(path):
    KINDS["themes"].plan(MAMMALS.replace(" ", "\n"), path).apply(None, path, skip_refused=False)
    return ChangeSet.objects.first()


def test_the_history_names_an_admin_who_has_no_username(curator):
    curator.submit("blockedword/add/", text="moss")
    assert curator.open("changeset/").select_one(".field-by").text == "Root"
    type(curator.user).objects.update(username=None, email="pat.lee@example.org")
    name = f"pat.lee (account {curator.user.pk})"
    entry, row = ChangeSet.objects.get(), BlockedWord.objects.get(text="moss")
    searches = [f"changeset/?q={term}" for term in ("Pat.Lee", name)]
    for path in (*searches, f"changeset/{entry.pk}/change/", f"blockedword/{row.pk}/history/"):
        page = curator.open(path)
        assert name in page.select_one("#content").text
        assert "example.org" not in page.text


def test_a_rename_a_move_and_an_undone_unblocking_close_reports_too(curator):
    curator.submit("blockedword/add/", text="sedge")
    curator.act(
        "blockedword/", "delete_rows", BlockedWord.objects.filter(text="sedge"), confirmed=1
    )
    for text in ("moss", "fern", "reed", "sedge"):
        Report.objects.create(word=text, kind="offensive")
    curator.undo()
    curator.edit(BlockedWord.objects.create(text="mosx"), text="moss")
    curator.act("rudeword/", "block", [RudeWord.objects.create(text="fern")])
    assert [report.word for report in Report.objects.filter(closed=False)] == ["reed"]


def test_undoing_an_import_keeps_its_group_only_while_another_theme_is_in_it(curator):
    first, _ = import_theme("zoo/one"), import_theme("zoo/two")
    assert "Undid" in told(curator.undo(first))
    assert [theme.path for theme in Theme.objects.filter(path__startswith="zoo/")] == ["zoo/two"]
    assert ThemeGroup.objects.filter(slug="zoo").exists()
    curator.undo(import_theme("park/one"))
    assert not ThemeGroup.objects.filter(slug="park").exists()


def test_no_undo_leaves_a_theme_without_its_group(curator):
    curator.submit("themegroup/add/", slug="zoo", title="Zoo")
    added = ChangeSet.objects.get()
    import_theme("zoo/one")
    assert "still has themes" in told(curator.undo(added))
    curator.act("theme/", "delete_rows", Theme.objects.filter(path="zoo/one"), confirmed=1)
    deleted = ChangeSet.objects.first()
    assert "Undid" in told(curator.undo(added))
    assert "belongs to a deleted group" in told(curator.undo(deleted))
    assert not Theme.objects.filter(path="zoo/one").exists()


@pytest.mark.parametrize("path", ["Animals/Small mammals", " /animals / small  mammals/ "])
def test_an_imports_path_is_tidied_as_the_forms_is(db, path):
    rows = "".join(f"{word},{path}\n" for word in MAMMALS.split())
    [theme] = KINDS["themes"].plan(f"word,theme\n{rows}").objects
    assert theme.path == "animals/small-mammals"
    import_theme(path)
    assert Theme.objects.get(path=theme.path).title == "Small Mammals"


def test_no_change_to_one_word_leaves_too_few_common_ones(curator):
    curator.submit("word/add/", text="zorple", tier=Tier.COMMON)
    common = Word.objects.filter(tier=Tier.COMMON, accepted=True)
    last_kept = common.order_by("-text")[FEWEST_COMMON - 1]
    common.filter(text__lt=last_kept.text).update(tier=Tier.RARE)
    word = Word.objects.get(text="water")
    report = Report.objects.create(word="water", kind=Report.Kind.NOT_A_WORD)
    replies = [
        curator.edit(word, tier=Tier.RARE),
        curator.edit(word, accepted=""),
        curator.post(f"word/{word.pk}/delete/", {"confirmed": 1}),
        curator.act("report/", "refuse", [report]),
        curator.undo(),
    ]
    assert [TOO_FEW_COMMON in told(reply) for reply in replies] == [True] * 5
    assert count_common() == FEWEST_COMMON
    assert "changed successfully" in told(curator.edit(word, everyday=""))
