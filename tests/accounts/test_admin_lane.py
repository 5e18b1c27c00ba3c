"""The admin's pages take turns in a lane, so that none holds up a move."""

from contextlib import contextmanager
from threading import BoundedSemaphore

import pytest
from django.contrib.admin import site
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.signals import template_rendered
from django.urls import reverse

from tests.support.accounts import account, client_of
from tests.support.forms import filled
from wordgames.lexicon.models import ChangeSet, Word
from wordgames.web import lanes

IMPORT = "/admin/lexicon/word/import/"


@pytest.fixture
def admin(db):
    return client_of(account("Ada", is_staff=True, is_superuser=True))


@pytest.fixture
def full(monkeypatch):
    @contextmanager
    def full():
        with monkeypatch.context() as patch:
            for lane in vars(lanes).values():
                if isinstance(lane, lanes.Lane):
                    patch.setattr(lane, "places", BoundedSemaphore(0))
            yield

    return full


def turned_away(reply):
    assert (reply.status_code, reply.get("Retry-After"), reply.get("Busy")) == (503, "5", "1")
    assert "The site is busy" in reply.text
    return reply


def confirm(admin, preview):
    fingerprint = preview.context["preview"]["fingerprint"]
    return admin.post(IMPORT, filled(preview, "form.transfer") | {"confirm": fingerprint})


def test_every_list_export_and_slow_page_is_in_a_lane(admin, full):
    names = [f"{model._meta.app_label}_{model._meta.model_name}" for model in site._registry]
    paths = [reverse(f"admin:{name}_changelist") for name in names]
    paths += [f"/admin/lexicon/word/export.{extension}?q=wren" for extension in ("csv", "xlsx")]
    paths += [IMPORT, "/admin/pending/", "/admin/health/", "/admin/invitations/"]
    with full():
        for path in paths:
            turned_away(admin.get(path))
        for path in ("lexicon/changeset/1/undo/", "pending/republish/", "login-link/"):
            turned_away(admin.post(f"/admin/{path}"))


def test_only_an_admin_takes_a_place(db, client, full):
    with full():
        assert client.get(IMPORT).status_code == client.post(IMPORT).status_code == 302


def test_a_page_is_drawn_within_its_turn_and_takes_no_second(admin, monkeypatch):
    held, drawn_in = [], []

    @contextmanager
    def turn(lane):
        assert not held
        held.append(lane)
        try:
            yield
        finally:
            held.pop()

    def note(**_):
        drawn_in.append(len(held))

    monkeypatch.setattr(lanes.Lane, "turn", turn)
    template_rendered.connect(note)
    admin.post(IMPORT, {"text": "zorka"})
    assert set(drawn_in) == {1}
    assert admin.get("/admin/health/").status_code == 200
    assert admin.post("/admin/health/").status_code == 302
    for path in ("/admin/site/", "/admin/site/try-logo/"):
        assert admin.post(path, {"logo": SimpleUploadedFile("a.png", b"no")}).status_code == 400


def test_a_bulk_action_can_be_sent_again(admin, full):
    cat, entries = Word.objects.get(text="cat"), ChangeSet.objects.count()
    action = {"action": "delete_rows", "_selected_action": str(cat.pk), "confirmed": "1"}
    with full():
        page = turned_away(admin.post("/admin/lexicon/word/", action))
    assert action.items() <= filled(page, "main form").items()
    assert ChangeSet.objects.count() == entries


def test_an_upload_is_kept(admin, full):
    with full():
        page = turned_away(admin.post(IMPORT, {"file": SimpleUploadedFile("new.txt", b"zorka")}))
    assert "“new.txt” is used unless" in page.text
    confirm(admin, admin.post(IMPORT, filled(page, "form.transfer")))
    assert Word.objects.filter(text="zorka").exists()


def test_a_paste_is_kept_with_its_corrections_and_choices(admin, full):
    sent = filled(admin.post(IMPORT, {"text": "Zorka:\nzorkb\n<q>"}), "form.transfer")
    sent |= {"use-0": "on", "cell-0-0": "zorka", "skip_refused": "on"}
    with full():
        page = turned_away(admin.post(IMPORT, sent))
    confirm(admin, admin.post(IMPORT, filled(page, "form.transfer")))
    assert Word.objects.filter(text__in=["zorka", "zorkb"]).count() == 2


def test_a_logo_that_finds_no_room_is_refused_as_busy_and_keeps_the_form(admin, full):
    sent = filled(admin.get("/admin/site/"), "#content form") | {"name": "Oak School"}
    with full():
        page = admin.post("/admin/site/", sent | {"logo": SimpleUploadedFile("a.png", b"png")})
        tried = admin.post("/admin/site/try-logo/", {"logo": SimpleUploadedFile("a.png", b"png")})
    assert 'value="Oak School"' in turned_away(page).text
    assert turned_away(tried).json()["error"]
