"""Invitations, names, approval, ownership, and a guest who logs in or changes device."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from accounts.groups import invitations, membership
from accounts.models import DeviceLink, Group, Member, Player, Reaction
from tests.support.accounts import account, client_of
from tests.support.groups import founded, joined, page_of, post, scored, send_settings, texts

pytestmark = pytest.mark.django_db


def owners():
    return sorted(Member.objects.filter(is_owner=True).values_list("nickname", flat=True))


def test_opening_an_invitation_joins_nobody(client):
    group, _pat = founded()
    assert re.fullmatch("[2-9A-HJ-NP-Z]{8}", group.code)
    assert texts(client.get(f"/join/{group.code}/"), "main header *")[1:] == [
        "The Otters",
        "The Otters",
        "1 member",
    ]
    assert Player.objects.count() == Member.objects.count() == 1


@pytest.mark.parametrize(
    "typed", ["abcd2345", " ABCD 2345 ", "ab-cd–23-45", "http://localhost/join/ABCD2345/"]
)
def test_a_code_is_read_in_any_case_with_spaces_or_hyphens(client, typed):
    founded()
    Group.objects.update(code="ABCD2345")
    assert client.post("/join/", {"code": typed}).url == "/join/ABCD2345/"


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda pat: Group.objects.update(code="ABCD2345"), "Check the code"),
        (lambda pat: post(pat, "invitation/", code=pat.group.code), "ask for a new one"),
        (lambda pat: post(pat, f"members/{joined(pat.group).pk}/remove/"), "ask for a new one"),
        (lambda pat: send_settings(pat, admits="nobody"), "Ask the group’s owner"),
    ],
)
def test_a_dead_invitation_says_what_to_do_and_shows_nothing(client, spoil, advice):
    group, pat = founded()
    spoil(pat)
    for reply in (
        client.get(f"/join/{group.code}/"),
        client.post(f"/join/{group.code}/", {"nickname": "Kim"}),
        client.post("/join/", {"code": group.code}, follow=True),
    ):
        assert reply.status_code in (403, 404)
        assert advice in reply.text and "Otters" not in reply.text
    assert group.members.count() == 1


def test_only_wrong_codes_are_limited_and_then_a_right_one_tells_nothing(client):
    group, _pat = founded()
    for _ in range(101):
        invitations.group_for(group.code, "127.0.0.1")
    for _ in range(99):
        invitations.WRONG_CODES.spend("127.0.0.1")
    tries = ("ABCD2345", "ABCD2345", group.code)
    assert [client.get(f"/join/{code}/").status_code for code in tries] == [404, 429, 429]


@pytest.mark.parametrize(
    ("nickname", "why"),
    [
        *((blank, "Type a name") for blank in ("", "  ", "\u200b", "\u3164")),
        ("x" * 25, "this has 25"),
        ("a\x1bb", "control character"),
        *((twin, "already") for twin in ("PAT", " pat ", "Ｐａｔ", "P\u200bat")),
        *((rude, "blocked word") for rude in ("shit", "Big Sh1t", "ｓｈｉｔ")),
    ],
    ids=ascii,
)
def test_a_bad_nickname_is_refused_with_the_reason(client, nickname, why):
    group, _pat = founded()
    sam = joined(group)
    for reply in (
        client.post(f"/join/{group.code}/", {"nickname": nickname}),
        post(sam, f"members/{sam.pk}/", nickname=nickname),
    ):
        assert reply.status_code == 400 and why in texts(reply, ".field-error")[0]
    assert sorted(group.members.values_list("nickname", flat=True)) == ["Pat", "Sam"]


@pytest.mark.parametrize(
    "name",
    ["<i>x</i>&amp;", "{{ 1 }} %(a)s", "👨\u200d👩\u200d👧", "שרה\u200f", "李", "x" * 24],
    ids=ascii,
)
def test_a_name_stays_text(client, name):
    group, owner = founded(name, name)
    scored(owner.player, "wordfren", 5)
    page = page_of(owner)
    assert texts(page, "h1, #table .who bdi") == [name, name]
    shared = f"\u2068{name}\u2069" if "ש" in name else name
    assert f"\n{shared}: " in page.context["share"]
    others = [page_of(owner, "settings/"), owner.client.get("/")]
    others += [client.get(f"/join/{group.code}/")]
    others += [owner.client.get(f"/leaderboard?group={group.pk}")]
    for reply in (page, *others):
        assert name in texts(reply, "main")[0] and "<i>x" not in reply.text


def test_an_override_cannot_turn_the_text_around():
    assert founded("a\u202eb")[0].name == "ab"


def test_a_player_is_in_twenty_groups_at_most():
    (group, _pat), (_own, sam) = founded(), founded("Own")
    for number in range(19):
        membership.make(sam.player, f"Club {number}", "Sam")
    for path in ("/groups/new/", f"/join/{group.code}/"):
        assert "in 20 groups" in sam.client.post(path, {"name": "More", "nickname": "Sam"}).text


def test_a_double_tap_makes_or_joins_once():
    group, pat = founded()
    assert founded(client=pat.client)[0] == group
    sam = joined(group)
    assert joined(group, client=sam.client) == sam


@pytest.mark.parametrize(
    "path",
    ["invitation/", "leave/", "delete/", "settings/", "members/{}/"]
    + [f"members/{{}}/{one}/" for one in ("admit", "decline", "remove", "share", "hand-over")],
)
def test_a_double_tap_does_a_thing_once_and_shows_no_error(path):
    group, pat = founded()
    path, states = path.format(joined(group).pk), []
    group.members.filter(is_owner=False).update(waiting=path.endswith(("admit/", "decline/")))
    form = {"code": group.code, "nickname": "Zoe", "name": "New", "games": "roll"}
    for _ in range(2):
        reply = post(pat, path, admits="anyone", **form)
        states.append([reply.status_code, [*Group.objects.values()], [*Member.objects.values()]])
    assert states[0] == states[1] and reply.status_code == 302
    assert len(texts(pat.client.get(reply.url), "main > .notice")) == 1


def test_a_joiner_waits_for_approval():
    group, pat = founded()
    send_settings(pat, admits="approved")
    sam, kim, lee = (joined(group, name) for name in ("Sam", "Kim", "Lee"))
    scored(sam.player, "wordfren", 777)
    assert "3 players are waiting" in page_of(pat).text
    assert texts(page_of(pat), "#table .who bdi") == ["Pat"]
    assert "Waiting for an owner" in sam.client.get("/").text
    assert post(pat, f"members/{sam.pk}/hand-over/").status_code == 400
    post(pat, f"members/{sam.pk}/admit/"), post(pat, f"members/{kim.pk}/decline/")
    post(lee, "leave/")
    assert texts(page_of(sam), ".season td b") == ["0", "0"]
    assert Group.objects.get().code == group.code and group.members.count() == 2


def test_turning_away_from_an_old_page_spares_one_who_was_let_in():
    group, pat = founded()
    sam = joined(group)
    post(pat, f"members/{sam.pk}/decline/")
    assert page_of(sam).status_code == 200


def test_a_group_always_has_an_owner_or_goes():
    group, pat = founded()
    sam, kim = joined(group), joined(group, "Kim", client_of(account("Kimberly")))
    assert post(pat, f"members/{pat.pk}/remove/").status_code == 400
    for step, expected in [
        (lambda: post(pat, f"members/{sam.pk}/share/"), ["Pat", "Sam"]),
        (lambda: post(sam, "leave/"), ["Pat"]),
        (lambda: post(pat, f"members/{kim.pk}/hand-over/"), ["Kim"]),
        (lambda: joined(group, "Lee"), ["Kim"]),
        (lambda: kim.client.post("/account/delete/", {"confirm": "delete"}), ["Pat"]),
        (lambda: post(pat, "leave/"), ["Lee"]),
    ]:
        step()
        assert owners() == expected
    membership.remove(Member.objects.get())
    assert not Group.objects.exists()


@pytest.mark.parametrize(
    "bad", [{"games": []}, {"name": ""}, {"admits": "x"}, {"timed-wordsearch": "x"}]
)
def test_bad_settings_change_nothing(bad):
    _group, pat = founded()
    before = list(Group.objects.values())
    assert send_settings(pat, family_mode="on", **bad).status_code == 400
    assert list(Group.objects.values()) == before


def test_a_guest_who_logs_in_keeps_their_group():
    _group, pat = founded()
    scored(pat.player, "wordfren", 777)
    client_of(user := account("Patricia"), pat.client)
    pat.client = client_of(user)
    assert texts(page_of(pat), "#table .own bdi, #table summary b")[:2] == ["Pat", "777"]
    assert owners() == ["Pat"]


def test_a_guest_and_an_account_in_one_group_become_one():
    (group, guest), user = founded(), account("Patricia")
    own = joined(group, "Tricia", client_of(user))
    result = scored(guest.player, "wordfren", 777)
    (
        post(guest, "react/", reaction=f"{result.pk}:👏"),
        post(own, "react/", reaction=f"{result.pk}:🔥"),
    )
    client_of(user, guest.client)
    left = Member.objects.values_list("nickname", "is_owner", "joined_at")
    assert list(left) == [("Tricia", True, guest.joined_at)]
    assert texts(page_of(guest), ".season td b") == ["1"] and Reaction.objects.count() == 1


def device_link(member):
    return re.search(r"/groups/device/[\w-]+/", member.client.post("/groups/device/").text)[0]


def test_a_device_link_carries_a_guest_once():
    group, pat = founded()
    assert texts(pat.client.get("/groups/device/"), ".invite-link") == []
    assert not DeviceLink.objects.exists()
    link, (_own, tablet) = device_link(pat), founded("Tablet club")
    cookie = pat.client.cookies["browser"].value
    assert device_link(pat) == link
    assert cookie not in str(DeviceLink.objects.values().get())
    assert Client().get(link).status_code == 200
    assert client_of(account("Sam")).post(link).status_code == 400
    old = tablet.client.cookies["browser"].value
    for sent in (old, old, cookie):  # A second tap may or may not have the new cookie.
        tablet.client.cookies["browser"] = sent
        assert tablet.client.post(link).url == "/groups/"
    assert Client().post(link).status_code == 404
    for client in (pat.client, tablet.client):
        assert texts(client.get("/groups/"), ".group-list bdi") == ["The Otters", "Tablet club"]
    assert group.members.count() == 1


def test_a_device_link_lapses_or_is_replaced(client):
    _group, pat = founded()
    first = device_link(pat)
    DeviceLink.objects.update(expires_at=timezone.now() + timedelta(minutes=1))
    second = device_link(pat)
    assert [client.get(link).status_code for link in (first, second)] == [404, 200]
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert "Make a new one" in client.post(second).text
