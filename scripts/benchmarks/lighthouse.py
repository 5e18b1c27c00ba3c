"""Lighthouse's mobile scores for Home and the three games. The baseline is the offline page."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path
from scratch import serving

from benchmarks.measuring import Figure

VERSION = "12.8.2"  # 13 needs Node 22.
PAGES = ("/", "/wordfren/", "/wordsearch/", "/roll/")
TARGETS = {"performance": 95, "accessibility": 100, "best-practices": 100, "seo": 100}
FOLDER = user_cache_path("wordgames") / f"lighthouse-{VERSION}"


def run() -> Iterator[Figure]:
    if not shutil.which("npm"):
        print("lighthouse: skipped, since it needs Node 20 or newer, with npm.", file=sys.stderr)
        return
    program = _install()
    with serving("--workers=2") as (url, _):
        baseline = _audit(program, f"{url}/offline/")
        for path in PAGES:
            report = _audit(program, url + path)
            for category, least in TARGETS.items():
                score = _score(report, category)
                yield Figure(
                    f"lighthouse {path} {category}",
                    "points",
                    score,
                    _score(baseline, category),
                    "the offline page",
                    f"at least {least}",
                    score >= least,
                )
                if score < least:
                    print(*_faults(report, category), sep="\n", file=sys.stderr)


def _install() -> Path:
    program = FOLDER / "node_modules" / ".bin" / "lighthouse"
    if not program.exists():
        print(f"Installing Lighthouse in {FOLDER}", file=sys.stderr)
        npm = ["npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", "--prefix"]
        if subprocess.call([*npm, str(FOLDER), f"lighthouse@{VERSION}"], stdout=sys.stderr):
            sys.exit("Could not install Lighthouse. Check the connection and try again.")
    return program


def _audit(program: Path, url: str) -> Any:
    options = [
        "--quiet",
        "--output=json",
        "--no-enable-error-reporting",
        "--disable-full-page-screenshot",
        "--chrome-flags=--headless=new --no-sandbox",  # As Playwright starts it.
    ]
    chromium = shutil.which("chromium")
    environment = ({"CHROME_PATH": chromium} if chromium else {}) | dict(os.environ)
    done = subprocess.run([program, url, *options], env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"Lighthouse failed on {url}: {done.stderr.strip()}")
    (FOLDER / f"{url.split('/')[3] or 'home'}.json").write_text(done.stdout)
    return json.loads(done.stdout)


def _score(report: Any, category: str) -> int:
    return round(100 * float(report["categories"][category]["score"] or 0))


def _faults(report: Any, category: str) -> Iterator[str]:
    for reference in report["categories"][category]["auditRefs"]:
        audit = report["audits"][reference["id"]]
        if reference["weight"] and (audit["score"] or 0) < 1:
            yield f"  {audit['title']} {audit.get('displayValue', '')}"
