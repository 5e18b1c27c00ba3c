from datetime import UTC, datetime, timedelta
from unittest.mock import Mock

import pytest
import time_machine
from bs4 import BeautifulSoup
from django.db import OperationalError
from django.utils import timezone

from accounts import games, results
from accounts.models import Player
from tests.support.accounts import account, client_of
from tests.support.admin import told
from tests.support.smtp import free_port, smtp_server
from wordgames.installation import version
from wordgames.management.setup import note_privacy
from wordgames.models import Outcome
from wordgames.server import outcomes
from wordgames.server.health import activity, storage, unsafe_settings
from wordgames.server.outcomes import Job
from wordgames.web.charts import count_axis

PAGE = "/admin/health/"
SMTP = "django.core.mail.backends.smtp.EmailBackend"


@pytest.fixture(autouse=True)
def disk(settings, tmp_path, monkeypatch):
    settings.WORDGAMES_HOME, settings.EMAIL_BACKEND = tmp_path, "accounts.login.mail.LogBackend"
    disk = Mock(free=2**34, total=2**35)
    monkeypatch.setattr(storage.shutil, "disk_usage", lambda _: disk)
    monkeypatch.delenv("SECRET_KEY", raising=False)
    with time_machine.travel(datetime(2027, 1, 2, 12, tzinfo=UTC)):
        yield disk


@pytest.fixture
def admin(db):
    return client_of(account("Root", is_staff=True))


def page_of(response):
    assert response.status_code == 200
    return BeautifulSoup(response.text, "html.parser")


def shown(admin, selector, path=PAGE):
    return " ".join(" ".join(one.text for one in page_of(admin.get(path)).select(selector)).split())


def backed_up(job=Job.BACKUP, hours_ago=0, **outcome):
    with time_machine.travel(timezone.now() - timedelta(hours=hours_ago)):
        outcomes.record(job, "/srv/<b>.backup", **outcome)


def test_only_an_admin_sees_it(db, client):
    assert client.get(PAGE).status_code == client.post(PAGE).status_code == 302
    assert client_of(account("Pat")).get(PAGE, follow=True).status_code == 403


def test_a_site_is_well_once_it_has_a_backup(admin, settings):
    assert "has no backup" in shown(admin, ".verdict") and shown(admin, "#guests .figure") == "Kept"
    backed_up(hours_ago=3, size=2**21)
    settings.PRUNE_GUESTS_AFTER_DAYS = 90
    assert shown(admin, ".verdict h2") == "All is well"
    assert "3 hours ago /srv/<b>.backup, 2.0 MB" in shown(admin, "#backup")
    assert shown(admin, "#guests .figure") == "Deleted after 90 days"
    assert shown(admin, "#version .figure") == version()
    assert shown(admin, "#disk .figure").startswith("16.0 GB free")
    assert storage.database_size() > 2**22 and "MB" in shown(admin, "#database .figure")


@pytest.mark.parametrize(
    ("kept", "hours", "verdict"),
    [(7, 35, "All is well"), (7, 37, "is wrong"), (0, 170, "All is well"), (0, 200, "1 thing")],
)
def test_a_backup_goes_stale(admin, settings, kept, hours, verdict):
    settings.BACKUPS_KEPT = kept
    backed_up(Job.NIGHTLY, hours)
    assert verdict in shown(admin, ".verdict h2")


def test_a_failure_shows_on_the_index_though_the_database_cannot_store_it(
    admin, settings, monkeypatch
):
    settings.BACKUPS_KEPT = 7
    backed_up(Job.NIGHTLY, 2, error="No space left on device.")
    backed_up(Job.BACKUP, 1)
    monkeypatch.setattr(Outcome, "save", Mock(side_effect=OperationalError))
    outcomes.share()
    assert "backup failed. No space left on device." in shown(admin, ".errornote", "/admin/")
    backed_up(Job.NIGHTLY)
    assert shown(admin, ".errornote", "/admin/") == ""


@pytest.mark.parametrize("damage", [b"", b"\xff\0", b"[1]", b'{"a": 1}', b'[{"model": "x.y"}]'])
def test_a_damaged_record_is_begun_again(admin, tmp_path, damage):
    (tmp_path / outcomes.FILE).write_bytes(damage)
    assert shown(admin, "#backup .figure") == "None yet"
    backed_up(hours_ago=1)
    assert shown(admin, "#backup .figure") == "An hour ago"


@pytest.mark.parametrize(("megabytes", "verdict"), [(400, "1 thing"), (1, "Something is wrong")])
def test_little_disk_is_named(admin, disk, megabytes, verdict):
    backed_up()
    disk.free = megabytes * 2**20
    assert verdict in (text := shown(admin, ".verdict")) and f"only {megabytes}.0 MB free" in text


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"SITE_URL": "http://192.168.1.5:4721"}, []),
        ({"SITE_URL": "http://pi.local"}, []),
        ({"SITE_URL": "http://games.example.org"}, ["The"]),
        ({"SITE_URL": "https://example.org"}, ["PUZZLE_SALT", "EMAIL_URL", "TRUSTED_PROXIES"]),
        (
            {"SITE_URL": "https://example.org", "SITE_PRIVATE": True, "PUZZLE_SALT": "s"},
            ["TRUSTED_PROXIES"],
        ),
        ({"SECRET_KEY": "hunter2"}, ["SECRET_KEY"]),
        ({"SECRET_KEY": "0123456789abcdef" * 4}, []),
        ({"TRUSTED_PROXIES": 1}, ["SITE_URL"]),
    ],
)
def test_unsafe_settings_are_found(settings, monkeypatch, changes, named):
    monkeypatch.delenv("SITE_URL", raising=False)
    for name, value in ({"PUZZLE_SALT": ""} | changes).items():
        setattr(settings, name, value)
        monkeypatch.setenv(name, str(value))
    assert [problem.what.split()[0] for problem in unsafe_settings.problems()] == named


def test_a_start_that_forgets_to_be_private_is_warned_of_until_it_is_meant(
    admin, settings, monkeypatch
):
    def after_a_start_with(given):
        monkeypatch.setenv("SITE_PRIVATE", given)
        settings.SITE_PRIVATE = given == "1"
        note_privacy()
        return "OPEN TO EVERYONE" in admin.get("/admin/").text

    starts = ["", "1", "", "", "0", ""]
    assert list(map(after_a_start_with, starts)) == [False, False, True, True, False, False]


def test_no_mail_server_is_usual_on_a_private_site(admin, settings):
    settings.SITE_PRIVATE = True
    assert shown(admin, "#mail .figure") == "Not needed"
    assert "Nothing was sent" in told(page_of(admin.post(PAGE, follow=True)))


def test_the_button_mails_the_admin_or_gives_the_servers_reason(admin, settings):
    def press():
        return told(page_of(admin.post(PAGE, {"email": "other@example.test"}, follow=True)))

    settings.EMAIL_BACKEND, settings.EMAIL_HOST = SMTP, "127.0.0.1"
    settings.EMAIL_PORT = free_port()
    assert "Connection refused" in press()
    with smtp_server() as inbox:
        settings.EMAIL_PORT = inbox.port
        assert shown(admin, "#mail .figure") == "Not tested yet"
        inbox.replies["RCPT"] = "554 <i>Relay</i> access denied"
        assert "554 <i>Relay</i> access denied" in press()
        assert "access denied" in shown(admin, ".verdict.failing")
        inbox.replies.clear()
        assert "took a test for root@example.test" in press()
        assert "just been sent" in press()
    assert [message["To"] for message in inbox.messages] == ["root@example.test"]
    assert shown(admin, "#mail .figure") == "Working"


def test_the_test_email_fails_where_a_login_email_would(admin, client, settings):
    with smtp_server() as inbox:
        settings.EMAIL_BACKEND, settings.EMAIL_HOST = SMTP, "127.0.0.1"
        settings.EMAIL_PORT, inbox.refuses_html = inbox.port, True
        assert client.post("/auth/login", {"email": "pat@example.test"}).status_code == 400
        assert "554 Looks like spam" in told(page_of(admin.post(PAGE, follow=True)))


def test_players_and_games_are_counted_by_day(admin, monkeypatch, django_assert_num_queries):
    pat, sam = (Player.objects.create(browser=name) for name in "ps")
    first, *_, last = games.with_modes()
    midnight = datetime(2027, 1, 1, tzinfo=UTC)
    for player, game, seconds in [
        (pat, first, -1),
        (pat, first, 0),
        (pat, last, 9),
        (sam, last, 9),
    ]:
        results.begin(player, game, None, started_at=midnight + timedelta(seconds=seconds))
    monkeypatch.setattr(activity, "MANY", 0)
    page = page_of(admin.get(PAGE))
    rows = [[cell.text for cell in row.select("th, td")] for row in page.select("tbody tr")]
    assert [row[:4] + row[-1:] for row in rows[:3]] == [
        ["Sat 2 Jan", "0", "0", "0", "0"],
        ["Fri 1 Jan", "2", "3", "1", "2"],
        ["Thu 31 Dec", "1", "1", "1", "0"],
    ]
    tops = [[bar["y1"] for bar in svg.select(".bar")][-3:] for svg in page.select(".health svg")]
    assert tops == [["75.00%", "50.00%", "100.00%"], ["75.00%", "25.00%", "100.00%"]]
    with django_assert_num_queries(0):
        assert len(activity.recent()) == len(rows) == 30


@pytest.mark.parametrize(
    ("most", "top"), [(0, "4"), (5, "5"), (11, "15"), (99, "100"), (260, "300")]
)
def test_an_axis_of_counts_ends_on_a_round_number(most, top):
    assert count_axis([0, most]).lines[-1] == (1, top)
