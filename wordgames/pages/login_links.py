"""The admin's page that makes a login link, for a site with no mail server."""

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.http import require_http_methods

from accounts.login import addresses, links
from accounts.models import User
from wordgames.web.qr_codes import qr_code


@require_http_methods(["GET", "HEAD", "POST"])
def login_link(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("email", "")
    context = admin.site.each_context(request) | {
        "title": "Make a login link",
        "email": typed[:300],
    }
    if request.method == "POST":
        try:
            email = addresses.normalise(typed)
        except addresses.BadAddress as error:
            return render(request, "admin/login_link.html", context | {"error": error}, status=400)
        user = User.objects.for_email(email)
        admin.site.get_model_admin(User).log_change(request, user, "Made a login link.")
        _, url = links.make(email, reverse("teachers"), links.Asker())
        context |= {"url": url, "qr": qr_code(url)}
    return render(request, "admin/login_link.html", context)


urlpatterns = [path("", admin.site.admin_view(login_link), name="login-link")]
