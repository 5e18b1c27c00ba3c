"""Import and export, for the admin of any list that `importing.kinds` knows."""

from copy import copy
from typing import Any

from django.contrib import messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.auth import get_permission_codename
from django.contrib.auth.base_user import AbstractBaseUser
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, re_path
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from wordgames.core.admin_turns import when_busy
from wordgames.core.body_limits import body_limit
from wordgames.core.sizes import MB, size_text
from wordgames.lexicon.admin.checked import CheckedAdmin
from wordgames.lexicon.admin.import_form import ImportForm
from wordgames.lexicon.importing.kinds import KINDS, LIMITS, Kind
from wordgames.lexicon.importing.plans import CannotImport, Outcome, Plan
from wordgames.lexicon.models import Theme, Translation
from wordgames.lexicon.tables import write_csv, write_xlsx

SHOWN_ROWS = 200  # of each outcome
SHOWN_NOTES = 40
_LIMITS = f"A list may have {size_text(LIMITS.size)} and {LIMITS.rows:,} rows."
# Room for a file that the preview has kept, as base 64, and for another chosen in its place.
_LARGEST_FORM = 12 * MB
_FORMATS = {
    "csv": (write_csv, "text/csv; charset=utf-8"),
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


class TransferMixin(CheckedAdmin):
    change_list_template = "admin/transfer/change_list.html"

    @property
    def transfer_kind(self) -> Kind:
        return next(kind for kind in KINDS.values() if kind.models[0] is self.model)

    def get_urls(self) -> list[URLPattern]:
        guard, name = self.admin_site.admin_view, f"{self.opts.app_label}_{self.opts.model_name}"
        importing = guard(when_busy(self.import_view, self._import_kept))
        return [
            path("import/", body_limit(_LARGEST_FORM, _LIMITS)(importing), name=f"{name}_import"),
            re_path(r"^export\.(csv|xlsx)$", guard(self.export_view), name=f"{name}_export"),
            *super().get_urls(),
        ]

    def has_import_permission(self, request: HttpRequest) -> bool:
        return all(
            request.user.has_perm(
                f"{model._meta.app_label}.{get_permission_codename(action, model._meta)}"
            )
            for model in self.transfer_kind.models
            for action in ("add", "change")
        )

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {"has_import_permission": self.has_import_permission(request)}
        return super().changelist_view(request, context | (extra_context or {}))

    def export_view(self, request: HttpRequest, extension: str) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        every_page = copy(request)
        every_page.GET = query = request.GET.copy()  # type: ignore[assignment]
        query.pop("p", None)
        try:
            rows = self.get_changelist_instance(every_page).get_queryset(every_page)
        except IncorrectLookupParameters as error:
            raise BadRequest from error
        write, content_type = _FORMATS[extension]
        name = f"{slugify(str(self.opts.verbose_name_plural))}.{extension}"
        return HttpResponse(
            write(self.transfer_kind.export(rows)),
            content_type=content_type,
            headers={"Content-Disposition": content_disposition_header(True, name)},
        )

    def import_view(self, request: HttpRequest) -> HttpResponse:
        form, plan = self._import_form(request), None
        if form.is_valid():
            given = form.cleaned_data
            try:
                plan = self.transfer_kind.planner(
                    form.read(self.transfer_kind), given.get("theme", ""), given.get("title", "")
                )
                if "confirm" in request.POST:
                    return self._confirm(request, plan, given["name"], given["skip_refused"])
            except CannotImport as error:
                form.add_error(None, f"{error} Nothing was imported.")
        return self._import_page(request, form, plan)

    def _import_kept(self, request: HttpRequest, message: str) -> HttpResponse:
        """Hands back all that was sent, without reading the list."""
        form = self._import_form(request)
        if form.is_valid():
            form.keep_table(self.transfer_kind)
        return self._import_page(request, form, None, busy=message)

    def _import_form(self, request: HttpRequest) -> ImportForm:
        if not self.has_import_permission(request):
            raise PermissionDenied
        without = {Theme: (), Translation: ("title",)}.get(self.model, ("theme", "title"))
        if request.method != "POST":
            return ImportForm(initial={"theme": request.GET.get("theme")}, without=without)
        return ImportForm(request.POST, request.FILES, without=without)

    def _confirm(self, request: HttpRequest, plan: Plan, name: str, skip: bool) -> HttpResponse:
        if request.POST["confirm"] != plan.fingerprint():
            raise CannotImport("The list or the dictionary has changed, so check this new preview.")
        assert isinstance(request.user, AbstractBaseUser)
        plan.apply(request.user, f"Imported {name} into {self.opts.verbose_name_plural}", skip)
        messages.success(request, f"Imported: {plan.summary()}. {self.transfer_kind.effect}")
        opts = self.opts
        return redirect(f"{self.admin_site.name}:{opts.app_label}_{opts.model_name}_changelist")

    def _import_page(
        self, request: HttpRequest, form: ImportForm, plan: Plan | None, busy: str = ""
    ) -> HttpResponse:
        context = {
            **self.admin_site.each_context(request),
            "title": f"Import {self.opts.verbose_name_plural}",
            "opts": self.opts,
            "form": form,
            "busy": busy,
            "limits": _LIMITS,
            "columns": [column.name for column in self.transfer_kind.columns],
            "theme_paths": Theme.objects.order_by("path").values_list("path", flat=True),
            "preview": _preview(plan) if plan else None,
        }
        request.current_app = self.admin_site.name
        return TemplateResponse(request, "admin/transfer/import.html", context)


def _preview(plan: Plan) -> dict[str, Any]:
    counts = plan.counts()
    return {
        "summary": plan.summary(),
        "faults": plan.faults[:SHOWN_NOTES],
        "notes": plan.notes[:SHOWN_NOTES],
        "more_notes": max(0, len(plan.notes) - SHOWN_NOTES),
        "refused": counts[Outcome.REFUSED],
        "fingerprint": plan.fingerprint() if plan.objects and not plan.faults else "",
        "groups": [
            {
                "outcome": outcome,
                "count": count,
                "more": max(0, count - SHOWN_ROWS),
                "verdicts": [each for each in plan.verdicts if each.outcome is outcome][
                    :SHOWN_ROWS
                ],
            }
            for outcome, count in counts.items()
            if count
        ],
    }
