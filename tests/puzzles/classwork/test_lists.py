import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import Player
from puzzles.classwork import lists
from puzzles.classwork.feature import Classwork
from puzzles.classwork.models import WordList
from tests.support.accounts import account, client_of
from tests.support.classes import new_class
from tests.support.classwork import new_work, post_work

pytestmark = pytest.mark.django_db


def test_a_guest_makes_edits_and_deletes_a_list(client):
    file = SimpleUploadedFile("week.csv", "word;clue\r\ncafé;Coffee\r\notter;".encode("cp1252"))
    path = client.post("/lists/new/", {"file": file}).url
    assert WordList.objects.get().entries == [["café", "Coffee"], ["otter", ""]]
    client.post(path, {"words": "stoat\nvole", "title": "Small"})
    assert "Small" in client.get(path).text and WordList.objects.get().words == ("stoat", "vole")
    client.post(f"{path}delete/")
    assert not WordList.objects.exists()


def test_the_table_corrects_and_drops_rows_and_clues_are_suggested(client):
    path = client.post("/lists/new/", {"words": "oter\nvole"}).url
    assert 'name="cell-0-0" value="oter"' in client.get(path).text
    table = {"role-0": "word", "role-1": "clue", "use-0": "on", "cell-0-0": "otter"}
    client.post(path, table | {"cell-1-0": "vole", "words": "stoat: Mine", "suggest": "1"})
    saved = WordList.objects.get()
    assert saved.words == ("otter", "stoat")
    assert saved.clues["otter"] and saved.clues["stoat"] == "Mine"


def test_a_list_is_made_once_within_its_limits(client, monkeypatch):
    monkeypatch.setattr(lists, "MOST_LISTS", 1)
    assert len({client.post("/lists/new/", {"words": "otter"}).url for _tap in range(2)}) == 1
    for words, told in {
        "stoat": "which is the limit",
        "": "Type or paste",
        "otter: " + "long " * 50: "Shorten",
        "\n".join(f"word{n}x" for n in range(101)): "Split it",
    }.items():
        reply = client.post("/lists/new/", {"words": words})
        assert reply.status_code == 400 and told in reply.text


def test_a_guests_lists_move_to_their_account(client):
    path, user = client.post("/lists/new/", {"words": "otter"}).url, account()
    Classwork().merge(WordList.objects.get().player, Player.objects.get_or_create(user=user)[0])
    assert client_of(user).get(path).status_code == 200


def test_work_keeps_its_own_copy_of_a_list():
    year = new_class("Ada")
    teacher = client_of(year.teacher)
    path = teacher.post("/lists/new/", {"words": "otter\nstoat"}).url
    saved = WordList.objects.get().pk
    assert "but not both" in post_work(year, saved=saved).text
    work = new_work(year, words="", saved=saved)
    teacher.post(path, {"words": "vole"})
    work.refresh_from_db()
    assert work.words == ("otter", "stoat")
