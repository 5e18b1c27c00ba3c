"""Lets only its teacher reach a class's views. To anyone else it doesn't exist."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.models import SchoolClass
from accounts.pupil_gate import not_for_pupils
from accounts.views.access import View, account_of, account_required
from wordgames.web.errors import Refused


def teacher_required(view: View) -> View:
    """Calls the view with the teacher's own class, in place of its id."""

    @not_for_pupils
    @account_required
    @wraps(view)
    def guarded(request: HttpRequest, class_id: int, **kwargs: Any) -> HttpResponse:
        response = view(request, class_of(request, class_id), **kwargs)
        response["Cache-Control"], response["X-Robots-Tag"] = "no-store", "noindex"
        return response

    return guarded


def class_of(request: HttpRequest, class_id: int) -> SchoolClass:
    if found := account_of(request).classes.filter(pk=class_id).first():
        return found
    raise no_such_class()


def no_such_class() -> Refused:
    return Refused(404, _("There is no such class, or it is another teacher’s."))
