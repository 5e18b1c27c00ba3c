import socket
import ssl

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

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
