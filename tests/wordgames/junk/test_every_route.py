"""Hypothesis spoils one part at a time of good requests to every route: none may cause a 500.

JUNK_DEPTH=20 sends twenty times as many, and JUNK_SEED picks other junk.
"""

import os
import reprlib
from collections import Counter

import pytest
import time_machine
from django.contrib import admin
from django.utils import timezone
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from accounts.models import RateCounter, User
from tests.wordgames.junk import world
from tests.wordgames.junk.sending import send
from tests.wordgames.junk.spoiling import Spoiler
from tests.wordgames.junk.targets import gather, routes

pytestmark = pytest.mark.slow

DEPTH = int(os.environ.get("JUNK_DEPTH", "1"))
SEED = os.environ.get("JUNK_SEED", "")
MOST_A_ROUTE = 12
# Django's admin has these routes, and this site has no use for them.
UNUSED = {
    "admin/password_change/",
    "admin/autocomplete/",
    "admin/r/<path:content_type_id>/<path:object_id>/",
}
_SHORT = reprlib.Repr()
_SHORT.maxstring, _SHORT.maxother, _SHORT.maxtuple, _SHORT.maxdict = 90, 160, 30, 30


def test_no_junk_causes_a_server_error(db, settings, monkeypatch):
    """One test, since the site and its good requests take half of the time to set up."""
    settings.TRUSTED_PROXIES = 1
    for pages in admin.site._registry.values():
        monkeypatch.setattr(pages, "list_per_page", 2)
        monkeypatch.setattr(pages, "list_max_show_all", 8)
    # The clock stands, or rounds would run out and midnight might pass.
    with time_machine.travel(timezone.now(), tick=False):
        targets = gather(world.visitors())
        RateCounter.objects.all().delete()
        reached = {route for route, some in targets.items() if any(one.reached for one in some)}
        closed = UNUSED | set(_closed_admin_pages())
        assert {route for route, *_ in routes()} - reached == closed, "See `values` in world.py."
        faults, statuses = {}, {}
        for route, some in targets.items():
            statuses[route] = _send_junk(route, some, faults)
    print(f"{len(targets)} routes:", sum(statuses.values(), Counter()))
    assert not faults, "\n\n".join(faults.values())
    assert not any(counts[429] for counts in statuses.values())


def _closed_admin_pages():
    request = type("Request", (), {"user": User(is_superuser=True)})
    for model, pages in admin.site._registry.items():
        start = f"admin/{model._meta.app_label}/{model._meta.model_name}"
        if not pages.has_add_permission(request):
            yield f"{start}/add/"
        if not pages.has_delete_permission(request):
            yield f"{start}/<path:object_id>/delete/"


def _send_junk(route, targets, faults):
    """Faults are gathered and not shrunk: one run shows each kind, and one part is junk."""
    targets = [target for target in targets if target.reached] or targets
    count = sum(3 if one.request.fields else bool(one.read or "<" in route) for one in targets)
    statuses = Counter()

    @seed(route + SEED)
    @settings(
        max_examples=DEPTH * min(max(count, 1), MOST_A_ROUTE),
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data())
    def spoil_one(data):
        spoiler = Spoiler(data.draw, route + SEED)
        target = spoiler.pick(targets)
        request = spoiler.spoil(target)
        reply = send(request)
        statuses[reply.status] += 1
        for fault in reply.faults[-1:]:
            good = vars(target.request)
            changes = {
                part: [pair for pair in value if pair not in good[part]]
                if isinstance(value, tuple)
                else value
                for part, value in vars(request).items()
                if value != good[part]
            }
            about = f"{target.who}: {request.method} {target.request.path} {_SHORT.repr(changes)}"
            faults.setdefault(fault.split("\n")[0], f"{about}\n{fault}")

    spoil_one()
    return statuses
