from datetime import timedelta
from io import BytesIO

import pytest
import zxingcpp
from django.db.models import F
from PIL import Image
from playwright.sync_api import expect

from accounts.models import Member, RateCounter
from tests.support.axe import Audit
from tests.support.chromium import PHONE, STILL
from tests.support.wordfren import rig_today, wind_clock

pytestmark = pytest.mark.once


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def scanned(page):
    picture = Image.open(BytesIO(page.locator(".invite-qr").screenshot()))
    return zxingcpp.read_barcodes(picture)[0].text


def make_group(page, name="The Okafors"):
    press(page, "Make a group", "link")
    page.get_by_label("The group’s name").fill(name)
    page.get_by_label("Your nickname").fill("Ada")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    return page.url


def join(page, nickname):
    page.get_by_label("Your nickname").fill(nickname)
    page.keyboard.press("Enter")
    expect(page.locator("#table .own")).to_contain_text(nickname)


def play(page, word):
    page.goto("/wordfren/")
    press(page, "Start")
    page.get_by_label("Type a word").fill(word)
    page.keyboard.press("Enter")
    expect(page.locator("#wf-verdict")).to_contain_text(word.upper())


def log_in(page, inbox, scripts):
    RateCounter.objects.all().delete()  # An address waits a minute between links.
    page.goto("/auth/login")
    page.get_by_label("Email address").fill("bo@example.test")
    press(page, "Email me a link")
    expect(page.locator(".login-number")).to_be_visible()
    page.goto(inbox.last_link())
    if not scripts:
        press(page, "Log in")
    expect(page.get_by_role("link", name="Account")).to_be_visible()


@pytest.mark.parametrize("scripts", [pytest.param(True, marks=pytest.mark.both), False])
def test_guests_join_by_link_qr_code_and_typed_code_and_see_one_table(open_page, inbox, scripts):
    def phone(path="/"):
        return open_page(path, PHONE, java_script_enabled=scripts, **STILL)

    rig_today()
    ada = phone()
    address = make_group(ada)
    bo, cy, di = phone(ada.locator(".invite-link a").inner_text()), phone(scanned(ada)), phone()
    press(di, "I have a code", "link")
    spoken = ada.locator(".invite-code strong").inner_text()
    di.get_by_label("The invitation’s code").fill(spoken.lower().replace("-", " "))
    di.keyboard.press("Enter")
    for page, nickname, word in ((bo, "Bo", "stone"), (cy, "Cy", "ton"), (di, "Di", "tone")):
        join(page, nickname)
        play(page, word)
    wind_clock(100)
    Member.objects.update(joined_at=F("joined_at") - timedelta(seconds=100))

    for page in (ada, bo, cy, di):
        page.goto(address)
        expect(page.locator("#table tbody .who bdi")).to_have_text(["Bo", "Di", "Cy", "Ada"])
        expect(page.locator("#table summary b")).to_have_text(["250", "160", "90"])
        expect(page.locator(".season td b")).to_have_text(["5", "3", "1", "0"])
    expect(ada.locator("#table")).not_to_contain_text("stone")
    expect(cy.locator("#table summary small")).to_have_text(["stone", "tone", "ton"])

    cy.locator("#table summary").first.press("Enter")
    press(cy, "Wow")
    expect(cy.locator(".tally")).to_have_text("😮")
    cy.locator("#table summary").first.press("Enter")
    press(cy, "Race Bo", "link")
    expect(cy.get_by_role("button", name="Start")).to_be_visible()

    laptop = open_page("/", java_script_enabled=scripts)
    for page in (bo, laptop):
        log_in(page, inbox, scripts)
        page.goto(address)
        expect(page.locator("#table .own")).to_contain_text("Bo")
    assert Member.objects.count() == 4


def test_every_page_passes_axe_and_a_qr_code_carries_a_guest(open_page):
    page = open_page("/groups/", **STILL)
    audit = Audit(page)
    audit.check("no groups")
    audit.visit("/groups/new/", "/join/", "/groups/")
    address = make_group(page, "<b>Ω</b> ليلى 🦊")
    audit.check("a new group")
    other = open_page(scanned(page), **STILL)
    others_audit = Audit(other)
    others_audit.check("an invitation")
    join(other, "W" * 24)
    for each in (page, other):
        each.goto("/roll/")
        press(each, "Generate")
        expect(each.locator("[data-group-place]")).to_contain_text("ليلى")
    page.goto(address)
    page.locator("#table summary").first.click()
    press(page, "On fire")
    expect(page.locator("#table summary").first).to_be_focused()
    audit.check("a table")
    audit.visit(f"{address}settings/", "/", "/groups/device/")
    press(page, "Show my link")
    audit.check("a device link")

    link = scanned(page)
    other.context.clear_cookies()
    others_audit.visit(link)
    other.get_by_role("button", name="Yes, it’s me").dblclick()
    other.get_by_role("link", name="ليلى").click()
    expect(other.locator("#table .own")).to_contain_text("Ada")
    assert not audit.faults + others_audit.faults, "\n".join(audit.faults + others_audit.faults)
