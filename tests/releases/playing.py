"""A Sunday and a Monday in the life of a small site, lived through its pages and commands."""

import re
from datetime import timedelta
from io import StringIO

from django.contrib.auth.models import Group, Permission
from django.core import mail
from django.core.management import call_command
from django.test import Client, override_settings

from accounts.models import Friendship, Result, User
from accounts.share_links import link_to
from puzzles.wordfren.engine.solver import solve
from puzzles.wordfren.models import Round
from puzzles.wordsearch.models import WordSearch
from tests.releases import playing_together as together
from tests.support.admin import Curator, told
from tests.support.logos import choose, square
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.models import Definition, Theme, Word, World
from wordgames.management import time_zone
from wordgames.server import outcomes
from wordgames.web.days import today

EVERYONES = ("/", "/leaderboard", "/stats/", "/my-words/", "/cards/", "/roll/history/")
ADMINS = ("", "pending/", "lexicon/changeset/", "lexicon/report/", "lexicon/edition/")
MODERATED = ("accounts/user/", "accounts/result/", "puzzles/wordsearch/")


class Visitor:
    """A browser. `pages` are the addresses at which it can see what it has done."""

    def __init__(self, clock):
        self.client, self.clock, self.pages = Client(HTTP_HOST="localhost"), clock, [*EVERYONES]

    def get(self, path):
        assert self.client.get(path).status_code == 200, path
        self.pages.append(path)

    def post(self, path, **data):
        self.clock.shift(1.500001)
        response = self.client.post(path, data)
        assert response.status_code in (200, 204, 302), (path, response.status_code)
        return response.get("Location")

    def log_in(self, name):
        self.post("/auth/login", email=f"{name}@example.org")
        self.confirm(mail.outbox[-1].body, name)
        self.pages += ["/account/", "/account/data.json", "/friends", f"/players/{name}/"]

    def confirm(self, text, name):
        self.post("/auth/verify", token=re.search(r"token=([\w-]+)", text)[1], alone="1")
        self.post("/account/name/", username=name)
        self.user = User.objects.get(username=name)

    def play(self, path, words=3, **data):
        """Begin a round of WordFren there, make some words and one mistake, and give its page."""
        page = self.post(path, **data)
        for _ in range(words):
            self.move(page)
        self.move(page, "zzz")
        self.pages.append(page)
        return page

    def move(self, page, word=None):
        round_ = round_at(page)
        self.post(f"{page}move/", number=round_.next_number, word=word or best_word(round_))

    def search(self, path, finds=None, **which):
        self.get(path)
        search = WordSearch.objects.filter(replaced_at=None, **which).earliest("pk")
        self.post(path, puzzle=search.pk, hint=0)
        for _, cells in search.words[:finds]:
            ends = [f"{row},{column}" for row, column in (cells[0], cells[-1])]
            self.post(path, puzzle=search.pk, cell=ends)

    def roll(self):
        self.post("/roll/")
        self.get(f"/roll/history/{today()}/")


def round_at(page):
    return Round.objects.get(pk=page.split("/")[3])


def best_word(round_):
    lists = editions.vocabulary(round_.puzzle.edition_id)
    found = solve(round_.state["board"]["letters"], lists.accepted).keys() & lists.common
    return max(sorted(found - set(round_.state["cleared"]) - blocked_now()), key=len)


def live(clock):
    """Give the visitors by name, and the page of a round that the guest has left under way."""
    names = ("player1", "player2", "player3", "guest", "admin1", "pupil")
    visitors = {name: Visitor(clock) for name in names}
    one, two, three, guest, admin, pupil = visitors.values()
    one.roll()  # as a guest, so that logging in hands it over
    for name in names[:3]:
        visitors[name].log_in(name)
    _befriend(one, two, three)
    together.found_a_group(one, two, guest)
    _wordfren(one, two, guest)
    _word_search(one, two, guest)
    for visitor in (two, guest):
        visitor.roll()
    guest.post("/report/", word="zzz", kind="missing")
    guest.get("/word-of-the-day/")
    guest.get(f"/word-of-the-day/{today()}/")
    for results in ([Result.objects.earliest("pk")], one.user.player.result_set.exclude(day=None)):
        guest.get(re.search("/shared/.*", link_to(results, "/"))[0])
    together.teach(two, pupil)
    _administer(admin, three)
    together.invite(admin, guest)
    choose(admin.client, logo=square(), accent="#155fa8", contact="office@example.org")

    clock.shift(timedelta(days=1))
    with override_settings(SITE_TIME_ZONE="America/New_York"):
        time_zone.follow(print)
    _admit(admin)  # An admin's login lasts 12 hours.
    admin.post("/admin/pending/republish/", theme="animals/farm")
    assert WordSearch.objects.exclude(replaced_at=None).exists()
    one.roll()
    one.play("/wordfren/")
    clock.shift(600)
    together.begin_a_season(one, guest)
    together.meet_in_a_room(one, two)
    three.post("/account/page/", page="hidden")
    three.pages.remove("/players/player3/")
    Visitor(clock).post("/auth/login", email="player4@example.org")  # It is never opened.
    return visitors, guest.play("/wordfren/untimed/")


def _befriend(one, two, three):
    one.post("/friends", username="player2")
    two.post(f"/friends/{Friendship.objects.get().pk}/accept/")
    three.post("/friends", username="player1")
    one.post(f"/friends/{Friendship.objects.latest('pk').pk}/refuse/")
    three.post("/friends", username="player2")


def _wordfren(one, two, guest):
    daily = one.play("/wordfren/", words=6)
    one.clock.shift(600)
    one.get(f"{daily}review/")
    one.get(f"/wordfren/replays/{round_at(daily).result_id}/")
    one.play(f"{daily}branch/", words=1, move=3)
    two.play(f"/wordfren/race/{round_at(daily).pk}/")
    two.post(f"{two.play('/wordfren/untimed/')}end/")
    two.play(f"/wordfren/worlds/{World.objects.first().slug}/1/")
    two.play("/wordfren/practice/")
    two.get("/wordfren/worlds/")
    guest.play("/wordfren/lesson/", words=1)
    guest.play("/wordfren/")
    guest.clock.shift(600)


def _word_search(one, two, guest):
    day, easy = today(), {"difficulty": "easy", "language": "en"}
    one.search(f"/wordsearch/{day}/?difficulty=easy", day=day, **easy)
    spanish = {"difficulty": "hard", "language": "es"}
    guest.search(f"/es/wordsearch/{day}/?difficulty=hard", 2, day=day, **spanish)
    two.search("/wordsearch/animals/farm/?difficulty=easy", 2, name="animals/farm", **easy)
    words = "piñata: Full of sweets\ncandle: It goes out 🎂\nballoon\nparty hat\nribbon"
    one.get(one.post("/wordsearch/make/", title="Señal 1", words=words, message="well done"))
    made = WordSearch.objects.latest("pk")
    guest.search(f"/wordsearch/{made.name}/", pk=made.pk)


def _admit(admin):
    link = StringIO()
    call_command("admin_link", "admin1@example.org", stdout=link)
    admin.confirm(link.getvalue(), "admin1")


def _administer(admin, player):
    outcomes.record(outcomes.Job.MAIL, "mail.example.org:587")
    outcomes.share()
    _admit(admin)
    curator = Curator.__new__(Curator)
    curator.user, curator.client = admin.user, admin.client
    curator.submit("word/add/", text="zzz", tier=Word.objects.first().tier)
    curator.act("word/", "block", Word.objects.filter(text="zoo"))
    page = curator.edit(Definition.objects.get(word="apple"), text="an edited meaning")
    assert "changed successfully" in told(page), told(page)
    curator.act("word/", "make_rare", Word.objects.filter(text="apple"))
    curator.undo()
    farm = Theme.objects.get(path="animals/farm")
    curator.edit(farm, title="On the farm, edited")
    admin.post("/admin/accounts/user/", action="hide_name", _selected_action=player.user.pk)
    call_command("precompute", stdout=StringIO(), stderr=StringIO())
    # No page fills these of Django's tables, but a backup must carry them.
    group, permission = Group.objects.create(name="group1"), Permission.objects.earliest("pk")
    group.permissions.add(permission)
    admin.user.groups.add(group)
    admin.user.user_permissions.add(permission)
    for page in (*ADMINS, *MODERATED, "lexicon/changeset/1/change/"):
        admin.get(f"/admin/{page}")
