"""A teacher's class, its cards, and what a pupil may and may not do."""

import re

import pypdfium2
import pytest
import zxingcpp
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts import export
from accounts.classes import cards, roster
from accounts.groups import membership
from accounts.models import Player, Pupil, Result, SchoolClass
from puzzles.rooms.models import Go, Room, Seat
from tests.support.accounts import account, client_of
from tests.support.classes import new_class, pupil_client
from tests.support.wordfren import rig_today, wind_clock

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


def code_of(pupil):
    return cards.code_of(pupil.card)


def names():
    return list(Pupil.objects.order_by("pk").values_list("name", flat=True))


@pytest.fixture
def teacher():
    return client_of(account("teacher"))


@pytest.fixture
def year(teacher):
    return new_class("Zelda", "Quincy", teacher=account("teacher"))


@pytest.fixture
def zelda(year):
    return year.pupils.get(name="Zelda")


def test_a_clean_list_takes_one_press_and_two_sams_are_told_apart(teacher):
    sent = {"name": "Year 4", "pupils": "Sam\nAda\nsam"}
    first, second = (teacher.post("/classes/new/", sent) for _ in range(2))
    assert first.url == second.url == f"/classes/{SchoolClass.objects.get().pk}/"
    assert names() == ["Sam", "Ada", "sam (2)"]


def test_a_guess_is_checked_and_a_line_can_be_put_back(teacher):
    file = SimpleUploadedFile("list.csv", b"7,Lovelace,Ada\r\n8,Turing,Alan\r\n")
    shown = teacher.post("/classes/new/", {"name": "Year 4", "file": file})
    assert 'value="Lovelace Ada"' in shown.text
    assert not Pupil.objects.exists()
    form = {"name": "Year 4", "pupils": shown.context["typed"], "checked": 1}
    again = teacher.post("/classes/new/", form | {"again": 1, "first": 2, "last": 1})
    assert 'value="Ada Lovelace"' in again.text
    teacher.post("/classes/new/", form | {"pupil": ["Ada L", "Alan", "Grace"], "keep": [0, 2]})
    assert names() == ["Ada L", "Grace"]


@pytest.mark.parametrize(
    ("pupils", "cause"),
    [("", "one to a line"), ("A" * 61, "this has 61"), ("Sam\n" * 201, "holds 200")],
)
def test_a_bad_roster_names_the_cause_and_keeps_what_was_typed(teacher, pupils, cause):
    reply = teacher.post("/classes/new/", {"name": "Year 4", "pupils": pupils})
    assert (reply.status_code, SchoolClass.objects.count()) == (400, 0)
    assert cause in reply.text
    assert 'value="Year 4"' in reply.text


def test_pupils_added_by_a_double_tap_are_added_once(teacher, year):
    sent = {"pupils": "Zelda\nBo", "newest": year.pupils.order_by("pk").last().pk}
    for _ in range(2):
        teacher.post(f"/classes/{year.pk}/pupils/", sent)
    assert names() == ["Zelda", "Quincy", "Zelda (2)", "Bo"]


def test_the_printed_cards_log_their_pupils_in(teacher, year):
    teacher.post(f"/classes/{year.pk}/pupils/", {"pupils": "明"})
    page = pypdfium2.PdfDocument(teacher.get(f"/classes/{year.pk}/cards.pdf").content)[0]
    links = [found.text for found in zxingcpp.read_barcodes(page.render(scale=2).to_pil())]
    greeted = set()
    for link in links:
        browser = Client()
        code = browser.get(link[link.index("/pupil/") :]).context["code"]
        assert cards.spoken(code) in page.get_textpage().get_text_range()
        home = browser.post("/pupil/", {"code": code}, follow=True)
        greeted.add(home.context["request"].pupil.name)
    assert greeted == {"Zelda", "Quincy", "明"}


def test_the_teacher_is_told_which_cards_need_a_name_by_hand(teacher, year, zelda):
    def told(path=""):
        page = BeautifulSoup(teacher.get(f"/classes/{year.pk}/{path}").text, "html.parser")
        return [row.text.split() for row in page.select(".class-by-hand li")]

    assert told() == told("pupils/") == []
    roster.add(year, ["Zoë", "Ольга", "Νίκος", "ليلى", "明"])
    unprinted = list(year.pupils.order_by("pk"))[-2:]
    wanted = [[one.name, cards.spoken(code_of(one))] for one in unprinted]
    assert told() == told("pupils/") == wanted
    assert told(f"pupils/{unprinted[1].pk}/") == wanted[1:] and told(f"pupils/{zelda.pk}/") == []
    page = pypdfium2.PdfDocument(teacher.get(f"/classes/{year.pk}/cards.pdf").content)[0]
    assert page.get_textpage().get_text_range().count("_" * 24) == len(wanted)


def test_a_card_adopts_nothing_and_the_next_replaces_it(client, year, zelda):
    client.get("/")
    client.post("/roll/")
    guest = Result.objects.get().player
    for pupil in year.pupils.order_by("pk"):
        client.post("/pupil/", {"code": cards.spoken(code_of(pupil)).lower()})
        client.post("/roll/")
        assert Result.objects.filter(player=pupil.player).count() == 1
    home = client.get("/")
    assert ("Quincy" in home.text, "Zelda" in home.text) == (True, False)
    assert ("Not you?" in home.text, home["Cache-Control"]) == (True, "no-store")
    client.post("/pupil/leave/")
    client.post("/roll/")
    assert Result.objects.filter(player=guest).count() == 1
    assert Result.objects.count() == 3


def test_a_card_logs_the_teacher_out_and_no_login_takes_a_pupil_s_play(teacher, year, zelda):
    teacher.post("/pupil/", {"code": code_of(zelda)})
    teacher.post("/roll/")
    assert teacher.get(f"/classes/{year.pk}/").status_code == 403
    client_of(account("other"), teacher)
    assert Result.objects.get().player == zelda.player


def test_a_replaced_card_is_logged_out_and_the_work_stays(teacher, year, zelda):
    browser, old = pupil_client(zelda), code_of(zelda)
    browser.post("/roll/")
    sent = {"action": "replace", "was": cards.spoken(old)}
    teacher.post(f"/classes/{year.pk}/pupils/{zelda.pk}/", sent)
    new = code_of(Pupil.objects.get(pk=zelda.pk))
    teacher.post(f"/classes/{year.pk}/pupils/{zelda.pk}/", sent)
    assert "no longer works" in browser.get("/", follow=True).text
    assert browser.post("/pupil/", {"code": old}).status_code == 400
    assert browser.post("/pupil/", {"code": new}).status_code == 302
    assert Result.objects.get().player == zelda.player


def test_120_at_one_address_meet_no_limit_while_guessing_is_limited(settings):
    settings.GUEST_STARTS_PER_ADDRESS = settings.NEW_GUESTS_PER_ADDRESS = 5
    school = new_class(*(f"Pupil {number}" for number in range(120)))
    guesses = [Client().post("/pupil/", {"code": "A" * 12}).status_code for _ in range(61)]
    assert guesses == [400] * 60 + [429]
    for pupil in school.pupils.all():
        browser = Client()
        assert browser.post("/pupil/", {"code": code_of(pupil)}).status_code == 302
        assert browser.post("/roll/").status_code == 302
    assert Result.objects.count() == 120


def test_a_pupil_is_in_nothing_public(client, zelda):
    rig_today()
    browser = pupil_client(zelda)
    url = browser.post("/wordfren/").url
    browser.post(f"{url}move/", {"number": 1, "word": "stone"})
    browser.post("/roll/")
    wind_clock(100)
    assert not Result.objects.filter(listed=True).exists()
    for own in (url, "/roll/", "/"):
        assert not re.search("/shared/|/race/", browser.get(own).text)
    assert client.get(url.replace("rounds", "race")).status_code == 404
    for public in ("/leaderboard?game=wordfren", "/leaderboard?game=roll", "/sitemap.xml"):
        assert "Zelda" not in client.get(public).text
    assert "Zelda" not in str(zelda)


def test_a_pupil_has_no_account_friends_groups_or_rooms_of_their_own(zelda):
    group = membership.make(Player.objects.create(browser="other"), "Club", "Bo")
    browser = pupil_client(zelda)
    closed = ["/auth/login", "/auth/verify", "/friends", "/groups/", "/groups/new/", "/rooms/new/"]
    for path in [*closed, "/groups/device/", f"/join/{group.code}/", "/classes/new/"]:
        assert (path, browser.get(path).status_code) == (path, 403)
    assert browser.post("/settings/family/", {"family": "off"}).status_code == 403
    assert Player.objects.get(pk=zelda.player_id).family_mode


OK, GO, NO, CLOSED = 200, 302, 404, 403
# The replies to the teacher, another teacher, the pupil, a classmate, another class's, and nobody.
TEACHERS = [NO, CLOSED, CLOSED, CLOSED, GO]


@pytest.mark.parametrize(
    ("route", "replies"),
    {
        "GET /classes/{year}/": [OK, *TEACHERS],
        "GET /classes/{year}/pupils/": [OK, *TEACHERS],
        "POST /classes/{year}/pupils/": [400, *TEACHERS],
        "GET /classes/{year}/pupils/{pupil}/": [OK, *TEACHERS],
        "POST /classes/{year}/pupils/{pupil}/": [400, *TEACHERS],
        "GET /classes/{year}/cards.pdf": [OK, *TEACHERS],
        "GET /classes/{year}/settings/": [OK, *TEACHERS],
        "POST /classes/{year}/settings/": [400, *TEACHERS],
        "POST /classes/{year}/delete/": [400, *TEACHERS],
        "POST /rooms/class/{year}/": [GO, *TEACHERS],
        "GET /classes/{year}/scores/": [OK, NO, NO, NO, NO, NO],
        "GET /rooms/{room}/": [OK, CLOSED, GO, GO, CLOSED, CLOSED],
        "GET /rooms/{room}/screen/": [OK, CLOSED, OK, OK, CLOSED, CLOSED],
        "GET /rooms/{room}/news/?key={key}&view=screen": [OK, CLOSED, OK, OK, CLOSED, CLOSED],
    }.items(),
)
def test_every_route_of_a_class(teacher, year, zelda, route, replies):
    teacher.post(f"/rooms/class/{year.pk}/")
    room = Room.objects.get()
    pupils = [zelda, year.pupils.get(name="Quincy"), new_class("Bo").pupils.get()]
    visitors = [teacher, client_of(account("other")), *map(pupil_client, pupils), Client()]
    method, path = route.format(
        year=year.pk, pupil=zelda.pk, room=room.code, key=room.secret
    ).split()
    assert [getattr(one, method.lower())(path).status_code for one in visitors] == replies


def test_pupils_see_scores_only_if_allowed(teacher, year, zelda):
    teacher.post(f"/rooms/class/{year.pk}/")
    room = Room.objects.get()
    browsers = {pupil.name: pupil_client(pupil) for pupil in year.pupils.all()}
    assert room.code in browsers["Zelda"].get("/").text
    for browser in browsers.values():
        browser.get(f"/rooms/{room.code}/")
    assert not Seat.objects.filter(may_stand_in=True, is_host=False).exists()
    long_ago = "2020-01-01T00:00Z"
    Room.objects.update(board=1, turn=1, starts_at=long_ago, ends_at=long_ago)
    for name, score in (("Zelda", 111), ("Quincy", 777)):
        Go.objects.create(
            seat=Seat.objects.get(nickname=name), board=1, score=score, ends_at=long_ago
        )
    line = f"/rooms/{room.code}/news/?key={room.secret}&view=line"

    def sees_quincy():
        pages = [
            browsers["Zelda"].get(f"/rooms/{room.code}/"),
            browsers["Zelda"].get(line, headers=HTMX),
        ]
        pages += [teacher.get(f"/rooms/{room.code}/screen/")]
        pages += [browsers["Zelda"].get(f"/classes/{year.pk}/scores/")]
        return ["Quincy" in page.text for page in pages]

    assert sees_quincy() == [False] * 4
    assert "777 points" in teacher.get(f"/rooms/{room.code}/").text
    teacher.post(f"/classes/{year.pk}/settings/", {"name": "Year 4", "scores": "on"})
    assert sees_quincy() == [True] * 4


def test_a_pupil_can_join_no_other_room(client, zelda):
    url = client.post("/rooms/new/", {"nickname": "Bo"}).url
    assert pupil_client(zelda).post(url, {"nickname": "Z"}).status_code == 403


@pytest.mark.parametrize("how", ["pupil", "class", "account"])
def test_removal_deletes_all_that_they_stored(teacher, year, zelda, how):
    pupil_client(zelda).post("/roll/")
    assert export.export(year.teacher)["classes"][0]["pupils"] == ["Quincy", "Zelda"]
    path, form = {
        "pupil": (f"/classes/{year.pk}/pupils/{zelda.pk}/", {"action": "remove"}),
        "class": (f"/classes/{year.pk}/delete/", {"sure": "on"}),
        "account": ("/account/delete/", {"confirm": "DELETE"}),
    }[how]
    assert teacher.post(path, form).status_code == 302
    assert names() == ["Quincy"] * (how == "pupil")
    assert not Player.objects.filter(pk=zelda.player_id).exists()
    assert not Result.objects.exists()


def test_an_admin_makes_a_teacher_s_login_link(client, teacher):
    admin = client_of(account("root", is_staff=True, is_superuser=True))
    assert teacher.post("/admin/login-link/", {"email": "new@example.test"}).status_code == 302
    assert "needs an @" in admin.post("/admin/login-link/", {"email": "new"}).text
    url = admin.post("/admin/login-link/", {"email": "new@example.test"}).context["url"]
    client.post("/auth/verify", {"token": url.partition("token=")[2]})
    assert client.get("/classes/new/").status_code == 200
