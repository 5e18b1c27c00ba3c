import re
from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.contrib.admin.models import LogEntry
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from accounts.login import links
from accounts.models import Result, User
from tests.support.accounts import account, client_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def admin():
    return client_of(account("Root", is_staff=True, is_superuser=True))


def act(admin, model, action, row):
    data = {"action": action, "_selected_action": [row.pk]}
    return admin.post(f"/admin/accounts/{model}/", data, follow=True)


def test_a_guest_is_sent_to_log_in_and_a_player_is_refused(client):
    assert client.get("/admin/", follow=True).redirect_chain[-1][0] == "/auth/login?next=/admin/"
    assert client_of(account("Pat")).get("/admin/", follow=True).status_code == 403


def test_the_admin_asks_for_a_fresh_login_after_twelve_hours(admin, time_machine):
    time_machine.move_to(timezone.now() + timedelta(hours=11, minutes=59))
    assert admin.get("/admin/").status_code == 200
    time_machine.shift(timedelta(minutes=2))
    page = admin.get("/admin/accounts/user/", follow=True)
    assert page.redirect_chain[-1][0] == "/auth/login?next=/admin/accounts/user/"
    assert "last 12 hours" in page.text
    assert f'value="{page.wsgi_request.user.email}"' in page.text
    assert "Keep what you’ve played" not in page.text
    assert admin.get("/account/").status_code == 200


@pytest.mark.parametrize("private", [False, True])
def test_with_no_mail_server_a_lapsed_admin_is_told_how_to_get_back(
    admin, time_machine, settings, capsys, private
):
    settings.EMAIL_BACKEND, settings.SITE_PRIVATE = "accounts.login.mail.LogBackend", private
    time_machine.move_to(timezone.now() + timedelta(hours=13))
    page = admin.get("/admin/", follow=True).text
    assert "wordgames admin_link root@example.test" in page
    assert "ask its admin" not in page and "<details>" not in page
    admin.post("/auth/login", {"email": "root@example.test", "next": "/admin/"})
    admin.post("/auth/verify", {"token": re.search(r"token=(\S+)", capsys.readouterr().err)[1]})
    assert admin.get("/admin/").status_code == 200


def test_a_hidden_name_and_a_hidden_result_leave_the_board(admin, client):
    pat = account("Pat")
    client_of(pat).post("/wordfren/")
    Result.objects.update(finished_at=timezone.now())
    client_of(pat).post("/roll/")
    roll = Result.objects.get(game="roll")

    def board():
        cache.clear()
        return client.get("/leaderboard?game=roll").text

    assert "Pat" in board()
    act(admin, "user", "hide_name", pat)
    assert ("Pat" in board(), "Hidden player" in board()) == (False, True)
    act(admin, "result", "hide", roll)
    assert f"{roll.score:,}" not in board()
    assert [entry.change_message for entry in LogEntry.objects.order_by("pk")] == [
        "Names hidden.",
        "Results hidden.",
    ]


def test_suspending_logs_the_account_out_everywhere(admin):
    pat = account("Pat")
    phone = client_of(pat)
    act(admin, "user", "suspend", pat)
    act(admin, "user", "restore", pat)
    assert User.objects.get(pk=pat.pk).is_active
    assert phone.get("/account/").status_code == 302


def test_an_admin_cannot_lock_themselves_out(admin):
    root = User.objects.get()
    by_form = admin.post(f"/admin/accounts/user/{root.pk}/change/", {"is_staff": "on"}, follow=True)
    for page in (act(admin, "user", "suspend", root).text, by_form.text):
        assert "lock yourself out" in page and 'class="success"' not in page
    assert User.objects.get().is_active and not LogEntry.objects.exists()


def test_a_form_outlives_the_login_that_it_was_begun_under(admin, time_machine):
    browser, pat = Client(enforce_csrf_checks=True), account("Pat")
    browser.cookies, path = admin.cookies, f"/admin/accounts/user/{pat.pk}/change/?q=1"
    token = {"csrfmiddlewaretoken": str(browser.get(path).context["csrf_token"])}
    time_machine.move_to(timezone.now() + timedelta(hours=13))
    typed = {"name_hidden": "on", "is_active": "on", "note": ['<"a">\r\nb', "c"]}
    kept = browser.post(path, typed | token | {"file": SimpleUploadedFile("pets.csv", b"cat")})
    assert "Choose pets.csv again" in kept.text and not User.objects.get(pk=pat.pk).name_hidden
    form = BeautifulSoup(kept.text, "html.parser").select_one("main form")
    again = {}
    for field in form.select("[type=hidden]"):
        again.setdefault(field["name"], []).append(field["value"])
    assert (form["action"], again["note"]) == (path, typed["note"])
    link = links.make("root@example.test", "/admin/", links.Asker())[1]
    assert browser.post(link, token).url == "/admin/"
    assert browser.post(path, again).status_code == 302
    assert User.objects.get(pk=pat.pk).name_hidden


def test_an_admin_whose_login_has_lapsed_can_log_out(admin, time_machine):
    time_machine.move_to(timezone.now() + timedelta(hours=13))
    admin.post("/admin/logout/")
    assert admin.get("/account/").status_code == 302


def test_an_account_is_found_by_its_address_but_no_page_shows_it(admin):
    pat = account("Pat")
    client_of(pat).post("/roll/")
    assert ">Pat<" in admin.get("/admin/accounts/user/?q=pat@example.test").text
    result = Result.objects.get()
    for path in ("user/", f"user/{pat.pk}/change/", "result/", f"result/{result.pk}/change/"):
        page = admin.get(f"/admin/accounts/{path}")
        assert (page.status_code, "pat@" in page.text) == (200, False)
