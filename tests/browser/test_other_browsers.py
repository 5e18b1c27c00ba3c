"""Each game, played with the mouse in Firefox and in WebKit, and their offline page."""

import pytest
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from puzzles.wordsearch.models import WordSearch
from tests.support.other_browsers import firefox, webkit
from tests.support.relay import relaying
from tests.support.wordfren import rig_today

pytestmark = pytest.mark.once

CLEAR = "rgba(0, 0, 0, 0)"
LISTEN = "window.errors = []; addEventListener('error', ({ message }) => errors.push(message))"


def seen(browser, selector, text=""):
    """Waits for an element that is shown and holds this text."""

    def found(browser):
        elements = browser.find_elements("css selector", selector)
        return next((one for one in elements if one.is_displayed() and text in one.text), None)

    wait = WebDriverWait(browser, 20, 0.1, [StaleElementReferenceException])
    try:
        return wait.until(found)
    except TimeoutException:
        page = browser.execute_script("return [window.errors, document.body.innerText]")
        pytest.fail(f"No {selector} with {text!r} in {page}")


def visit(browser, address):
    assert not browser.execute_script("return window.errors")
    browser.execute_script("window.left = true")
    browser.get(address)
    # WebKit's driver may return sooner, and a press before the scripts have run is a plain form's.
    loaded = "return !window.left && document.readyState === 'complete'"
    WebDriverWait(browser, 20, 0.1).until(lambda _: browser.execute_script(loaded))
    browser.execute_script(LISTEN)


def drag(browser, first, *rest):
    chain = ActionChains(browser, duration=30).click_and_hold(first)
    for element in rest:
        chain.move_to_element(element)
    chain.release().perform()


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_each_game_is_drawn_and_played(site, engine):
    rig_today()
    with relaying(site) as relay, engine() as browser:
        site = relay.url
        browser.set_window_size(800, 1000)
        visit(browser, f"{site}/wordfren/")
        seen(browser, "main button", "Start").click()
        tiles = [seen(browser, f'.tile[data-row="0"][data-column="{n}"]') for n in range(5)]
        assert tiles[0].value_of_css_property("background-color") != CLEAR
        drag(browser, *tiles)
        seen(browser, "#wf-verdict", "STONE")

        visit(browser, f"{site}/wordsearch/")
        puzzle = browser.find_element("name", "puzzle").get_attribute("value")
        words = WordSearch.objects.get(pk=puzzle).puzzle.words
        _, cells = words[0]
        drag(browser, *(seen(browser, f'[data-cell="{r},{c}"]') for r, c in (cells[0], cells[-1])))
        seen(browser, "main", f"1 of {len(words)} found")

        visit(browser, f"{site}/roll/")
        seen(browser, "main button", "Generate").click()
        seen(browser, ".table .card")
        seen(browser, ".table a, .table button", "Skip").click()
        seen(browser, "main button", "Share")

        visit(browser, f"{site}/")
        seen(browser, ".home-games", "Done today")

        has_worker = "return navigator.serviceWorker.controller"
        WebDriverWait(browser, 20, 0.1).until(
            lambda _: browser.execute_script(f"{has_worker} != null")
        )
        relay.site = None
        visit(browser, f"{site}/es/words/")
        seen(browser, "h1", "Sin conexión")
