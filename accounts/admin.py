"""The admin for accounts and results: hide a name or a result, suspend, and oversee groups."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import Group as PermissionGroup
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from accounts import games, sessions
from accounts.models import Group, Result, User
from accounts.views.access import account_of
from wordgames.lexicon.admin.checked import CheckedAdmin

LOCKED_OUT = "You can’t lock yourself out."

admin.site.unregister(PermissionGroup)


class Moderated(CheckedAdmin):
    """Base admin for rows that players make. They can only be flagged, and changes are logged."""

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def flag(self, request: HttpRequest, rows: QuerySet[Any], done: str, **values: bool) -> None:
        changed = list(rows.exclude(**values))
        for row in changed:
            for name, value in values.items():
                setattr(row, name, value)
            self.save_model(request, row, None, change=True)
            self.log_change(request, row, f"{done}.")
        self.message_user(request, f"{done}: {len(changed)}.")


class OwnAccountForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean(self) -> None:
        if not (self.cleaned_data.get("is_active") and self.cleaned_data.get("is_staff")):
            raise forms.ValidationError(LOCKED_OUT)


@admin.register(User)
class AccountAdmin(Moderated):
    list_display = ["__str__", "name_hidden", "is_active", "is_staff", "joined_at"]
    list_filter = ["name_hidden", "is_active", "is_staff"]
    search_fields = ["username", "=email"]
    search_help_text = "Part of a username, or a whole email address. Addresses are never shown."
    fields = ["username", "name_hidden", "is_active", "is_staff", "joined_at", "last_login"]
    readonly_fields = ["username", "joined_at", "last_login"]
    actions = ["hide_name", "show_name", "suspend", "restore"]

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        if obj == request.user:
            kwargs["form"] = OwnAccountForm
        return super().get_form(request, obj, change, **kwargs)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_superuser = obj.is_staff  # There is one kind of admin.
        obj.save(update_fields=["name_hidden", "is_active", "is_staff", "is_superuser"])
        if not obj.is_active:
            sessions.end(obj.devices.all())

    @admin.action(description="Hide the name")
    def hide_name(self, request: HttpRequest, rows: QuerySet[User]) -> None:
        self.flag(request, rows, "Names hidden", name_hidden=True)

    @admin.action(description="Show the name again")
    def show_name(self, request: HttpRequest, rows: QuerySet[User]) -> None:
        self.flag(request, rows, "Names shown", name_hidden=False)

    @admin.action(description="Suspend")
    def suspend(self, request: HttpRequest, rows: QuerySet[User]) -> None:
        others = rows.exclude(pk=account_of(request).pk)
        if account_of(request) in rows:
            self.message_user(request, LOCKED_OUT, messages.WARNING)
        if others.exists():
            self.flag(request, others, "Suspended", is_active=False)

    @admin.action(description="Lift the suspension")
    def restore(self, request: HttpRequest, rows: QuerySet[User]) -> None:
        self.flag(request, rows, "Restored", is_active=True)


@admin.register(Result)
class ResultAdmin(Moderated):
    list_display = ["id", "game", "day", "hidden", "player", "summary"]
    list_filter = ["game", "day", "hidden"]
    list_select_related = ["player__user"]
    search_fields = ["=player__user__username"]
    search_help_text = "A whole username."
    fields = ["game", "day", "player", "summary", "started_at", "hidden"]
    readonly_fields = ["game", "day", "player", "summary", "started_at"]
    sortable_by = ["id", "day", "summary"]
    actions = ["hide", "show"]

    def save_model(self, request: HttpRequest, obj: Result, form: Any, change: bool) -> None:
        obj.save(update_fields=["hidden"])  # Its round may still be under way.

    @admin.display(ordering="score")
    def summary(self, result: Result) -> str:
        facts, game = result.facts, games.get(result.game)
        if game.ranked and game.shown_score(result) not in facts.values():
            facts = {"score": f"{result.score:,}"} | facts
        summary = ", ".join(f"{name}: {value}" for name, value in facts.items())
        return summary if result.finished else f"{summary} (under way)"

    @admin.action(description="Hide from the leaderboards and from friends")
    def hide(self, request: HttpRequest, rows: QuerySet[Result]) -> None:
        self.flag(request, rows, "Results hidden", hidden=True)

    @admin.action(description="Show again")
    def show(self, request: HttpRequest, rows: QuerySet[Result]) -> None:
        self.flag(request, rows, "Results shown", hidden=False)


@admin.register(Group)
class GroupAdmin(CheckedAdmin):
    """A group can be renamed, closed or deleted. Its invitation is not shown."""

    list_display = ["name", "size", "admits", "family_mode", "created_at"]
    list_filter = ["admits", "family_mode"]
    search_fields = ["name", "members__nickname"]
    search_help_text = "Part of a group’s name, or of a nickname in it."
    fields = ["name", "admits", "family_mode", "nicknames", "created_at"]
    readonly_fields = ["nicknames", "created_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        return Group.objects.annotate(members_count=Count("members", distinct=True)).order_by("-pk")

    def save_model(self, request: HttpRequest, obj: Group, form: Any, change: bool) -> None:
        obj.save(update_fields=["name", "admits", "family_mode"])

    @admin.display(description="members", ordering="members_count")
    def size(self, group: Any) -> int:
        return int(group.members_count)

    def nicknames(self, group: Group) -> str:
        members = group.members.order_by("joined_at")
        return ", ".join(f"{one}{' (owner)' * one.is_owner}" for one in members)
