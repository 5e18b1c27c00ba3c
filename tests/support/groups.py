"""Groups that are made and joined through their pages. Each `Member` comes with its `.client`."""

from bs4 import BeautifulSoup
from django.test import Client
from django.utils import timezone

from accounts import results
from accounts.models import Group, Member, Player
from tests.support.friends import FACTS
from wordgames.web.days import today


def founded(name="The Otters", nickname="Pat", client=None):
    """The group and its owner."""
    client = client or Client()
    made = client.post("/groups/new/", {"name": name, "nickname": nickname})
    group = Group.objects.get(pk=made.url.split("/")[2])
    return group, _newest(group, client)


def joined(group, nickname="Sam", client=None):
    client = client or Client()
    assert client.post(f"/join/{group.code}/", {"nickname": nickname}).status_code == 302
    return _newest(group, client)


def _newest(group, client):
    member = Member.objects.filter(group=group).latest("pk")
    member.client = client
    return member


def filled(group, count):
    """Adds members who have no browser."""
    start = Player.objects.count()
    return [
        group.members.create(player=Player.objects.create(), nickname=f"P{n}", nickname_key=n)
        for n in range(start, start + count)
    ]


def scored(player, game, score=0, *, slot="", **facts):
    """A daily result that begins and ends now."""
    facts = FACTS[game] | ({"points": score} if game == "wordfren" else {}) | facts
    day, now = today(), timezone.now()
    fields = {"day": day, "score": score, "facts": facts, "finished_at": now}
    return results.begin(player, game, f"{day}{slot}", **fields)[0]


def post(member, path, **fields):
    return member.client.post(f"/groups/{member.group_id}/{path}", fields)


def send_settings(owner, **changes):
    games = ["wordfren", "wordsearch", "roll"]
    fields = {"name": owner.group.name, "games": games, "admits": "anyone"}
    return post(owner, "settings/", **fields | changes)


def page_of(member, query=""):
    return member.client.get(f"/groups/{member.group_id}/{query}")


def texts(response, selector):
    found = BeautifulSoup(response.text, "html.parser").select(selector)
    return [" ".join(one.text.split()) for one in found]
