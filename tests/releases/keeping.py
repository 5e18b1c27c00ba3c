"""Makes this version's folder here. `python3 scripts/keep_release.py` runs it."""

import json
import lzma
import tomllib
from datetime import UTC, datetime, time

import time_machine
from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.test import override_settings
from django.utils import timezone

from tests.releases.playing import live
from tests.releases.rounds import moves_now, states_now
from tests.releases.small_data import cut_down
from tests.releases.surface import surface
from tests.support.processes import ROOT
from wordgames.core.days import ONE_DAY, week_of
from wordgames.management.setup import prepare
from wordgames.publishing import store_coming_puzzles


def keep():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    folder, home = ROOT / "tests" / "releases" / version, settings.WORDGAMES_HOME
    if folder.exists():
        raise SystemExit(f"{version} is kept already. Raise the version in pyproject.toml.")
    start = datetime.combine(week_of(timezone.now().date() - ONE_DAY) - ONE_DAY, time(9), UTC)
    with (
        override_settings(
            DATA_DIR=cut_down(home / "data"),
            EMAIL_BACKEND="django.core.mail.backends.locmem.EmailBackend",
        ),
        time_machine.travel(start, tick=False) as clock,
    ):
        prepare(print)
        store_coming_puzzles()
        visitors, under_way = live(clock)
        models = apps.get_models(include_auto_created=True)
        if empty := [model._meta.label for model in models if not model._base_manager.exists()]:
            raise SystemExit(f"playing.py makes no row of {', '.join(empty)}.")
        folder.mkdir(exist_ok=True)
        call_command("backup", folder / "site.backup")
        (folder / "site.backup").chmod(0o644)
        notes = {
            "left_at": timezone.now().isoformat(),
            "under_way": under_way,
            "visitors": {name: _described(visitor) for name, visitor in visitors.items()},
        }
        rounds = {"moves": list(moves_now().values()), "states": states_now()}
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(home / "copy")])
    (folder / "site.sqlite3.xz").write_bytes(lzma.compress((home / "copy").read_bytes()))
    (folder / "visitors.json").write_text(json.dumps(notes, indent=1) + "\n")
    (folder / "rounds.json.xz").write_bytes(lzma.compress(json.dumps(rounds).encode()))
    names = json.dumps(surface(), indent=0, ensure_ascii=False)
    (folder.with_name("surfaces") / f"{version}.json").write_text(names + "\n")


def _described(visitor):
    cookies = visitor.client.cookies
    kept = {name: cookies[name].value for name in ("browser", "sessionid") if name in cookies}
    return {"cookies": kept, "pages": list(dict.fromkeys(visitor.pages))}
