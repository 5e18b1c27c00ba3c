"""A pupil's page of a piece of work. To anyone who wasn't set it, it doesn't exist."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.pupil_gate import pupil_of
from puzzles.classwork import setting
from puzzles.classwork.models import DRILLS
from puzzles.classwork.views import boards, drills, searches
from wordgames.web.errors import Refused


@require_http_methods(["GET", "HEAD", "POST"])
def work(request: HttpRequest, work_id: int) -> HttpResponse:
    pupil = pupil_of(request)
    if not pupil or not (found := setting.work_for(pupil).filter(pk=work_id).first()):
        raise Refused(404, _("There is no such work for you. Log in with your card, and see Home."))
    # On a shared device, a page left open may be the last pupil's.
    if request.POST.get("pupil", str(pupil.pk)) != str(pupil.pk):
        raise Refused(409, _("That page was another pupil’s. Reload it."))
    if found.search:
        return searches.respond(request, found, found.search)
    respond = drills.respond if found.kind in DRILLS else boards.respond
    return respond(request, found, pupil)
