"""The admin's page of invitations."""

import pytest

from accounts.models import Result, SiteInvitation
from tests.support.accounts import account, client_of
from tests.support.invitations import invitation, invited, is_in
from wordgames.pages import admin_invitations

PAGE = "/admin/invitations/"
FIELDS = {"note": "<b>Cousins", "places": 3, "days": 7}


@pytest.fixture
def root(db, settings):
    settings.SITE_PRIVATE = True
    return client_of(account("Root", is_staff=True, is_superuser=True))


def test_a_double_tap_makes_one_invitation_which_shows_its_link_and_code(root):
    address = root.post(PAGE, FIELDS).url
    assert root.post(PAGE, FIELDS).url == address
    made, page = SiteInvitation.objects.get(), root.get(address).text
    assert f"/invitation/{made.code}/" in page and made.spoken_code in page
    assert (made.expires_at - made.created_at).total_seconds() == pytest.approx(7 * 86400, abs=5)
    invited(made)
    listing = root.get(PAGE).text
    assert "1 of 3" in listing and "&lt;b&gt;Cousins" in listing and "<b>Cousins" not in page


@pytest.mark.parametrize(
    ("fields", "reason"),
    [({"places": 0}, "equal to 1"), ({"places": 5001}, "5000"), ({"note": "a" * 61}, "at most 60")],
)
def test_a_bad_form_says_why_and_stays_filled(root, fields, reason):
    page = root.post(PAGE, FIELDS | {"days": 30} | fields)
    assert page.status_code == 400 and reason in page.text and '"30" selected' in page.text
    assert not SiteInvitation.objects.exists()


def test_a_site_keeps_only_so_many(root, monkeypatch):
    monkeypatch.setattr(admin_invitations, "MOST_INVITATIONS", 1)
    invitation()
    assert "Delete one first" in root.post(PAGE, FIELDS).text


def test_ending_one_keeps_its_guests_and_deleting_it_shuts_them_out(root, client):
    made = invitation()
    guest = invited(made)
    guest.post("/roll/")
    root.post(f"{PAGE}{made.pk}/", {"end": ""})
    assert client.post(f"/invitation/{made.code}/").status_code == 410
    assert is_in(guest) and made.code not in root.get(f"{PAGE}{made.pk}/").text
    root.post(f"{PAGE}{made.pk}/", {"delete": ""})
    assert not is_in(guest) and root.get(f"{PAGE}{made.pk}/").url == PAGE
    assert is_in(invited(client=guest)) and Result.objects.get().player.admission


def test_only_an_admin_has_the_page(root):
    made = invitation()
    for client in (invited(made), client_of(account())):
        assert client.post(PAGE, FIELDS).status_code == 302
        assert "login" in client.post(f"{PAGE}{made.pk}/", {"delete": ""}).url
    assert SiteInvitation.objects.get() == made
