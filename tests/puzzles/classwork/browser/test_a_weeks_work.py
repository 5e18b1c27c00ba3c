import pytest
from playwright.sync_api import expect

from accounts.classes import cards
from puzzles.classwork.models import Work
from tests.support.accounts import log_in_page
from tests.support.axe import Audit
from tests.support.chromium import PHONE, STILL
from tests.support.classes import new_class
from tests.support.classwork import asked, new_work

pytestmark = pytest.mark.once


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def test_a_teacher_sets_work_and_sees_how_a_pupil_on_a_phone_did(open_page, site):
    year = new_class("Ada", "Ben")
    ada, teacher = year.pupils.get(name="Ada"), open_page("/lists/new/", PHONE, **STILL)
    log_in_page(teacher, year.teacher)
    teacher.goto(f"/classes/{year.pk}/")
    press(teacher, "Set work", "link")
    teacher.get_by_label("Words, one to a line").fill("otter: It swims\nbadger: It digs")
    press(teacher, "Set the work")
    expect(teacher.get_by_text("The work is set")).to_be_visible()
    work, page = Work.objects.get(), open_page("/lists/new/", PHONE, **STILL)
    cookie = cards.cookie_for(cards.code_of(ada.card))
    page.context.add_cookies([{"name": "browser", "value": cookie, "url": site}])
    page.add_init_script("speechSynthesis.getVoices = () => []")
    audits = Audit(teacher), Audit(page)

    page.goto("/")
    page.locator(".cw-card").click()
    press(page, "Start")
    for number in range(3):
        expect(page.locator("#cw-number")).to_have_value(str(number))
        word = asked(work, ada)[1]
        expect(page.locator("#cw-flash")).to_have_text(word)
        expect(page.get_by_label("Type the word")).to_be_focused()
        page.keyboard.type(word if number else "oter")
        expect(page.locator("#cw-flash")).to_be_empty()
        if number == 2:
            audits[1].check("a word to spell")
        page.get_by_label("Type the word").press("Enter")
        if not number:
            expect(page.get_by_role("link", name="Next")).to_be_focused()
            page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="All done")).to_be_focused()

    meanings = new_work(year, "meanings")
    page.goto(f"/work/{meanings.pk}/")
    press(page, "Start")
    expect(page.locator(".cw-clue")).to_be_focused()
    press(page, asked(meanings, ada)[1])
    expect(page.locator(".cw-right")).to_be_visible()

    page.goto(f"/work/{new_work(year, 'wordfren', 'otter, badger, river, stone').pk}/")
    press(page, "Play")
    expect(page.locator("#wf-board .tile")).to_have_count(64)
    page.wait_for_load_state()  # The stage's script takes the focus as it starts.
    page.get_by_label("Type a word").fill("badger")
    page.keyboard.press("Enter")
    expect(page.locator(".cw-hunted .found").first).to_be_visible()
    page.goto(f"/work/{new_work(year, 'clues').pk}/")
    press(page, "Hint")

    teacher.goto(f"/classes/{year.pk}/")
    expect(teacher.locator(".cw-table .cw-wrong")).to_have_text("oter")
    audits[0].check("the teacher's table")
    press(teacher, "Make a list of these")
    expect(teacher.get_by_role("heading", level=1)).to_have_text("Hardest words")
    press(teacher, "Make a word search")
    teacher.wait_for_url("**/wordsearch/make/*/*/")
    assert not [fault for audit in audits for fault in audit.faults]
