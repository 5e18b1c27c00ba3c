import pytest

from tests.support.accounts import account
from tests.support.admin import Curator, listed, told
from wordgames.lexicon import history
from wordgames.lexicon.models import ChangeSet, Theme, Translation, Word
from wordgames.lexicon.undoing import CannotUndo, undo

pytestmark = pytest.mark.django_db


def save(*rows, author=None):
    with history.recording(author, "Saved") as changes:
        changes.save(rows)
    return changes.entry


def delete(*rows):
    with history.recording(None, "Deleted") as changes:
        changes.delete(rows)
    return changes.entry


def tiers():
    return dict(Word.objects.filter(text__startswith="zorp").values_list("text", "tier"))


def test_a_block_that_touches_a_row_many_times_is_undone_and_redone_whole():
    old = Word.objects.create(text="zorpold", tier=1)
    with history.recording(None, "Mixed") as changes:
        changes.save([new := Word(text="zorpnew", tier=2)])
        new.tier = old.tier = 3
        changes.save([new, old])
        changes.delete([old])
        changes.save([Word(text="zorpold", tier=5)])
    undone = undo(changes.entry, None)
    assert tiers() == {"zorpold": 1}
    with pytest.raises(CannotUndo, match="already"):
        undo(changes.entry, None)
    undo(undone, None)
    assert tiers() == {"zorpnew": 3, "zorpold": 5}


def test_a_block_that_fails_or_changes_nothing_leaves_no_entry():
    with pytest.raises(ZeroDivisionError), history.recording(None, "Fails") as changes:
        changes.save([Word(text="zorple", tier=1)])
        raise ZeroDivisionError
    save(Word.objects.get(text="wren"))
    assert (tiers(), ChangeSet.objects.count()) == ({}, 0)


def test_undo_is_refused_whole_until_the_later_change_is_undone():
    first, second = Word(text="zorpa", tier=1), Word(text="zorpb", tier=1)
    entry = save(first, second)
    first.tier = 2
    later = save(first)
    with pytest.raises(CannotUndo, match="“zorpa” has been changed since"):
        undo(entry, None)
    assert tiers() == {"zorpa": 2, "zorpb": 1}
    undo(later, None)
    undo(entry, None)
    assert tiers() == {}


def test_undo_never_overwrites_orphans_or_sweeps_away_a_later_row():
    entry = delete(Word.objects.get(text="email"))
    save(Word(text="email", tier=3))
    with pytest.raises(CannotUndo, match="“email” has been added again"):
        undo(entry, None)
    made = save(theme := Theme(path="animals/ours", title="Ours", words="dove"))
    save(dove := Translation(theme=theme, word="dove", spanish="paloma"))
    with pytest.raises(CannotUndo, match="translation “dove” has been added since"):
        undo(made, None)
    entry = delete(dove)
    delete(theme)
    with pytest.raises(CannotUndo, match="belongs to a deleted theme"):
        undo(entry, None)


def test_the_pages_name_each_author_and_show_what_changed():
    curator, gone = Curator(), account("Gone")
    word = Word(text="zorple", tier=1)
    first = save(word)
    word.tier = 2
    save(word, author=gone)
    gone.delete()
    curator.edit(word, tier=4)
    page = curator.open("changeset/?q=ZORPLE")
    authors = [cell.text for cell in page.select(".field-by")]
    assert authors == ["Root", "a deleted account", "command line"]
    assert listed(page)[0] == "Edited the word “zorple”"
    latest = curator.open(f"word/{word.pk}/history/").select_one(".changes tbody tr")
    assert (latest.find("del").text, latest.ins.text) == ("uncommon", "epic")
    assert "Added word zorple" in curator.open(f"changeset/{first.pk}/change/").text
    assert "Nothing was undone" in told(curator.undo(first))
