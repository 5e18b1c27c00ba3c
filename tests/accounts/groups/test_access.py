"""Every route of a group, against every kind of visitor."""

import re

import pytest
from django.db import transaction
from django.test import Client

from accounts import urls
from accounts.models import Group, Member, Reaction
from tests.support.groups import founded, joined, post, scored, send_settings

pytestmark = pytest.mark.django_db

# The method and path, and then the status for an owner and for a member.
ROUTES = [
    ("get", "/groups/{group}/", 200, 200),
    ("get", "/groups/{group}/?all=1", 200, 200),
    ("get", "/groups/{group}/settings/", 200, 200),
    ("get", "/leaderboard?group={group}", 200, 200),
    ("post", "/groups/{group}/react/", 302, 302),
    ("post", "/groups/{group}/settings/", 302, 403),
    ("post", "/groups/{group}/invitation/", 302, 403),
    ("post", "/groups/{group}/leave/", 302, 302),
    ("post", "/groups/{group}/delete/", 302, 403),
    ("post", "/groups/{group}/members/{other}/", 302, 403),
    *(
        ("post", f"/groups/{{group}}/members/{{other}}/{action}/", 302, 403)
        for action in ("admit", "decline", "remove", "share", "hand-over")
    ),
]


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (Group, Member, Reaction)]


def plain(response):
    return response.status_code, re.sub(r"\w{64}|\d+", "", response.text)


def test_the_table_has_every_route():
    listed = {re.sub(r"\{other}/.+", "{other}/act/", path) for _, path, *_ in ROUTES}
    assert len({path for path in listed if "?" not in path}) == len(urls._group)


@pytest.mark.parametrize(("method", "path", "for_owner", "for_member"), ROUTES)
def test_who_may_use_it(method, path, for_owner, for_member):
    group, owner = founded()
    member, other, removed = (joined(group, name) for name in ("Sam", "Kim", "Lee"))
    post(owner, f"members/{removed.pk}/remove/")
    send_settings(owner, admits="approved")
    group.refresh_from_db()
    waiting, (_elsewhere, stranger) = joined(group, "Max"), founded("Elsewhere")
    target = waiting if path.endswith(("admit/", "decline/")) else other
    form = {"name": "New", "games": "roll", "admits": "anyone", "nickname": "Zoe"}
    form |= {"code": group.code, "reaction": f"{scored(other.player, 'wordfren', 5).pk}:👏"}

    def send(client, group_id=group.pk):
        address = path.format(group=group_id, other=target.pk)
        return client.post(address, form) if method == "post" else client.get(address)

    before = stored()
    outsiders = [removed.client, stranger.client, Client()]
    for client in outsiders + [waiting.client] * ("leave" not in path):
        client.get("/groups/")  # which shows any message that was waiting
        reply = send(client)
        assert reply.status_code == 404 and plain(reply) == plain(send(client, group.pk + 99))
        assert stored() == before
    with transaction.atomic():
        assert send(member.client).status_code == for_member
        assert for_member != 403 or stored() == before
        transaction.set_rollback(True)
    assert send(owner.client).status_code == for_owner


@pytest.mark.parametrize("action", ["", "admit/", "remove/", "share/", "hand-over/"])
def test_an_owner_cannot_reach_another_groups_member(action):
    (_group, owner), (elsewhere, _owner) = founded(), founded("Elsewhere")
    other, before = joined(elsewhere), stored()
    post(owner, f"members/{other.pk}/{action}", nickname="Zoe")
    assert stored() == before


def test_a_nickname_shows_only_inside_its_group(client):
    _group, owner = founded(nickname="Grandpa")
    scored(owner.player, "wordfren", 777)
    for path in ("/", "/leaderboard", f"/join/{owner.group.code}/"):
        assert "Grandpa" not in client.get(path).text
