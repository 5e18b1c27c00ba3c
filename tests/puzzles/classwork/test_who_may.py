"""What each kind of visitor gets from every route of lists and work."""

from django.db import transaction
from django.test import Client
from django.urls import resolve

from puzzles.classwork import urls
from tests.support.accounts import account, client_of
from tests.support.classes import new_class, pupil_client
from tests.support.classwork import new_work

OK, GO, SHUT, NO, LOGIN = 200, 302, 403, 404, "login"
OTHERS = [NO, SHUT, SHUT, SHUT, LOGIN]
# The teacher, another teacher, the pupil, a classmate who wasn't set it, another's pupil, nobody.
ROUTES = {
    "GET /lists/new/": [OK, OK, SHUT, SHUT, SHUT, OK],
    "GET {list}": [OK, NO, SHUT, SHUT, SHUT, NO],
    "POST {list}": [400, NO, SHUT, SHUT, SHUT, NO],
    "POST {list}delete/": [GO, NO, SHUT, SHUT, SHUT, NO],
    "GET {of_class}new/": [OK, *OTHERS],
    "POST {of_class}new/": [400, *OTHERS],
    "GET {of_class}export/": [OK, *OTHERS],
    "POST {of_class}hardest/": [409, *OTHERS],
    "GET {of_class}{work}/": [OK, *OTHERS],
    "POST {of_class}{work}/delete/": [GO, *OTHERS],
    "GET {of_other}{work}/": [NO, *OTHERS],
    "POST {of_other}{work}/delete/": [NO, *OTHERS],
    "GET /work/{work}/": [NO, NO, OK, NO, NO, NO],
    "POST /work/{work}/": [NO, NO, GO, NO, NO, NO],
}


def answer(client, method, path):
    with transaction.atomic():
        reply = client.generic(method, path)
        transaction.set_rollback(True)
    return LOGIN if reply.get("Location", "").startswith("/auth/login") else reply.status_code


def test_who_may_do_what(db):
    year, other = new_class("Ada", "Ben"), new_class("Cy", teacher=account("Other"))
    pupils = [*year.pupils.order_by("pk"), other.pupils.get()]
    clients = [client_of(year.teacher), client_of(other.teacher), *map(pupil_client, pupils)]
    ids = {
        "list": clients[0].post("/lists/new/", {"words": "otter"}).url,
        "of_class": f"/classes/{year.pk}/work/",
        "of_other": f"/classes/{other.pk}/work/",
        "work": new_work(year, pupils=[pupils[0].pk]).pk,
    }
    asked = {route: route.format(**ids).split() for route in ROUTES}
    got = {
        route: [answer(one, *request) for one in (*clients, Client())]
        for route, request in asked.items()
    }
    assert got == ROUTES
    names = {resolve(path).url_name for _method, path in asked.values()}
    assert names == {route.name for route in urls.urlpatterns}
