"""A worker's peak memory after all three games, against Django with nothing loaded."""

import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from scratch import serving

from benchmarks.measuring import Figure

GUESTS = 50  # One address may roll 60 times a minute.
BARE_DJANGO = """
from django.conf import settings
from django.core.wsgi import get_wsgi_application
settings.configure()
get_wsgi_application()
print(open("/proc/self/status").read())
"""


def run() -> Iterator[Figure]:
    if sys.platform != "linux":
        print("memory: skipped, since it reads Linux's /proc.", file=sys.stderr)
        return
    with serving("--workers=1") as (url, pid), ThreadPoolExecutor(4) as guests:
        list(guests.map(_play, [url] * GUESTS))
        worker = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[0]
        ours = peak(Path(f"/proc/{worker}/status").read_text())
    baseline = peak(subprocess.check_output([sys.executable, "-c", BARE_DJANGO], text=True))
    yield Figure("memory", "MB/worker", ours, baseline, "bare Django", "under 100 MB", ours < 100)


def _play(url: str) -> None:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    page = browser.open(f"{url}/roll/").read().decode()
    token = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[0]

    def post(address: str, **fields: object) -> str:
        body = urlencode({"csrfmiddlewaretoken": token, **fields}).encode()
        with browser.open(address, body) as reply:
            return str(reply.url)

    post(f"{url}/roll/")
    round_url = post(f"{url}/wordfren/")
    for number, word in enumerate(["tea", "ant", "toe", "sin", "rat", "net"], 1):
        post(f"{round_url}move/", number=number, word=word)
    for path in ("/", "/wordsearch/", "/wordsearch/animals/birds/", "/wordsearch/2025-01-01/"):
        browser.open(url + path).close()


def peak(status: str) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) * 1024 / 1e6
