import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.once


@pytest.mark.parametrize("script", [True, False])
def test_a_teacher_uploads_a_list_mends_it_and_reaches_the_class_set(open_page, script):
    page = open_page("/wordsearch/make/", java_script_enabled=script)
    saved = "Week 5 spelling\r\n1. león: it roars\r\n2. rhinoceros: horned\r\n".encode("utf-16")
    file = {"name": "list.txt", "mimeType": "text/plain", "buffer": saved}
    page.get_by_label("Or upload a list").set_input_files(file)
    page.get_by_text("Shape, size").click()
    page.locator("#id_size").fill("6")
    page.get_by_role("button", name="Make my puzzle").click()
    expect(page.locator(".mk-faults")).to_contain_text("rhinoceros")
    expect(page.get_by_label("Your words")).to_have_value("león: it roars\nrhinoceros: horned")

    page.locator("#id_size").fill("")
    page.get_by_role("button", name="Make my puzzle").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Week 5 spelling")
    answer = page.locator(".mk-list b").first
    expect(answer).to_be_hidden()
    page.get_by_label("Show the answers").check()
    expect(answer).to_be_visible()

    page.get_by_role("link", name="Print").click()
    expect(page.locator("main [name=key]")).to_have_value(page.url.rpartition("key=")[2])


def test_a_list_is_corrected_on_a_phone_by_keyboard_with_no_script(open_page):
    page = open_page("/wordsearch/make/", java_script_enabled=False)
    page.set_viewport_size({"width": 360, "height": 740})
    page.get_by_label("Your words").fill("English,Spanish\ncat,gato\ndog,perro")
    page.get_by_role("button", name="Check the list").press("Enter")
    expect(page.get_by_label("Use row 1")).not_to_be_checked()
    last = page.get_by_label("Row 3, column 2").bounding_box()
    assert last["x"] + last["width"] <= 360
    page.get_by_label("Use row 1").press("Space")
    page.get_by_label("Row 1, column 1").fill("owl")
    page.get_by_label("Row 1, column 1").press("Enter")
    expect(page.locator(".mk-list b")).to_have_text(["owl", "cat", "dog"])
