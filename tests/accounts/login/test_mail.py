import socket
import ssl

import pytest
import trustme
from aiosmtpd.smtp import AuthResult
from django.core.exceptions import ImproperlyConfigured

from accounts.models import LoginLink
from tests.support.smtp import smtp_server
from wordgames import environment

pytestmark = pytest.mark.django_db


@pytest.fixture
def use(settings, monkeypatch):
    def use(url):
        monkeypatch.setenv("EMAIL_URL", url)
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        for name, value in environment.mail().items():
            setattr(settings, name, value)

    return use


@pytest.fixture
def tls(monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    return context


def ask(client):
    return client.post("/auth/login", {"email": "pat@example.org"}, follow=True)


def test_mail_goes_by_starttls_with_a_password_and_has_two_parts(client, use, tls):
    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == (b"me", b"p@ss"))

    options = {"require_starttls": True, "auth_required": True, "authenticator": check}
    with smtp_server(tls_context=tls, **options) as inbox:
        use(f"smtp+tls://me:p%40ss@127.0.0.1:{inbox.port}")
        assert "Check your email" in ask(client).text
    [message] = inbox.messages
    assert [part.get_content_type() for part in message.iter_parts()] == ["text/plain", "text/html"]
    assert inbox.last_link() in message.get_body(["html"]).get_content()


def test_mail_goes_inside_tls_but_not_to_an_untrusted_certificate(client, use, tls, monkeypatch):
    with smtp_server(ssl_context=tls) as inbox:
        use(f"smtps://127.0.0.1:{inbox.port}")
        with monkeypatch.context() as untrusting:
            untrusting.delenv("SSL_CERT_FILE")
            assert ask(client).status_code == 503
        assert (ask(client).status_code, len(inbox.messages)) == (200, 1)


def test_mail_to_another_machine_needs_tls(monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "smtp://mail.example.org")
    config = environment.mail()
    assert (config["EMAIL_USE_TLS"], config["EMAIL_PORT"], config["EMAIL_TIMEOUT"]) == (
        True,
        587,
        10,
    )


def test_a_failed_send_is_told_and_does_not_count(client, use, caplog):
    with socket.create_server(("127.0.0.1", 0), backlog=10) as silent:
        use(f"smtp://127.0.0.1:{silent.getsockname()[1]}?timeout=0.05")
        for _ in range(6):
            page = ask(client)
            assert (page.status_code, "couldn’t send the email" in page.text) == (503, True)
    assert "was not sent" in caplog.text and "pat@" not in caplog.text
    assert not LoginLink.objects.exists()
    with smtp_server() as inbox:
        use(f"smtp://127.0.0.1:{inbox.port}")
        assert (ask(client).status_code, len(inbox.messages)) == (200, 1)


def test_with_no_mail_server_the_link_is_in_the_log_and_the_page_says_so(client, use, capsys):
    use("")
    assert "is in the server’s log" in ask(client).text
    assert "\nhttp://127.0.0.1:4721/auth/verify?token=" in capsys.readouterr().err


@pytest.mark.parametrize("password", ["12#a", "12?a", "12/a", "#a", "a/b", "sé", "s%C3%A9", "9%ff"])
def test_a_password_that_cannot_work_stops_the_start(use, password):
    with pytest.raises(ImproperlyConfigured, match="EMAIL_URL") as raised:
        use(f"smtp://me:{password}@127.0.0.1:587")
    assert password not in str(raised.value)


@pytest.mark.parametrize(("written", "meant"), [("%25%23%3F%2F", "%#?/"), ("5%off", "5%off")])
def test_a_password_with_marks_is_read(use, settings, written, meant):
    use(f"smtp://me:{written}@127.0.0.1:587")
    assert meant == settings.EMAIL_HOST_PASSWORD


@pytest.mark.parametrize("name", ["Games, Inc.", '"Games, Inc."', "Niño, S.A.", "A: b; @c", ""])
def test_a_senders_name_may_hold_punctuation(client, use, settings, monkeypatch, name):
    monkeypatch.setenv("EMAIL_FROM", f"{name} <games@example.org>")
    settings.DEFAULT_FROM_EMAIL = environment.mail_sender(settings.SITE_URL)
    with smtp_server() as inbox:
        use(f"smtp://127.0.0.1:{inbox.port}")
        ask(client)
    [sender] = inbox.messages[0]["From"].addresses
    assert (sender.display_name, sender.addr_spec) == (
        name.strip('"') or "Wordgames",
        "games@example.org",
    )


@pytest.mark.parametrize("sender", ["Games", "a@b.test, c@d.test", "A\nB <a@b.test>", "a@", "<>"])
def test_a_sender_that_cannot_work_stops_the_start(monkeypatch, sender):
    monkeypatch.setenv("EMAIL_FROM", sender)
    with pytest.raises(ImproperlyConfigured, match="EMAIL_FROM"):
        environment.mail_sender("http://localhost")


@pytest.mark.parametrize("command", ["RCPT", "DATA"])
@pytest.mark.parametrize(
    ("reply", "status", "told"),
    [
        ("451 Greylisted", 503, "Try again"),
        ("550 No such user", 400, "address was refused"),
        ("554 Rejected", 400, "address was refused"),
        ("554 Relay access denied", 503, "refuses this site"),
    ],
)
def test_a_refusal_is_told_by_its_kind_and_logged(
    client, use, caplog, command, reply, status, told
):
    with smtp_server() as inbox:
        inbox.replies[command] = f"{reply} <pat@example.org>"
        use(f"smtp://127.0.0.1:{inbox.port}")
        page = ask(client)
    assert (page.status_code, told in page.text) == (status, True)
    [line] = (one.message for one in caplog.records if one.name.startswith("accounts."))
    assert reply in line and "pat" not in line


@pytest.mark.parametrize("replies", [{"DATA": None}, {"QUIT": "500 " + "x" * 9000}])
def test_a_link_works_though_the_server_failed_after_taking_it(client, use, replies):
    with smtp_server() as inbox:
        inbox.replies = replies
        use(f"smtp://127.0.0.1:{inbox.port}?timeout=1")
        assert "If it asks for a number" in ask(client).text
    client.post("/auth/verify", {"token": inbox.last_link().partition("token=")[2]})
    assert client.get("/account/").status_code == 200


def test_mail_never_goes_to_a_look_alike_domain(client, use):
    with smtp_server() as inbox:
        use(f"smtp://127.0.0.1:{inbox.port}")
        for domain in ("straße.test", "STRAẞE.test", "οδός.test", "a\u200db.test"):
            assert "go astray" in client.post("/auth/login", {"email": f"pat@{domain}"}).text
        for domain in ("xn--strae-oqa.test", "bücher.test"):
            client.post("/auth/login", {"email": f"pat@{domain}"})
    sent_to = [dict(message.raw_items())["To"] for message in inbox.messages]
    assert sent_to == ["pat@xn--strae-oqa.test", "pat@xn--bcher-kva.test"]
