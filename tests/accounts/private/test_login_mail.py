"""The login form tells nobody who has an account, whatever the mail server does."""

import re
from threading import BoundedSemaphore

import pytest
from django.test import Client

from accounts.models import RateCounter
from tests.support.accounts import account, client_of
from tests.support.invitations import invited, is_in
from tests.support.smtp import free_port, mail_on_its_way, smtp_server, wait_for_mail
from wordgames.web import lanes

MEMBER, NOBODY = "pat@example.test", "sam@example.test"


@pytest.fixture
def server(private, settings):
    account("Pat")
    with smtp_server() as inbox:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", inbox.port
        yield inbox
        inbox.answering.set()
        wait_for_mail()


@pytest.fixture(params=["a stranger", "another account"])
def browser(request, server):
    """Makes browsers that can't make an account, and so get mail only for an address with one."""
    return Client if request.param == "a stranger" else lambda: client_of(account())


def ask(client, email):
    return client.post("/auth/login", {"email": email}, headers={"HX-Request": "true"})


def seen(reply, email):
    text = re.sub(r'value="\w{64}"|\d+', "", reply.text.replace(email, ""))
    return reply.status_code, sorted(reply.headers), sorted(reply.cookies), text


def test_the_reply_does_not_wait_for_the_mail_server(server, browser):
    server.answering.clear()
    reply = ask(browser(), MEMBER)
    assert mail_on_its_way()
    assert seen(reply, MEMBER) == seen(ask(browser(), NOBODY), NOBODY)
    assert "has an account here" in reply.text
    server.answering.set()
    wait_for_mail()
    assert [message["To"] for message in server.messages] == [MEMBER]
    (client := Client()).post(server.last_link())
    assert is_in(client)


@pytest.mark.parametrize("fault", ["550 No such user", "451 Greylisted", "down", "busy"])
def test_a_failure_shows_only_in_the_log(server, browser, settings, monkeypatch, caplog, fault):
    def story(email):
        RateCounter.objects.all().delete()
        first = ask(client := browser(), email)
        wait_for_mail()
        poll = client.get("/auth/wait", headers={"HX-Request": "true"})
        replies = [seen(reply, email) for reply in (first, poll, ask(client, email))]
        return replies, sorted(RateCounter.objects.values_list("count"))

    if fault == "down":
        settings.EMAIL_PORT = free_port()
    elif fault == "busy":
        monkeypatch.setattr(lanes.MAIL, "places", BoundedSemaphore(0))
    else:
        server.replies["RCPT"] = fault
    assert story(MEMBER) == story(NOBODY)
    assert caplog.text.count("A login email was not sent") == 1 and MEMBER not in caplog.text


def test_one_who_can_learn_nothing_by_it_is_told_of_a_failure(server):
    server.replies["RCPT"] = "550 No such user"
    kim = account("Kim")
    for client, email in ((invited(), MEMBER), (invited(), NOBODY), (client_of(kim), kim.email)):
        assert "was refused by the mail server" in ask(client, email).text


def test_the_email_is_in_the_language_of_the_page(server, client):
    client.post("/es/auth/login", {"email": MEMBER})
    wait_for_mail()
    assert "Log in" not in server.messages[0]["Subject"]
