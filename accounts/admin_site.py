"""The admin site: entered only by a recent emailed link, with its tables grouped by purpose."""

import shlex
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts import games, sessions
from accounts.login import mail
from accounts.views.access import account_of, safe_next
from wordgames.web import lanes, site_settings
from wordgames.web.errors import Busy, Refused

# A login lasts a year. This keeps a lost phone, or a classroom's computer, from holding the admin.
FRESH_FOR = timedelta(hours=12)
SECTIONS = {
    "Words": {
        "Word": "What the games accept and deal, with each word’s tier.",
        "BlockedWord": "Slurs: never dealt, accepted or shown. A block acts at once.",
        "RudeWord": "Accepted from a player, but never planted or featured.",
        "GrimWord": "Such as TORTURE: it counts, but the site never offers it.",
        "Report": "Words that players say are missing or bad, the most reported first.",
    },
    "Word cards": {
        "Definition": "Meanings, examples and synonyms.",
        "Pronunciation": "How each word is said, in IPA.",
        "Origin": "The languages that a word comes from. They count in scores too.",
    },
    "Themes and worlds": {
        "Theme": "The lists behind themed puzzles, with their Spanish.",
        "Translation": "The Spanish of every theme, in one list.",
        "ThemeGroup": "The headings that themes stand under.",
        "World": "Themed runs of boards.",
    },
    "Records": {
        "ChangeSet": "Who changed what in the lists. Undo a change here.",
        "Edition": "The lists as they were published.",
    },
    "Players": {
        "User": "Hide a name, suspend an account or make an admin.",
        "Group": "Rename, close or delete a group.",
        "Result": "Hide a result from the leaderboards.",
    },
}


class LinkAdminSite(admin.AdminSite):
    index_title = "Overview"
    enable_nav_sidebar = False  # The lists need the width.

    @property
    def site_header(self) -> str:  # type: ignore[override]
        return f"{site_settings.current().name} admin"

    site_title = site_header

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        return apps if app_label else in_sections(apps)

    def has_permission(self, request: HttpRequest) -> bool:
        since = sessions.logged_in_at(request) if super().has_permission(request) else None
        return since is not None and timezone.now() - since < FRESH_FOR

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        """Puts a view in the admin's lane, and hands a form back if the login has lapsed."""
        guarded = super().admin_view(_in_lane(view), cacheable)

        @wraps(guarded)
        def keeping(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            sent = request.method == "POST" and request.user.is_staff
            if not sent or self.has_permission(request):
                return guarded(request, *args, **kwargs)
            return (
                self.logout(request)
                if request.path == reverse("admin:logout")
                else _hand_back(request)
            )

        return keeping

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        target = safe_next(request, default="/admin/")
        if self.has_permission(request):
            return redirect(target)
        if request.user.is_authenticated:
            if not request.user.is_staff:
                raise Refused(403, "This account isn’t an admin.")
            messages.info(request, _lapsed(account_of(request).email))
        return redirect_to_login(target)

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if request.method == "POST":
            sessions.log_out(request)
        return redirect("home")

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        raise Refused(404, "There are no passwords here.")


def _lapsed(email: str) -> str:
    news = "The admin needs a login from the last 12 hours."
    if not mail.goes_to_the_log():
        return news
    command = f"wordgames admin_link {shlex.quote(email)}"
    return f"{news} Ask for a link here and find it in the server’s log, or run “{command}” there."


def _in_lane(view: Any) -> Any:
    """Any page may be slow: an action or an undo can take a whole list, and a search can too."""
    if getattr(view, "takes_own_turns", False):
        return view

    @wraps(view)
    def in_turn(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        try:
            with lanes.ADMIN.turn():
                response = view(request, *args, **kwargs)
                # Django would draw it later, outside the turn.
                return response.render() if isinstance(response, TemplateResponse) else response
        except Busy as refusal:
            if not hasattr(view, "when_busy"):
                raise
            return refusal.applied_to(view.when_busy(request, refusal.message))

    return in_turn


@never_cache
def _hand_back(request: HttpRequest) -> HttpResponse:
    """Puts what was sent into a page that can send it again, so that the server keeps nothing."""
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken"
    ]
    context = {"fields": fields, "files": list(request.FILES.items())}
    return render(request, "accounts/admin_lapsed.html", context, status=403)


def in_sections(apps: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Regroups Django's list of apps. A table that no section names stays with its app."""
    left = {model["object_name"]: (app, model) for app in apps for model in app["models"]}
    sections = []
    of_games = {name: about for game in games.main() for name, about in game.admin_tables.items()}
    for title, tables in (SECTIONS | {"Players": SECTIONS["Players"] | of_games}).items():
        if found := [(*left.pop(name), about) for name, about in tables.items() if name in left]:
            models = [model | {"about": about} for _, model, about in found]
            label = title.lower().replace(" ", "-")
            sections.append(found[0][0] | {"name": title, "app_label": label, "models": models})
    for app in apps:
        if models := [model for model in app["models"] if model["object_name"] in left]:
            sections.append(app | {"models": models})
    return sections
