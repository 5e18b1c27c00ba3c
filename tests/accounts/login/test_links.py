import re
from datetime import UTC, datetime

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import Device, LoginLink, User
from tests.support.accounts import account

HTMX = {"HX-Request": "true"}
pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2027, 1, 1, tzinfo=UTC), tick=False)
    return time_machine


@pytest.fixture
def ask(mailoutbox):
    def ask(client, email="pat@example.org", **data):
        client.get("/")
        client.post("/auth/login", {"email": email, **data})
        return re.search(r"token=(\S+)", mailoutbox[-1].body)[1]

    return ask


def confirm(client, token, **data):
    return client.post("/auth/verify", {"token": token, **data})


def poll(client):
    return client.get("/auth/wait", headers=HTMX)


def logged_in(client):
    return client.get("/account/").status_code == 200


def test_a_mail_scanner_spends_nothing(client, ask):
    token = ask(client)
    Client().head(f"/auth/verify?token={token}")
    page = Client().get(f"/auth/verify?token={token}")
    assert "hasn’t used the link" in page.text and "data-submit-at-once" not in page.text
    assert page["Referrer-Policy"] == "strict-origin"
    confirm(client, token)
    assert logged_in(client)


def test_the_link_is_on_no_page_and_its_secrets_are_stored_hashed(client, ask, mailoutbox):
    token = ask(client)
    assert token not in client.get("/auth/wait").text
    stored = str(LoginLink.objects.values().get())
    assert token not in stored and client.cookies["waiting"].value not in stored
    assert "http://127.0.0.1:4721/auth/verify?token=" in mailoutbox[0].alternatives[0].content


def test_confirming_a_strangers_request_logs_in_only_my_browser(client, ask):
    stranger = Client()
    confirm(client, ask(stranger), alone="1")
    assert "without this number" in poll(stranger).text
    assert (logged_in(client), logged_in(stranger)) == (True, False)


def test_after_three_wrong_numbers_the_right_one_is_no_use(client, ask):
    asker = Client()
    token = ask(asker)
    right = LoginLink.objects.get().number
    assert "has two digits" in confirm(client, token, number="7").text
    for told in ("2 tries left", "1 try left", "three wrong numbers"):
        assert told in confirm(client, token, number="00").text
    assert confirm(client, token, number=right).status_code == 400
    confirm(client, token)
    poll(asker)
    assert (logged_in(client), logged_in(asker)) == (True, False)


def test_a_late_poll_leaves_the_session_alone(client, ask):
    token, late = ask(client, next="/roll/"), Client()
    late.cookies.load({name: cookie.value for name, cookie in client.cookies.items()})
    assert (poll(late).status_code, list(poll(late).cookies)) == (204, [])
    assert confirm(client, token).url == "/account/name/?next=/roll/"
    assert "sessionid" not in poll(client).cookies
    client.cookies.update(poll(late).cookies)
    assert logged_in(client)


def test_a_lost_reply_to_the_poll_can_be_asked_for_again_for_a_minute(client, ask, clock):
    token = ask(client)
    confirm(Client(), token, number=LoginLink.objects.get().number)
    secret = client.cookies["waiting"].value
    for wait, works in [(0, True), (30, True), (31, False)]:
        clock.shift(wait)
        again = Client()
        again.cookies["waiting"] = secret
        poll(again)
        assert logged_in(again) == works


def test_two_spellings_are_one_account(ask, clock):
    for typed in ("Pat@Example.org ", "pat@example.org"):
        confirm(Client(), ask(Client(), typed))
        clock.shift(60)
    assert (User.objects.get().email, Device.objects.count()) == ("pat@example.org", 2)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('"a@one.test"@two.test', "only one @"),
        ("pat", "needs an @"),
        ("", "Type your email"),
        ("pat smith@example.org", "spaces"),
        ("pat@example.org\nBcc: x", "spaces"),
        ("pät@example.org", "accents"),
        ("pat..x@example.org", "before the @ isn’t valid"),
        ("=?utf-8?q?a=40one.test?=@two.test", "can’t have =?"),
        ("pat@example", "after the @"),
        ("pat@a..org", "after the @"),
        ("pat\x01@example.org", "before the @"),
        ("p" * 250 + "@example.org", "254 characters"),
    ],
)
def test_a_malformed_address_gets_its_reason_and_stays_in_the_field(
    client, mailoutbox, typed, cause
):
    response = client.post("/auth/login", {"email": typed})
    assert (response.status_code, cause in response.text, mailoutbox) == (400, True, [])
    assert response.context["email"] == typed


def test_a_dead_link_says_which_kind_and_offers_a_new_one(client, ask, clock):
    spent, expired = ask(client), ask(client, "sam@example.org")
    confirm(client, spent)
    clock.shift(30 * 60 - 1)
    assert client.get(f"/auth/verify?token={expired}").status_code == 200
    clock.shift(1)
    kinds = {spent: "been used", expired: "expired", spent[:30]: "incomplete", "x" * 43: "we sent"}
    for token, cause in kinds.items():
        for page in (client.get(f"/auth/verify?token={token}"), confirm(client, token)):
            assert page.status_code in (400, 410)
            assert cause in page.text and "Email me a new link" in page.text


def test_a_second_request_within_a_minute_sends_nothing(client, ask, clock, mailoutbox):
    first = ask(client)
    clock.shift(20)
    page = client.post("/auth/login", {"email": "pat@example.org"})
    assert (len(mailoutbox), "Resend in 40 s" in page.text) == (1, True)
    clock.shift(40)
    assert ask(client) != first
    [number] = set(LoginLink.objects.values_list("number", flat=True))
    confirm(Client(), first, number=number)
    poll(client)
    assert logged_in(client)


def test_a_visitor_gets_five_emails_a_minute_and_thirty_a_day(client, clock, mailoutbox):
    waits = []
    for minute in range(7):
        for count in range(6):
            reply = client.post("/auth/login", {"email": f"{minute}.{count}@example.org"})
        waits.append((reply.status_code, reply["Retry-After"]))
        clock.shift(60)
    assert waits == [(429, "60")] * 6 + [(429, str(24 * 3600 - 360))]
    assert (len(mailoutbox), "thirty emails in a day" in reply.text) == (30, True)


def test_two_visitors_behind_a_proxy_have_their_own_limits(client, settings, mailoutbox):
    settings.TRUSTED_PROXIES = 1
    for visitor in ("192.0.2.1", "192.0.2.2"):
        for count in range(6):
            forwarded = {"X-Forwarded-For": f"198.51.100.{count}, {visitor}"}
            client.post(
                "/auth/login", {"email": f"{visitor}.{count}@example.org"}, headers=forwarded
            )
    assert len(mailoutbox) == 10


def test_known_and_unknown_addresses_get_the_same_answer():
    account("Pat")
    pages = [
        Client().post("/auth/login", {"email": f"{name}@example.test"}, headers=HTMX).text
        for name in ("pat", "sam")
    ]
    first, second = (re.sub(r'pat|sam|value="\w{64}"|\d', "", page) for page in pages)
    assert first == second


def test_a_suspended_account_is_told_and_stays_out(client, ask):
    account("Pat", is_active=False)
    assert "suspended" in confirm(client, ask(client, "pat@example.test")).text
    assert not Device.objects.exists()


def test_after_login_the_player_goes_only_to_this_site(client, ask):
    account("Pat")
    assert confirm(client, ask(client, "pat@example.test", next="//elsewhere.test")).url == "/"


def test_a_fragment_asked_for_after_the_session_ends_gets_a_whole_login_page(client):
    reply = client.get("/friends", headers=HTMX | {"HX-Current-URL": "http://testserver/friends"})
    assert (reply["HX-Redirect"], reply.content) == ("/auth/login?next=/friends", b"")


def test_admin_link_makes_the_first_admin(client, capsys):
    call_command("admin_link", "Root@Example.org")
    confirm(client, capsys.readouterr().out.strip().partition("token=")[2])
    assert client.get("/admin/accounts/user/").status_code == 200
    with pytest.raises(CommandError, match="needs an @"):
        call_command("admin_link", "root")


def test_an_unfinished_wait_cannot_undo_logging_out(client, ask, clock):
    token = ask(client)
    secret = client.cookies["waiting"].value
    confirm(client, token)
    client.post("/auth/logout")
    client.get("/auth/wait")
    assert not logged_in(client)
    clock.shift(60)
    client.cookies["waiting"] = secret
    client.get("/auth/wait")
    assert not logged_in(client)


def test_the_offer_of_a_new_link_remembers_where_the_player_was(client, ask, clock):
    token = ask(client, next="/roll/")
    assert "url=/auth/wait?next=/roll/" in client.get("/auth/wait").text
    clock.shift(30 * 60)
    assert 'name="next" value="/roll/"' in client.get(f"/auth/verify?token={token}").text


def test_the_asker_is_logged_in_on_its_next_page_with_no_tab_waiting(client, ask):
    token = ask(client)
    assert {client.cookies["waiting"]["path"]} == {"/"}
    number = LoginLink.objects.get().number
    assert f'aria-label="{number}"' in client.get("/auth/login?next=/roll/", headers=HTMX).text
    assert f"login number is <strong>{number}</strong>" in client.get("/stats/").text
    confirm(Client(), token, number=number)
    assert "sessionid" not in client.get("/", headers=HTMX).cookies
    assert "You are logged in." in client.get("/").text
    assert logged_in(client) and not client.cookies["waiting"].value


def test_log_in_finishes_a_wait_that_is_over_and_stays_on_the_page(client, ask):
    confirm(Client(), ask(client), number=LoginLink.objects.get().number)
    reply = client.get("/auth/login?next=/stats/", headers=HTMX)
    assert (reply["HX-Redirect"], logged_in(client)) == ("/account/name/?next=/stats/", True)


def test_a_second_tap_on_confirm_gets_the_same_login(client, ask, clock):
    form = {"token": ask(Client()), "number": LoginLink.objects.get().number}
    client.get("/")
    dropped = Client()
    dropped.cookies["browser"] = client.cookies["browser"].value
    first = confirm(dropped, **form)
    assert confirm(Client(), **form).status_code == 410
    assert confirm(client, **form).url == first.url
    assert (logged_in(client), Device.objects.count()) == (True, 1)
    clock.shift(60)
    assert confirm(client, **form).status_code == 410


def test_a_spent_link_cannot_undo_logging_out(client, ask):
    token = ask(client)
    confirm(client, token)
    client.post("/auth/logout")
    assert (confirm(client, token).status_code, logged_in(client)) == (410, False)


def test_going_back_to_an_address_takes_up_its_wait(client, ask):
    token, number = ask(client), LoginLink.objects.get().number
    assert 'value="pat@example.org" aria-required' in client.get("/auth/login?change=1").text
    ask(client, "sam@example.org")
    page = client.post("/auth/login", {"email": "pat@example.org"})
    assert f'aria-label="{number}"' in page.text
    assert "pat@example.org" in client.get("/auth/wait").text
    confirm(Client(), token, number=number)
    poll(client)
    assert logged_in(client)


def test_asking_again_after_a_lost_reply_gives_the_number_to_that_browser_alone(client, ask):
    token, number = ask(client), LoginLink.objects.get().number
    del client.cookies["waiting"]
    form = {"email": "pat@example.org"}
    assert "login-number" not in Client().post("/auth/login", form).text
    assert f'aria-label="{number}"' in client.post("/auth/login", form).text
    confirm(Client(), token, number=number)
    poll(client)
    assert logged_in(client)
