"""A site in use, so that junk gets past the guards: visitors, their play, and real ids."""

from dataclasses import dataclass, field
from datetime import timedelta
from urllib.parse import urlsplit

from django.contrib import admin
from django.utils import timezone

from accounts import friends, share_links, site_invitations
from accounts.classes import cards, roster
from accounts.groups import device_links, membership
from accounts.login import links
from accounts.models import Friendship, Group, Player, RateCounter, Refusal, Result
from puzzles.rooms import seats
from puzzles.rooms.models import Room
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Round
from puzzles.wordsearch.models import WordSearch
from tests.support.accounts import account, client_of
from tests.support.friends import befriend
from tests.support.wordfren import rig_today
from tests.wordgames.junk.sending import Request, send
from wordgames.core.days import ONE_DAY
from wordgames.lexicon.models import ChangeSet, Definition, Theme, Word, World
from wordgames.pages import first_admin
from wordgames.web.days import today

WORDS = "otter, badger, weasel, stoat, marten, ferret"


@dataclass
class Visitor:
    name: str
    cookies: dict
    # For the parts of a path: by "route's name.part" or "model.part", or by the part alone.
    values: dict = field(default_factory=dict)
    pages: list = field(default_factory=list)  # Those whose query matters.
    posts: dict = field(default_factory=dict)  # The forms that no page offers just now.

    def does(self, path, **fields):
        reply = send(Request(path, "POST", (), tuple(fields.items()), self.cookies), keep=True)
        assert reply.status in (200, 302) and not reply.faults, (path, reply)
        return reply


def visitors():
    rig_today()
    pat, root = account("Pat"), account("Root", is_staff=True, is_superuser=True)
    guest = Visitor("guest", {"browser": "g" * 43})
    player, curator = _logged_in("player", pat), _logged_in("admin", root)
    _store_boards()
    _play(guest)
    _play(player)
    _ask_for_a_link(guest)
    _make_friends(player, pat)
    _make_groups(guest, player)
    _open_rooms(guest, player)
    pupil = _teach(player, pat)
    _curate(curator)
    _invite(curator, guest, player)
    RateCounter.objects.all().delete()
    return [guest, player, curator, pupil]


def _logged_in(name, user):
    cookies = {key: morsel.value for key, morsel in client_of(user).cookies.items()}
    return Visitor(name, cookies)


def _store_boards():
    """Or each request that is rolled back would generate them again."""
    stranger, past = Visitor("stranger", {"browser": "s" * 43}), today() - ONE_DAY
    for path in ("lesson", "practice", f"worlds/{_first_world()}/1", past, f"untimed/{past}"):
        stranger.does(f"/wordfren/{path}/")


def _first_world():
    return World.objects.order_by("position")[0].slug


def _round_begun(visitor, path):
    return Round.objects.get(pk=visitor.does(path).headers["Location"].split("/")[3])


def _play(visitor):
    day = str(today())
    finished = _round_begun(visitor, "/wordfren/")
    for number, word in enumerate(("stone", "note"), 1):
        visitor.does(f"/wordfren/rounds/{finished.pk}/move/", number=str(number), word=word)
    rounds.end(Round.objects.get(pk=finished.pk))
    running = _round_begun(visitor, "/wordfren/untimed/")
    visitor.does("/roll/")
    listed = visitor.does("/lists/new/", words=WORDS)
    visitor.values["list_id"] = listed.headers["Location"].split("/")[2]
    _, _, _, token, key, _ = (
        visitor.does("/wordsearch/make/", words=WORDS, nonce="n").headers["Location"].split("/")
    )
    _find_all(visitor, WordSearch.objects.get(name=f"made/{token}"))
    results = Result.objects.filter(player=finished.result.player, finished_at__isnull=False)
    shared = share_links.link_to(results.filter(day=day), "").split("/")[-2]
    visitor.pages += [
        f"/wordfren/rounds/{running.pk}/",
        f"/wordsearch/print/?puzzle=made/{token}&key={key}",
        "/words/?word=wren",
        "/api/definition?word=wren",
        "/report/?word=wren&kind=definition",
        "/roll/score/?word=wren",
        "/how-to-play/wordfren/strategy/?example=cascades&word=cup&path=747576",
    ]
    visitor.posts |= {
        "/roll/": {},
        "/wordsearch/mine/": {"delete": "2345678"},
        f"/wordsearch/make/{token}/{key}/": {"move": f"made/{token}"},
        "/wordfren/": {"shown": day},
        f"/wordfren/rounds/{finished.pk}/branch/": {"move": "1"},
        f"/wordfren/rounds/{running.pk}/move/": {"number": "1", "tiles": "0,1,2", "ms": "900"},
    }
    visitor.values |= {
        "round_id": finished.pk,
        "wordfren-move.round_id": running.pk,
        "wordfren-end.round_id": running.pk,
        "result_id": finished.result_id,
        "day": day,
        "day_text": today() - ONE_DAY,
        "number": 1,
        "roll-card.number": 0,
        "wordfren-world.slug": _first_world(),
        "wordsearch-group.slug": "animals",
        "wordsearch.name": day,
        "player.name": "Pat",
        "text": "wren",
        "token": token,
        "site-logo.size": "header",
        "key": key,
        "shared.token": shared,
        "shared-picture.token": shared,
    }


def _find_all(visitor, search):
    """Enough words for a quiz."""
    for _, cells in search.words:
        ends = [("cell", f"{row},{column}") for row, column in (cells[0], cells[-1])]
        fields = (("puzzle", str(search.pk)), *ends)
        request = Request(f"/wordsearch/{search.name}/", "POST", (), fields, visitor.cookies)
        assert send(request, keep=True).status == 302


def _ask_for_a_link(visitor):
    reply = visitor.does("/auth/login", email="new@example.test")
    visitor.cookies["waiting"] = reply.cookies["waiting"]
    elsewhere = links.Asker("another browser", "A phone", links.new_secret())
    link = urlsplit(links.make("other@example.test", "/", elsewhere)[1])
    visitor.pages.append(f"{link.path}?{link.query}")


def _make_friends(visitor, user):
    friend = account("Sam")
    Player.objects.create(user=friend)
    befriend(user, friend)
    Friendship.objects.create(sender=user, receiver=account("Kim"))
    client_of(user, agent="Firefox/130")
    visitor.values |= {
        "link_id": Friendship.objects.create(sender=account("Lee"), receiver=user).pk,
        "action": "accept",
        "refusal_id": Refusal.objects.create(owner=user, sender=account("Max")).pk,
        "device_id": user.devices.latest("pk").pk,
    }
    visitor.values["friend-invitation.token"] = friends.invitation_of(account("Alex"))


def _make_groups(*owners):
    """Each owns a group with one other member, and is invited to that member's own."""
    other = Player.objects.create(browser="other")
    invited_to = membership.make(other, "Club", "Ana")
    secret = device_links.make(other, "o" * 43)
    for owner in owners:
        made = owner.does("/groups/new/", name="Home", nickname="Bea")
        group = Group.objects.get(pk=made.headers["Location"].split("/")[2])
        reaction = f"{owner.values['result_id']}:👏"
        owner.posts[f"/groups/{group.pk}/react/"] = {"reaction": reaction}
        owner.pages.append(f"/leaderboard?group={group.pk}")
        owner.values |= {
            "group_id": group.pk,
            "member_id": membership.join(other, group, "Ana").pk,
            "member-act.action": "share",
            "code": invited_to.code,
            "secret": secret,
        }


def _teach(visitor, user):
    """Returns a pupil who is part of the way through some work."""
    school_class = roster.make(user, "Year 4", ["Ada", "Bo"])
    pupil = school_class.pupils.earliest("pk")
    visitor.values |= {"class_id": school_class.pk, "pupil_id": pupil.pk}
    visitor.posts["/pupil/"] = {"code": cards.code_of(pupil.card)}
    visitor.posts["/classes/new/"] = {"name": "Year 5", "pupils": "Cy"}
    path = f"/classes/{school_class.pk}/work/new/"
    work = visitor.does(path, words=WORDS, kind="spelling", due=str(today()))
    visitor.values["work_id"] = work.headers["Location"].split("/")[4]
    cookies = {"browser": cards.cookie_for(cards.code_of(pupil.card))}
    at_work = Visitor("pupil", cookies, {"work_id": visitor.values["work_id"]})
    at_work.does(f"/work/{visitor.values['work_id']}/")
    at_work.does(f"/work/{visitor.values['work_id']}/", number="0", answer="oter")
    return at_work


def _open_rooms(*hosts):
    """Each hosts a word search that is under way."""
    other = Player.objects.get(browser="other")
    for host in hosts:
        path = host.does("/rooms/new/", game="wordsearch-together", nickname="Bea").headers[
            "Location"
        ]
        room = Room.objects.get(code=path.split("/")[2])
        seats.join(room.pk, other, "Ana")
        host.does(f"{path}host/", action="start")
        Room.objects.filter(pk=room.pk).update(starts_at=timezone.now())
        host.does(f"{path}board/")
        host.pages += [f"{path}news/?key={room.secret}&view=line&turn=1&stamp=0"]
        host.posts |= {
            f"{path}host/": {"action": "lock"},
            f"{path}move/": {"turn": "1", "cell": "0,0"},
        }
        names = ("screen", "leave", "game", "host", "news", "board", "move")
        host.values |= {f"room-{name}.code": room.code for name in names}
        host.values["room.code"] = room.code


def _invite(curator, *invited):
    invitation = site_invitations.make("Cousins", 10, timedelta(days=7))
    curator.values["invitation_id"] = invitation.pk
    curator.pages.append(first_admin.link_path())
    for visitor in invited:
        visitor.values["site-invitation.code"] = invitation.code


def _curate(visitor):
    visitor.does("/report/", word="blorpish", kind="missing")
    visitor.does("/admin/lexicon/rudeword/add/", text="blorp")
    Word.objects.create(text="blorpet", tier=3)
    birds = Theme.objects.get(path="animals/birds")
    (untranslated := birds.translations.first()).delete()
    visitor.posts["/admin/lexicon/translation/add/"] = {
        "theme": str(birds.pk),
        "word": untranslated.word,
        "spanish": untranslated.spanish,
    }
    visitor.posts["/admin/pending/republish/"] = {"theme": "animals/birds"}
    visitor.values |= {"pk": ChangeSet.objects.get().pk, "app_label": "lexicon"}
    visitor.values |= {"_0": "csv", "url": "lexicon/word"}
    chosen = {Word: {"text": "wren"}, Definition: {"word": "wren"}}
    for model, model_admin in admin.site._registry.items():
        rows = model_admin.get_queryset(None).filter(**chosen.get(model, {}))
        row = rows.order_by("pk").first()
        visitor.values[f"{model._meta.model_name}.object_id"] = row.pk
