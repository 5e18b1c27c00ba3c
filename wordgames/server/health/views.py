"""The health page, and its button that tests mail."""

from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_http_methods

from accounts import games
from accounts.rate_limits import Limit
from accounts.views.access import account_of
from wordgames import site_days
from wordgames.core.admin_turns import takes_own_turns
from wordgames.installation import version
from wordgames.server.backups import nightly
from wordgames.server.health import activity, checks, mail, storage, unsafe_settings
from wordgames.server.outcomes import Job, Latest, this_machine
from wordgames.web import charts, lanes
from wordgames.web.days import today

TEST_MAIL = Limit("test emails", 1, 10)  # so that a double tap sends one


@takes_own_turns
@require_http_methods(["GET", "HEAD", "POST"])
def health(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        _test_mail(request)
        return redirect("health")
    with lanes.ADMIN.turn():
        days = activity.recent()
    latest = Latest()
    problems = checks.problems(latest)
    context = admin.site.each_context(request) | {
        "title": "Health",
        "problems": problems,
        "urgent": any(problem.urgent for problem in problems),
        "days": days,
        "charts": [
            _chart("Players", [day.players for day in days]),
            _chart("Games", [day.games for day in days]),
        ],
        "games": games.with_modes(),
        "backup": latest.success(Job.NIGHTLY, Job.BACKUP),
        "backups_kept": settings.BACKUPS_KEPT,
        "backups_here": len(nightly.kept()),
        "machine": this_machine(),
        "database": connection.display_name,
        "database_size": storage.database_size(),
        "disks": storage.disks(),
        "mail_server": mail.server(),
        "mail_test": mail.last_test(latest),
        "needs_mail": unsafe_settings.needs_mail(),
        "prune_after": settings.PRUNE_GUESTS_AFTER_DAYS,
        "is_private": settings.SITE_PRIVATE,
        "zone": site_days.current().zone.key,
        "today": today(),
        "version": version(),
    }
    return render(request, "admin/health/page.html", context)


def _chart(name: str, counts: list[int]) -> dict[str, Any]:
    drawn = charts.chart_of(counts, charts.count_axis(counts))
    return {"name": name, "today": counts[-1], "most": max(counts), "drawn": drawn}


def _test_mail(request: HttpRequest) -> None:
    email = account_of(request).email
    if not mail.server():
        messages.warning(request, "Nothing was sent, since EMAIL_URL names no mail server.")
    elif not TEST_MAIL.allows(email):
        messages.info(request, "A test has just been sent. Wait ten seconds to send another.")
    elif cause := mail.send_test(email):
        TEST_MAIL.refund(email)
        messages.error(request, f"The test email was not sent: {cause}")
    else:
        messages.success(request, f"The mail server took a test for {email}. See that it arrives.")


urlpatterns = [path("", admin.site.admin_view(health), name="health")]
