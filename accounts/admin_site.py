"""The admin site: entered only by a recent emailed link, with its tables grouped by purpose."""

from datetime import timedelta
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from accounts import games, sessions
from accounts.views.access import safe_next
from wordgames.web.errors import Refused

FRESH_FOR = timedelta(hours=12)
SECTIONS = {
    "Words": {
        "Word": "What the games accept and deal, with each word’s tier.",
        "BlockedWord": "Slurs: never dealt, accepted or shown. A block acts at once.",
        "RudeWord": "Accepted from a player, but never planted or featured.",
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
        "Result": "Hide a result from the leaderboards.",
    },
}


class LinkAdminSite(admin.AdminSite):
    site_header = site_title = "Wordgames admin"
    index_title = "Overview"
    enable_nav_sidebar = False  # The lists need the width.

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        return apps if app_label else in_sections(apps)

    def has_permission(self, request: HttpRequest) -> bool:
        since = sessions.logged_in_at(request) if super().has_permission(request) else None
        return since is not None and timezone.now() - since < FRESH_FOR

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        target = safe_next(request, default="/admin/")
        if self.has_permission(request):
            return redirect(target)
        if request.user.is_authenticated:
            if not request.user.is_staff:
                raise Refused(403, "This account isn’t an admin.")
            messages.info(request, "The admin needs a login from the last 12 hours.")
        return redirect_to_login(target)

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if request.method == "POST":
            sessions.log_out(request)
        return redirect("home")

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        raise Refused(404, "There are no passwords here.")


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
