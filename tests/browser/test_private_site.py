"""A private site with no mail server, from its first start to its first guest's game."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.axe import Audit
from tests.support.chromium import DESKTOP, PHONE, STILL

pytestmark = pytest.mark.once


def test_a_host_becomes_the_admin_and_invites_a_family(new_site, chromium):
    with (
        new_site().serving("--workers", "2", SITE_PRIVATE="1") as server,
        chromium.new_context(base_url=server.url, **DESKTOP) as laptop,
        chromium.new_context(base_url=server.url, **PHONE, **STILL) as phone,
    ):
        host, guest = laptop.new_page(), phone.new_page()
        hosts, guests = Audit(host), Audit(guest)
        assert "To become its admin" in server.process.stdout.readline()
        hosts.visit(server.process.stdout.readline().strip())
        host.get_by_label("Your email address").fill("host@example.test")
        host.keyboard.press("Enter")
        host.wait_for_url("/admin/site/?first")

        host.goto("/admin/invitations/")
        host.get_by_label("Who is it for?").fill("The cousins")
        host.keyboard.press("Enter")
        code = host.locator(".link-code").inner_text()
        (scanned,) = zxingcpp.read_barcodes(Image.open(BytesIO(host.locator(".qr").screenshot())))
        host.get_by_text("Delete it", exact=True).click()
        hosts.check("an invitation")
        hosts.visit("/admin/invitations/")

        guests.visit("/roll/", "/es/join/", "/pupil/", scanned.text, "/")
        expect(guest.get_by_text("This site is private")).to_be_visible()
        expect(guest.get_by_role("link", name="Leaderboard")).to_have_count(0)
        guest.get_by_label("The code on your invitation").fill(code)
        guest.keyboard.press("Enter")
        expect(guest).to_have_url(scanned.text)
        guest.get_by_role("button", name="Come in").dblclick()
        expect(guest.locator(".home-games")).to_be_visible()
        guest.go_back()
        guest.goto("/roll/")
        guest.get_by_role("button", name="Generate").click()
        expect(guest.get_by_role("button", name="Share")).to_be_visible(timeout=60_000)
        host.reload()
        expect(host.get_by_role("cell", name="1 of 10")).to_be_visible()
        assert hosts.faults + guests.faults == []
        assert "Traceback" not in server.read_log()
