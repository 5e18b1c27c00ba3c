"""Django's admin, entered by emailed link, and only with a recent one."""

from datetime import timedelta
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from accounts import sessions
from accounts.admin_index import in_sections
from accounts.views.access import safe_next
from wordgames.web.errors import Refused

FRESH_FOR = timedelta(hours=12)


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
