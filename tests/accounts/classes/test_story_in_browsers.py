"""From an admin's link to the teacher's table, through the pages alone."""

import re

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.support.accounts import account, log_in_page
from tests.support.axe import Audit
from tests.support.chromium import DESKTOP, PHONE, STILL

pytestmark = pytest.mark.once

NAMES = [
    f"{first} {last}"
    for last in ("Lovelace", "Núñez", "Okafor", "Smith", "Tanaka")
    for first in ("Ada", "Ben", "Cleo", "Dev", "Eva", "Finn")
]
WORDS = (
    "because friend island knight answer castle listen people school enough "
    "thought weather minute special eighth guard heart promise strange women"
)
CLUES = {"It swims": "otter", "It digs": "badger", "It hoots": "owl"}


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def set_work(teacher, title, kind, words):
    press(teacher, "Set work", "link")
    teacher.locator("[name=title]").fill(title)
    teacher.get_by_label("Words, one to a line").fill("\n".join(words))
    teacher.locator(f"[name=kind][value={kind}]").check()
    press(teacher, "Set the work")
    expect(teacher.get_by_text("The work is set")).to_be_visible()
    press(teacher, "Year 4", "link")


def printed_links(teacher):
    """What the cards' QR codes hold, in the order of the roster."""
    link = teacher.get_by_role("link", name="Print login cards").get_attribute("href")
    sheets = pypdfium2.PdfDocument(teacher.request.get(link).body())
    return [
        code.text
        for sheet in sheets
        for code in sorted(
            zxingcpp.read_barcodes(sheet.render(scale=2).to_pil()),
            key=lambda code: (code.position.top_left.y // 100, code.position.top_left.x),
        )
    ]


def scan(page, link):
    """Logs in by a card, and gives the name that the site then shows."""
    page.goto(link)
    press(page, "Let’s go!")
    expect(page.get_by_role("heading", name="Your work")).to_be_visible()
    return page.locator(".not-you bdi").inner_text()


def spell(page, misspellings, count):
    page.add_init_script("speechSynthesis.getVoices = () => []")
    press(page, "Week 1", "link")
    press(page, "Start")
    for number in range(count):
        expect(page.locator("#cw-number")).to_have_value(str(number))
        word = page.locator("#cw-drill").get_attribute("data-word")
        expect(page.locator("#cw-flash")).to_have_text(word)  # Asking it clears the field.
        typed = misspellings.pop(word, word)
        page.locator("#cw-answer").fill(typed)
        page.keyboard.press("Enter")
        if typed != word:
            page.locator("#cw-next").click()
    expect(page.get_by_role("heading", name="All done")).to_be_visible()


def match_meanings(page):
    press(page, "Animals", "link")
    press(page, "Start")
    for number in range(len(CLUES)):
        press(page, CLUES[page.locator(f"#cw-clue-{number}").inner_text()])
    expect(page.get_by_role("heading", name="All done")).to_be_visible()


def test_from_an_admins_link_to_who_needs_help(open_page):
    admin = open_page("/teachers/", **STILL)
    log_in_page(admin, account("Head", is_staff=True, is_superuser=True))
    admin.goto("/admin/login-link/")
    admins = Audit(admin)
    admin.get_by_label("Email address").fill("teacher@example.test")
    press(admin, "Make the link")
    link = admin.get_by_label("The login link").input_value()
    admins.check("the admin's link")

    teacher = open_page(link, **STILL)
    teachers = Audit(teacher)
    press(teacher, "Log in")
    teacher.wait_for_url(lambda url: "verify" not in url)
    teacher.goto("/")
    teacher.locator("a[href='/teachers/']").first.click()
    press(teacher, "Make a class", "link")
    teacher.get_by_label("The class’s name").fill("Year 4")
    teacher.get_by_label("Pupils’ names").fill("\n".join(NAMES))
    press(teacher, "Check the names")
    expect(teacher.locator(".name-rows li")).to_have_count(30)
    teachers.check("the names to check")
    press(teacher, "Make the class")
    expect(teacher.get_by_text("30 pupils").first).to_be_visible()
    class_page = teacher.url
    set_work(teacher, "Week 1", "spelling", WORDS.split())
    set_work(teacher, "Animals", "meanings", [f"{word}: {clue}" for clue, word in CLUES.items()])
    set_work(teacher, "Tiles", "wordfren", WORDS.split()[:4])
    links = printed_links(teacher)
    assert len(set(links)) == 30

    phone = open_page(links[0], PHONE, **STILL)
    pupils = Audit(phone)
    on_phone = scan(phone, links[0])
    pupils.check("a pupil's Home")
    spell(phone, {"friend": "freind", "island": "iland"}, 22)
    phone.goto("/")
    press(phone, "Tiles", "link")
    press(phone, "Play")
    expect(phone.locator("#wf-board .tile")).to_have_count(64)
    bar, board = (phone.locator(one).bounding_box() for one in (".not-you", "#wf-board"))
    assert bar["y"] + bar["height"] <= board["y"] <= 640 - board["height"]
    assert 0 <= board["x"] <= 360 - board["width"]
    for path in ("/wordsearch/make/", "/wordsearch/mine/"):
        assert phone.goto(path).status == 403, path

    laptop = open_page(links[1], **STILL)
    first = scan(laptop, links[1])
    spell(laptop, {"friend": "frend"}, 21)
    press(laptop, "Not you?")
    laptop.wait_for_url("**/pupil/")
    second = scan(laptop, links[2])
    assert len({on_phone, first, second} & set(NAMES)) == 3
    expect(laptop.locator(".cw-card.due")).to_have_count(3)
    for _ in range(laptop.evaluate("history.length") - 2):
        laptop.go_back()
        expect(laptop.locator("body")).not_to_contain_text(re.compile(f"{first}|frend|All done"))
    laptop.goto("/")
    expect(laptop.locator(".not-you bdi")).to_have_text(second)
    match_meanings(laptop)

    teacher.goto(class_page)
    for name, shown in {on_phone: "18/20", first: "frend (friend)", second: "3/3"}.items():
        row = teacher.locator(".cw-table tr", has_text=name)
        expect(row).to_contain_text(shown)
        expect(row.locator(".cw-done")).to_have_count(1)
    expect(teacher.locator(".cw-table .cw-done")).to_have_count(3)
    expect(teacher.locator(".cw-chips li")).to_have_text(["friend 2 pupils", "island 1 pupil"])
    teachers.check("the class")
    teachers.visit(*(class_page + page for page in ("settings/", "scores/", "pupils/")))
    press(teacher, first, "link")
    expect(teacher.get_by_role("heading", level=1)).to_have_text(first)
    teachers.check("one pupil")

    teacher.set_viewport_size(DESKTOP["viewport"])
    teacher.goto(class_page)
    press(teacher, "Open a room")
    teacher.wait_for_url(lambda url: "/classes/" not in url)
    phone.goto("/")
    press(phone.locator(".live-room"), "Join", "link")
    expect(teacher.get_by_text(on_phone).first).to_be_visible()
    assert admins.faults + teachers.faults + pupils.faults == []
