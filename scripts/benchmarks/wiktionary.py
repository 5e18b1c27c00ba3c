"""The peak memory of `import_wiktionary` on a large made-up dump, against one a hundredth of it."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from scratch import ROOT

from benchmarks.measuring import Figure
from wordgames.lexicon.models import Word

ENTRIES = 200_000
# The peak of the command's own memory: `ru_maxrss` would start from that of this process.
MEASURED = """
import django, re, sys
django.setup()
from django.core.management import call_command
call_command("import_wiktionary", sys.argv[1])
print(re.findall(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[0])
"""


def run() -> Iterator[Figure]:
    if sys.platform != "linux":
        print("wiktionary: skipped, since it reads Linux's /proc.", file=sys.stderr)
        return
    small, large = _peak(ENTRIES // 100), _peak(ENTRIES)
    baseline, target = "a dump a hundredth the size", "under 1.1×"
    yield Figure("wiktionary", "MB", large, small, baseline, target, large < 1.1 * small)


def _peak(entries: int) -> float:
    words = list(Word.objects.values_list("text", flat=True))
    template = {"name": "bor", "args": {"1": "en", "2": "la", "3": "x"}, "expansion": "Latin x"}
    entry = {
        "lang_code": "en",
        "pos": "noun",
        "senses": [{"glosses": ["A made-up meaning."]}],
        "sounds": [{"ipa": "/wɝd/"}],
        "etymology_text": "From Latin x.",
        "etymology_templates": [template],
        "translations": [{"lang": "Spanish", "word": "palabra " * 60}] * 10,
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "dump.jsonl")
        with path.open("w") as dump:
            for word in islice(cycle(words), entries):
                print(json.dumps(entry | {"word": word}), file=dump)
        print(f"wiktionary: {path.stat().st_size / 1e6:,.0f} MB of dump", file=sys.stderr)
        printed = subprocess.check_output([sys.executable, "-c", MEASURED, path], cwd=ROOT)
    return int(printed.split()[-1]) * 1024 / 1e6
