"""Plays each game part of the way on a phone, and sets the four screens side by side."""

import json
import os
import shutil
import subprocess
import sys
from base64 import b64encode
from typing import Any

from playwright.sync_api import Page, sync_playwright
from scratch import ROOT, scratch_home, serving


def command(*arguments: str) -> Any:
    manage = [sys.executable, str(ROOT / "manage.py")]
    return json.loads(subprocess.check_output([*manage, *arguments, "--json"]))


def home(page: Page) -> None:
    page.goto("/")


def wordfren(page: Page) -> None:
    page.goto("/wordfren/")
    page.get_by_role("button", name="Start").click()
    page.wait_for_selector("#wf-board")
    # Clearing the highest word first leaves the others where they were planted.
    first, *_, last = sorted(command("wordfren")["planted"], key=lambda word: max(word["cells"]))
    page.keyboard.type(first["word"] + "\n")
    page.wait_for_selector(".wf-found li")
    page.keyboard.type(last["word"])
    page.wait_for_timeout(1600)


def word_search(page: Page) -> None:
    page.goto("/wordsearch/animals/birds/")
    for number, word in enumerate(command("wordsearch", "--theme=animals/birds")["words"][:6]):
        for row, column in (word["cells"][0], word["cells"][-1]):
            page.click(f'[data-cell="{row},{column}"]')
        page.locator(".ws-mark").nth(number).wait_for()
    page.wait_for_timeout(800)


def roll(page: Page) -> None:
    page.goto("/roll/")
    page.get_by_role("button", name="Generate").click()
    page.wait_for_timeout(7000)


def main() -> None:
    scenes = ((home, "light"), (wordfren, "dark"), (word_search, "light"), (roll, "dark"))
    with scratch_home(), serving() as (url, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=url, viewport={"width": 360, "height": 640})
        images = ""
        for scene, scheme in scenes:
            page.emulate_media(color_scheme="dark" if scheme == "dark" else "light")
            scene(page)
            source = f"data:image/png;base64,{b64encode(page.screenshot()).decode()}"
            images += f'<img src="{source}" style="border-radius: 20px">'
        sheet = browser.new_page(viewport={"width": 4 * 360 + 3 * 16, "height": 640})
        sheet.set_content(f'<body style="display: flex; gap: 16px; margin: 0">{images}')
        path = ROOT / "docs" / "screenshots.png"
        sheet.screenshot(path=path, omit_background=True)
        print(f"Wrote {os.path.relpath(path)}.")


if __name__ == "__main__":
    main()
