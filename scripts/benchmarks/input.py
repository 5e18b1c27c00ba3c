"""The slowest input of a WordFren round to reach the screen, on a slowed CPU and a full-speed one.

Sound is on. After each word the finger goes straight on moving, so that inputs land while the reply
is swapped in and its tiles fall.

A press or a key is timed to the screen by the browser's Event Timing, which leaves out any under
16 ms. That API skips a finger's moves, so each is timed to the end of the next frame's work.
"""

import shutil
import statistics
from collections.abc import Iterator, Sequence

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright
from scratch import serving

from benchmarks.measuring import Figure
from puzzles.grid import Cell
from puzzles.wordfren.engine.board import Board
from puzzles.wordfren.engine.solver import solve
from wordgames.core.vocabulary import Vocabulary
from wordgames.lexicon import editions
from wordgames.web.days import today

SLOWDOWN = 4
LIMIT_MS = 100
WORDS = 9  # Each third one is typed.
PAUSE_MS = 20  # between inputs
LETTERS = """() => [...document.querySelectorAll("#wf-board .tile")]
    .map(({ dataset, textContent }) => dataset.row + dataset.column + textContent)
    .sort().map((tile) => tile[2]).join("")"""
WATCH = """() => {
    window.delays = [];
    const presses = ["pointerdown", "pointerup", "keydown"];
    new PerformanceObserver((list) => {
        for (const { name, duration } of list.getEntries()) {
            if (presses.includes(name)) delays.push(duration);
        }
    }).observe({ type: "event", durationThreshold: 16 });
    addEventListener("pointermove", ({ timeStamp }) => requestAnimationFrame(() => {
        const note = () => delays.push(performance.now() - timeStamp);
        scheduler.postTask(note, { priority: "user-blocking" });
    }), true);
}"""


def run() -> Iterator[Figure]:
    vocabulary = editions.vocabulary(editions.edition_on(today()))
    with serving("--workers=1") as (url, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        full_speed, slowed = (_delays(browser, url, vocabulary, rate) for rate in (1, SLOWDOWN))
    for name, ours, baseline in (
        ("median", statistics.median(slowed), statistics.median(full_speed)),
        ("slowest", max(slowed), max(full_speed)),
    ):
        yield Figure(
            f"input, {name} of {len(slowed)} with the CPU slowed {SLOWDOWN} times",
            "ms",
            ours,
            baseline,
            "full speed",
            f"at most {LIMIT_MS} ms",
            ours <= LIMIT_MS,
        )


def _delays(browser: Browser, url: str, vocabulary: Vocabulary, slowdown: int) -> list[float]:
    page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page.goto(f"{url}/wordfren/")
    page.get_by_role("button", name="Start").click()
    page.get_by_label("Sound").check()
    page.evaluate("scrollTo(0, 0)")
    finger = _Finger(page, page.context.new_cdp_session(page))
    finger.session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.evaluate(WATCH)
    for number in range(WORDS):
        if not page.locator("#wf-stage:not(.over)").count():
            raise RuntimeError(
                "The round ran out before the benchmark did: the machine is too busy."
            )
        board = Board.starting(page.evaluate(LETTERS))
        words = solve(board.letters, vocabulary.accepted).keys() & vocabulary.common
        word = max(sorted(words), key=len)
        if number % 3 == 2:
            page.keyboard.type(f"{word}\n", delay=PAUSE_MS)
        else:
            finger.trace(board.first_path(word) or (), "touchEnd")
        # A row with none of the word's tiles, which are out of play until the reply.
        taken = {row for row, _ in board.first_path(word) or ()}
        row = max(set(range(8)) - taken, default=0)
        finger.trace([(row, column) for column in [*range(8), *range(6, -1, -1)]], "touchCancel")
        page.wait_for_selector("#wf-board .sent", state="detached")
    if page.locator(".wf-found li").count() < WORDS:
        raise RuntimeError("Some of the benchmark's words didn't count, so it has no figure.")
    delays: list[float] = page.evaluate("delays")
    page.close()
    return delays


class _Finger:
    def __init__(self, page: Page, session: CDPSession) -> None:
        self.page, self.session = page, session

    def trace(self, cells: Sequence[Cell], ending: str) -> None:
        box = self.page.locator("#wf-board").bounding_box()
        assert box
        pitch = box["width"] / 8
        for step, (row, column) in enumerate(cells):
            point = {"x": box["x"] + (column + 0.5) * pitch, "y": box["y"] + (row + 0.5) * pitch}
            self._send("touchMove" if step else "touchStart", [point])
        self._send(ending, [])

    def _send(self, kind: str, points: list[dict[str, float]]) -> None:
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.page.wait_for_timeout(PAUSE_MS)
